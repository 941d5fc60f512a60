#pragma once

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/player.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/preset_loader.hpp"

namespace sandsweep::boundary {

// What a banner's player keeps for its next pull, and for a reload.
struct HeldBanner : OnHeap {
  Preset banner;
  HeapVector<WonPrize> won;
  uint32_t seed = 0;

  [[nodiscard]] Preset scene(std::span<const WonPrize> prizes, uint32_t pull,
                             const sandsweep_config& config) const;
  // Unless this banner lacks one of its rarities.
  void take_pull_of(const HeldBanner& other);
};

// What a player holds only while it is being made.
struct Creation : OnHeap {
  enum class Stage : uint8_t { kReading, kSimulating, kAttaching, kFailed };

  Creation(std::string_view bytes, PictureStore& pictures) : loader(std::in_place, bytes, pictures) {}

  Stage stage = Stage::kReading;
  std::optional<PresetLoader> loader;
  std::optional<Preset> preset;
  std::unique_ptr<HeldBanner> held;
  std::unique_ptr<Groundwork> groundwork;
  Warnings warnings;
  sandsweep_result failure = SANDSWEEP_OK;
};

}  // namespace sandsweep::boundary
