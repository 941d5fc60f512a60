#pragma once

#include <span>

#include "app/tuning/cost/shader_counts.hpp"
#include "sim/core/message.hpp"

// Turns one frame's work into time on the reference phone. docs/phone.md gives the method.
namespace sandsweep::tuning {

// Some work for the CPU. counts/cpu.json has the cycles that one unit of each kind takes.
struct Effort {
  std::string_view kind;
  double amount = 0;
};

struct FrameEffort {
  Effort simulation;
  Effort drawing;
};

struct FrameCost {
  std::map<std::string, double> shader_ms{};  // By name.
  double passes_ms = 0;                       // Starting them, and moving their tiles.
  double simulation_ms = 0;
  double drawing_ms = 0;  // The CPU's part, such as meshing.
  double driver_ms = 0;

  double gl_calls = 0;
  double passes = 0;
  double pixels = 0;
  double uploaded_bytes = 0;

  [[nodiscard]] double shading_ms() const;
  [[nodiscard]] double gpu_ms() const { return shading_ms() + passes_ms; }
  [[nodiscard]] double cpu_ms() const { return simulation_ms + drawing_ms + driver_ms; }
};

double effort_ms(const Effort& effort);

// The cycles a pixel that a shader's loops take beyond their first round, by its name.
using LoopCycles = std::map<std::string, double>;

// Prices the frames of one meter.
class FramePricer {
 public:
  FramePricer(const GlMeter& meter, const ShaderCounts& counts, LoopCycles loops = {})
      : meter_(meter), counts_(counts), loops_(std::move(loops)) {}

  FrameCost price(const GlTally& tally, const FrameEffort& effort = {});
  // In the order of GlMeter::programs(), as of the last frame.
  [[nodiscard]] std::span<const ProgramCycles> programs() const { return programs_; }

 private:
  const GlMeter& meter_;
  const ShaderCounts& counts_;
  LoopCycles loops_;
  std::vector<ProgramCycles> programs_;
};

FrameCost mean_of(std::span<const FrameCost> frames);
// The half second in which `ms` adds up to most, or all of a shorter time.
std::span<const FrameCost> busiest_of(std::span<const FrameCost> frames, double (FrameCost::*ms)() const);

// What the figures rest on, besides the compilers' counts.
std::vector<Message> assumptions();

}  // namespace sandsweep::tuning
