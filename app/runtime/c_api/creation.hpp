#pragma once

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/player.hpp"
#include "presets/format/preset_loader.hpp"

namespace sandsweep::boundary {

// What a player holds only while it is being made.
struct Creation : OnHeap {
  enum class Stage : uint8_t { kReading, kSimulating, kAttaching, kFailed };

  Creation(std::string_view bytes, PictureStore& pictures) : loader(std::in_place, bytes, pictures) {}

  Stage stage = Stage::kReading;
  std::optional<PresetLoader> loader;
  std::optional<Preset> preset;
  std::unique_ptr<Groundwork> groundwork;
  Warnings warnings;
  sandsweep_result failure = SANDSWEEP_OK;
};

}  // namespace sandsweep::boundary
