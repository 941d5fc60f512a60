#pragma once

#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// What a file holds, whatever its name says.
enum class Content : uint8_t {
  kUnknown,
  kPreset,
  kProject,
  kGesture,
  kPrize,
  kReceipt,
  kOtherJson,  // Or JSON that is damaged.
  kPng,
  kGif,
  kMp4,
  kWebm,
  kOtherPicture,
  kPage,
  kParticles,
  kMesh,
  kPoolTable,
};

// Unknown also if there is no such file, or it cannot be read.
Content content_of(const Path& file);
// With its article: "a preset".
Message noun_for(Content content);
// What such a file's name usually ends in, or "" if there is no one ending.
std::string usual_extension(Content content);

}  // namespace sandsweep
