#pragma once

#include <algorithm>

#include "app/runtime/medium.hpp"
#include "sim/core/threads.hpp"

namespace sandsweep {

// The slow part of making a medium, in steps that a game can spread over its frames.
class Groundwork : public OnHeap {
 public:
  virtual ~Groundwork() = default;
  // Returns true when it is done.
  virtual bool step(const Preset& preset) = 0;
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

  // It, or its result, is null if there is none. Without it, make() does all at once.
  std::unique_ptr<Groundwork> (*begin_groundwork)(const Preset& preset);
  std::unique_ptr<Medium> (*make)(const Preset& preset, Backend backend, Graphics* graphics,
                                  const Threads& threads, const Groundwork* groundwork);
  // The ticks for which it plays by itself. 0 if it moves only when touched, and is finished at rest.
  int64_t (*duration)(const Settings& settings);
  // For the weakest phones, as sandsweep_config's `wipe` asks.
  void (*make_cheapest)(Settings& settings);
  // What a scene with a pile is instead, if this kind has no bed.
  const MediumKind* with_bed = nullptr;

  [[nodiscard]] bool has(View view) const {
    return std::find(views.begin(), views.end(), view) != views.end();
  }
};

const PerMedium<const MediumKind>& medium_kinds();
inline const MediumKind& kind_of(const Settings& settings) {
  const MediumKind& kind = part_for(settings, medium_kinds());
  return kind.with_bed != nullptr && has_pile(settings) ? *kind.with_bed : kind;
}

inline int64_t duration_of(const Settings& settings) { return kind_of(settings).duration(settings); }

}  // namespace sandsweep
