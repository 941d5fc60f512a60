#pragma once

#include "app/authoring/document/document.hpp"

namespace sandsweep::scenes {

// A level bed of model 2 over one coin, small enough to solve in a moment.
Document small_dig();
// Its banner, with that many coins named "prize-0" on. Every third is "rare", and the rest are "common".
Document small_banner(size_t prizes);

}  // namespace sandsweep::scenes
