#pragma once

#include "app/runtime/graphics.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {

// What a game's player keeps, in bytes, leaving out the preset's pictures.
struct Memory {
  size_t simulation_cpu = 0;
  size_t simulation_gpu = 0;
  size_t drawing_gpu = 0;  // Known for sand only.
};

// It needs no context. `viewport` is in pixels.
Memory memory_of(const Preset& preset, Backend backend, Size viewport);

}  // namespace sandsweep
