#pragma once

#include "presets/format/json_node.hpp"
#include "presets/format/medium_format.hpp"

// What a file is, and how one of an earlier format version is brought up to date.
namespace sandsweep {

// The newest that can be read. A file is written in the oldest that holds it.
inline constexpr int kFormatVersion = 2;

enum class FileKind : uint8_t { kPreset, kProject, kGesture, kPrize, kReceipt };

FileKind kind_of(const JsonNode& file);
const char* name_of(FileKind kind);
const MediumFormat& format_named_in(const JsonNode& file);

// The file as the readers see it, none of which looks at its version again. Throws InputError if it is of
// another kind, and TooNewError if it is from a later release.
JsonNode migrated(const JsonNode& file, FileKind wanted, Warnings& warnings);

}  // namespace sandsweep
