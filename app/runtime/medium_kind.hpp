#pragma once

#include <algorithm>

#include "app/runtime/medium.hpp"

namespace sandsweep {

// What a game's player keeps, in bytes, leaving out the preset's pictures.
struct Memory {
  size_t simulation_cpu = 0;
  size_t simulation_gpu = 0;
  size_t drawing_gpu = 0;  // Known for sand only.
};

// What is known of a medium before it runs.
struct MediumKind {
  int32_t id;  // As sandsweep.h numbers it.
  std::span<const View> views;
  bool has_bed;
  bool has_liquid;
  bool has_gpu_solver;
  bool feels_tilt;
  // A tick can take much of a frame, so lost time is dropped instead of made up.
  bool costly_ticks;

  std::unique_ptr<Medium> (*make)(const Preset& preset, Backend backend, Graphics* graphics, int threads);
  // The ticks for which it plays by itself. 0 if it moves only when touched, and is finished at rest.
  int64_t (*duration)(const Settings& settings);
  // It needs no context. `viewport` is in pixels.
  Memory (*memory)(const Preset& preset, Backend backend, Size viewport);
  // For the weakest phones, as sandsweep_config's `wipe` asks.
  void (*make_cheapest)(Settings& settings);

  [[nodiscard]] bool has(View view) const {
    return std::find(views.begin(), views.end(), view) != views.end();
  }
};

const PerMedium<const MediumKind>& medium_kinds();
inline const MediumKind& kind_of(const Settings& settings) { return part_for(settings, medium_kinds()); }

inline int64_t duration_of(const Settings& settings) { return kind_of(settings).duration(settings); }
inline Memory memory_of(const Preset& preset, Backend backend, Size viewport) {
  return kind_of(preset.settings).memory(preset, backend, viewport);
}

}  // namespace sandsweep
