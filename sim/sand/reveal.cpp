#include "sim/sand/reveal.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep::sand {

const char* name_of(EventKind kind) {
  constexpr std::array kNames{"glimpse", "recognised", "complete"};
  return kNames[static_cast<size_t>(kind)];
}

Reveal::Reveal(const Physics& physics, int64_t mask_texels)
    : mask_texels_(mask_texels), auto_clear_(physics.auto_clear) {
  // An earlier event never waits for a later one, whatever their thresholds.
  const double recognised = std::min(physics.recognised, physics.complete);
  const std::array shares{std::min(physics.glimpse, recognised), recognised, physics.complete};
  constexpr int64_t kMillion = 1'000'000;
  for (size_t i = 0; i < shares.size(); ++i) {
    const int64_t millionths = std::llround(shares[i] * kMillion);
    needed_[i] = std::max<int64_t>((millionths * mask_texels + kMillion - 1) / kMillion, 1);
  }
}

void Reveal::observe(int64_t tick, int64_t uncovered) {
  uncovered_ = uncovered;
  for (; !complete() && uncovered >= needed_[fired_]; ++fired_) {
    events_[fired_] = {tick, static_cast<EventKind>(fired_)};
  }
}

double Reveal::progress() const {
  return mask_texels_ == 0 ? 0 : static_cast<double>(uncovered_) / static_cast<double>(mask_texels_);
}

bool Reveal::clears_at_or_after(int64_t tick) const {
  return auto_clear_ && complete() && tick < clear_end();
}

int Reveal::clear_share(int64_t tick) const {
  if (!clears_at_or_after(tick) || clear_end() - tick > kClearTicks) return 0;
  return static_cast<int>(65536 / (clear_end() - tick));
}

}  // namespace sandsweep::sand
