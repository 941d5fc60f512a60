#pragma once

#include "app/runtime/player.hpp"
#include "app/tuning/cost/frame_cost.hpp"
#include "app/tuning/cost/phone_setup.hpp"

namespace sandsweep::tuning {

inline constexpr size_t kMebibyte = size_t{1} << 20;

// The times are those of one frame.
struct Figures {
  double gpu_ms = 0;
  double cpu_ms = 0;
  size_t memory_bytes = 0;

  // Each over its target, in that order.
  [[nodiscard]] std::array<double, 3> shares_of(const Figures& targets) const {
    return {gpu_ms / targets.gpu_ms, cpu_ms / targets.cpu_ms,
            static_cast<double>(memory_bytes) / static_cast<double>(targets.memory_bytes)};
  }
};

// Something that a designer or a game could do to save.
struct Saving {
  Message what;  // As in "a smaller brush".
  std::function<void(Preset&, PhoneSetup&)> apply;
};

// What a medium tells whoever costs it.
class MediumCost {
 public:
  virtual ~MediumCost() = default;

  [[nodiscard]] virtual Figures targets() const = 0;
  // A hard-working player, for when nothing has been recorded. It has one sample a tick.
  [[nodiscard]] virtual Gesture reference_take(const Preset& preset) const = 0;

  [[nodiscard]] virtual LoopCycles loop_cycles(const Settings& /*settings*/) const { return {}; }

  // A running count, in the medium's own unit.
  [[nodiscard]] virtual int64_t work_done(const Player& player) const = 0;
  // Of the latest tick, which added `work` to that count and was then drawn.
  [[nodiscard]] virtual FrameEffort effort(const Player& player, int64_t work,
                                           const GlTally& drawn) const = 0;
  // As much as can be known without playing.
  [[nodiscard]] virtual FrameEffort greatest_effort(const Settings& /*settings*/) const { return {}; }
  [[nodiscard]] virtual size_t greatest_bytes(const Settings& /*settings*/) const { return 0; }

  // Those that only this medium has. `cost` is the preset's as it stands.
  [[nodiscard]] virtual std::vector<Saving> savings(const Preset& preset, const Figures& cost) const = 0;
};

}  // namespace sandsweep::tuning
