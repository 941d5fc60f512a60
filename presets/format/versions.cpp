#include "presets/format/versions.hpp"

#include <array>
#include <climits>

namespace sandsweep {
namespace {

// Under these, a key from a later release cannot change the hash.
constexpr std::array<std::string_view, 3> kNeverSimulated{"look", "camera", "payoff"};

Message noun_for(FileKind kind) {
  if (kind == FileKind::kProject) return message("noun.project", "project");
  return kind == FileKind::kGesture ? message("noun.gesture", "gesture") : message("noun.preset", "preset");
}

// The first release ignores every key that it lacks, so a file of its version must play without them.
JsonNode from_version_1(const JsonNode& file, Warnings& warnings) {
  std::vector<JsonNode> later;
  for (const SettingInfo& setting : format_named_in(file).table()) {
    if (setting.since == 1) continue;
    const std::optional<JsonNode> object = file.find(setting.object());
    const std::optional<JsonNode> value = object ? object->find(setting.name()) : std::nullopt;
    if (!value) continue;
    later.push_back(*value);
    warnings.push_back(at_key(
        setting.key,
        message("file.later_key", "this key needs format version {}, and was ignored.", setting.since)));
  }
  return file.without(later);
}

}  // namespace

FileKind kind_of(const JsonNode& file) {
  if (file.find("project")) return FileKind::kProject;
  return file.find("samples") ? FileKind::kGesture : FileKind::kPreset;
}

const char* name_of(FileKind kind) {
  constexpr std::array kNames{"preset", "project", "gesture"};
  return kNames[static_cast<size_t>(kind)];
}

const MediumFormat& format_named_in(const JsonNode& file) {
  std::vector<const char*> kinds;
  for (const MediumFormat* format : medium_formats()) kinds.push_back(format->kind());
  return *medium_formats()[file.at("kind").choice(kinds)];
}

JsonNode migrated(const JsonNode& file, FileKind wanted, Warnings& warnings) {
  const FileKind kind = kind_of(file);
  const bool gesture = wanted == FileKind::kGesture;
  if (kind != wanted && (kind != FileKind::kPreset || file.find("kind"))) {
    const Message mismatch =
        message("file.other_kind", "this is a {}, not a {}", noun_for(kind), noun_for(wanted));
    const bool exportable = kind == FileKind::kProject && wanted == FileKind::kPreset;
    file.fail(exportable ? message("file.export_first", "{}; export it first", mismatch) : mismatch);
  }
  const int version = gesture && !file.find("version") ? 1 : file.at("version").integer(1, INT_MAX);
  if (version > kFormatVersion) {
    throw TooNewError(at_key(
        "version", message("file.too_new",
                           "this file has format version {}, from a newer Sandsweep; this one reads up to {}",
                           version, kFormatVersion)));
  }
  if (version > 1) return file.strict(kNeverSimulated);
  return gesture ? file : from_version_1(file, warnings);
}

}  // namespace sandsweep
