#include "app/tuning/cost/frame_cost.hpp"

#include <cmath>

#include "embedded/counts.hpp"
#include "presets/format/json_node.hpp"
#include "presets/format/text.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::tuning {
namespace {

// A Mali-G52 MC2, whose cores can each write two pixels a cycle, and a Cortex-A75.
constexpr double kGpuCyclesAMs = 1.9e6;
constexpr double kLeastCyclesAPixel = 0.5;
constexpr double kCpuCyclesAMs = 2e6;

// Assumed.
constexpr double kMsAPass = 0.05;
constexpr double kTileBytesAMs = 6e6;
constexpr double kMsACall = 0.001;
constexpr double kMsADrawOrUpload = 0.015;
constexpr double kUploadedBytesAMs = 2e6;

constexpr size_t kBusiestFrames = kTicksPerSecond / 2;

std::map<std::string, double, std::less<>> read_cpu_cycles() {
  const JsonNode kinds = JsonNode::parse(embedded::cpu_counts()).at("a75_cycles");
  std::map<std::string, double, std::less<>> cycles;
  for (const std::string& kind : kinds.keys(SIZE_MAX)) cycles[kind] = kinds.at(kind).number(0, 1e9);
  return cycles;
}

}  // namespace

double FrameCost::shading_ms() const {
  double sum = 0;
  for (const auto& [name, ms] : shader_ms) sum += ms;
  return sum;
}

double effort_ms(const Effort& effort) {
  static const auto kCycles = read_cpu_cycles();
  const auto found = kCycles.find(effort.kind);
  return found == kCycles.end() ? 0 : effort.amount * found->second / kCpuCyclesAMs;
}

FrameCost FramePricer::price(const GlTally& tally, const FrameEffort& effort) {
  while (programs_.size() < meter_.programs().size()) {
    ProgramCycles& added = programs_.emplace_back(counts_.find(meter_.programs()[programs_.size()]));
    added.pixel += loops_[added.name];
  }
  FrameCost cost{.passes_ms = tally.passes * kMsAPass + tally.tile_bytes / kTileBytesAMs,
                 .simulation_ms = effort_ms(effort.simulation),
                 .drawing_ms = effort_ms(effort.drawing),
                 .driver_ms = static_cast<double>(tally.calls) * kMsACall +
                              (tally.draws + tally.uploads) * kMsADrawOrUpload +
                              tally.uploaded_bytes / kUploadedBytesAMs,
                 .gl_calls = static_cast<double>(tally.calls),
                 .passes = static_cast<double>(tally.passes),
                 .uploaded_bytes = tally.uploaded_bytes};
  for (const auto& [index, load] : tally.programs) {
    const ProgramCycles& cycles = programs_.at(index);
    cost.pixels += load.pixels;
    cost.shader_ms[cycles.name] +=
        (load.pixels * std::max(cycles.pixel, kLeastCyclesAPixel) + load.vertices * cycles.vertex) /
        kGpuCyclesAMs;
  }
  return cost;
}

FrameCost mean_of(std::span<const FrameCost> frames) {
  const auto count = static_cast<double>(frames.size());
  FrameCost mean;
  for (const FrameCost& frame : frames) {
    for (const auto& [name, ms] : frame.shader_ms) mean.shader_ms[name] += ms / count;
    for (double FrameCost::*part :
         {&FrameCost::passes_ms, &FrameCost::simulation_ms, &FrameCost::drawing_ms, &FrameCost::driver_ms,
          &FrameCost::gl_calls, &FrameCost::passes, &FrameCost::pixels, &FrameCost::uploaded_bytes})
      mean.*part += frame.*part / count;
  }
  return mean;
}

std::span<const FrameCost> busiest_of(std::span<const FrameCost> frames, double (FrameCost::*ms)() const) {
  if (frames.size() <= kBusiestFrames) return frames;
  size_t best = 0;
  double most = 0;
  double sum = 0;  // Less that of the first half second.
  for (size_t first = 1; first + kBusiestFrames <= frames.size(); ++first) {
    sum += (frames[first + kBusiestFrames - 1].*ms)() - (frames[first - 1].*ms)();
    if (sum <= most) continue;
    most = sum;
    best = first;
  }
  return frames.subspan(best, kBusiestFrames);
}

std::vector<Message> assumptions() {
  const auto micros = [](double ms) { return std::lround(ms * 1000); };
  const auto giga = [](double a_ms) { return number_text(a_ms / 1e6); };
  return {
      message("assumed.no_phone", "no phone has run this; the figures are worked out from compilers' counts"),
      message("assumed.gpu",
              "a Mali-G52 MC2 runs {} G cycles a second and never stalls; a shader takes Mesa's count, with "
              "every branch taken",
              giga(kGpuCyclesAMs)),
      message("assumed.passes",
              "a pass costs {} µs, and its tiles move at {} GB/s; the game pays for the screen's own",
              micros(kMsAPass), giga(kTileBytesAMs)),
      message("assumed.cpu", "one Cortex-A75 runs at {} GHz, and never misses its cache or a branch",
              giga(kCpuCyclesAMs)),
      message("assumed.driver",
              "the driver takes {} µs a call and {} µs a draw or an upload, and copies {} GB/s",
              micros(kMsACall), micros(kMsADrawOrUpload), giga(kUploadedBytesAMs)),
      message("assumed.memory", "memory leaves out the driver's own and the screen's")};
}

}  // namespace sandsweep::tuning
