#pragma once

#include "app/tuning/medium_tuning.hpp"

// What a preset costs a game while it plays. docs/compare.md gives the method behind the estimates.
namespace sandsweep::tuning {

inline constexpr Size kPhoneScreen{720, 1600};
inline constexpr double kFrameMs = 1000.0 / kTicksPerSecond;

struct MeanAndWorst {
  double mean = 0;
  double worst = 0;
};

// The sand solver's work in each tick that has any.
struct SandLoad {
  MeanAndWorst passes;
  MeanAndWorst texels;
  std::vector<int64_t> texels_by_tick;  // Idle ticks too.
};

struct WaterLoad {
  int particles = 0;
  int substeps = 0;
  int drawing_passes = 0;
  Warnings cautions;
};

// From paper figures. None of it has been measured on a phone.
struct PhoneEstimate {
  MeanAndWorst simulation_ms;  // Sand on the GPU; water on one core.
  double drawing_ms = 0;
  double memory_milliwatts = 0;
};

struct Budget {
  Size picture;  // On the phone's screen.
  size_t cpu_bytes = 0;
  size_t gpu_bytes = 0;
  std::variant<SandLoad, WaterLoad> load;
  PhoneEstimate phone;
};

// Plays sand through `take`, which has one sample a tick. Throws Cancelled.
Budget budget_of(const Preset& preset, const Gesture& take, const JobControl& control = {});

}  // namespace sandsweep::tuning
