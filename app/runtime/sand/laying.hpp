#pragma once

#include "app/runtime/medium_kind.hpp"
#include "presets/format/sand/format.hpp"

namespace sandsweep::sand {

// The groundwork of whatever lies on a floor.
struct Laying final : Groundwork {
  Laying(const Preset& preset, const Physics& physics)
      : terrain(share_on_heap<Terrain>(site_of(preset), physics, Terrain::InSteps{})) {}
  bool step(const Preset& preset) override { return terrain->lay_more(site_of(preset)); }

  // Null without groundwork.
  static std::shared_ptr<Terrain> terrain_of(const Groundwork* groundwork) {
    return groundwork == nullptr ? nullptr : static_cast<const Laying*>(groundwork)->terrain;
  }

  std::shared_ptr<Terrain> terrain;
};

}  // namespace sandsweep::sand
