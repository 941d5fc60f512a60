#pragma once

#include "app/authoring/jobs/job_control.hpp"
#include "app/tuning/cost/medium_cost.hpp"

// What a preset costs the reference phone while it is played. The real runtime plays it against a GlMeter.
namespace sandsweep::tuning {

struct MemoryParts {
  size_t cpu = 0;       // Without the next.
  size_t pictures = 0;  // Decoded. For a pull, with its banner's maps.
  size_t gpu = 0;
};

struct PlayedFrame {
  int64_t tick = 0;  // That it shows.
  FrameEffort effort;
};

struct Budget {
  Size picture;  // On the phone's screen.
  Backend backend = Backend::kCpu;
  Figures cost;
  Figures targets;

  // The mean frames of the GPU's busiest half second and of the CPU's. Sweeping up after the dig is left out.
  FrameCost gpu_frame;
  FrameCost cpu_frame;
  MemoryParts memory;
  // One for each, with long rests cut short.
  std::vector<FrameCost> frames;
  std::vector<PlayedFrame> played;
  // Playing on would have taken too long, so the CPU's figure comes from the settings, and the GPU's from the
  // start.
  bool cut_short = false;
  int uncounted_programs = 0;  // Shaders that have changed since the table was made.

  [[nodiscard]] bool fits() const { return std::ranges::max(cost.shares_of(targets)) <= 1; }
};

// `take` has one sample a tick. If it is empty, the medium's reference take is played. Throws Cancelled.
Budget budget_of(const Preset& preset, const Gesture& take, const PhoneSetup& phone = {},
                 const JobControl& control = {});

}  // namespace sandsweep::tuning
