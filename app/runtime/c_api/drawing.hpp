#pragma once

#include "app/runtime/include/sandsweep.h"
#include "render/draw_options.hpp"
#include "render/draw_target.hpp"

namespace sandsweep::boundary {

// A game's draw options, checked and in the player's terms.
struct Drawing {
  DrawOptions options;
  DrawTarget target;
  uint32_t textures_version;
};

Drawing drawing_of(const sandsweep_player& handle, const sandsweep_draw_options* given);

}  // namespace sandsweep::boundary
