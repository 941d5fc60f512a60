#include "app/tuning/sweeps/take.hpp"

namespace sandsweep::tuning {

int64_t nominal_length(const Settings& settings, const Gesture& take) {
  return std::max(take.empty() ? 0 : tick_at(take.back().micros) + 1, duration_of(settings));
}

std::vector<FingerMark> finger_marks(const Player& player, Size picture) {
  std::vector<FingerMark> marks;
  if (!player.tracker().touching()) return marks;
  for (const Sweep& sweep : player.tracker().sweeps()) {
    const ImagePoint touch{static_cast<double>(sweep.to.x) / kCanvasSpan,
                           static_cast<double>(sweep.to.y) / kCanvasSpan};
    if (const auto mark = tuning_of(player.settings()).finger_mark(player, touch, picture))
      marks.push_back(*mark);
  }
  return marks;
}

}  // namespace sandsweep::tuning
