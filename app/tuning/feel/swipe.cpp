#include "app/tuning/feel/swipe.hpp"

namespace sandsweep::feel {
namespace {

// The share of a reach that is covered at this share of its time, if it minimises jerk.
double covered(double time) { return time * time * time * (10 + time * (6 * time - 15)); }

}  // namespace

Vec Swipe::at(double along) const {
  const double half_turn = bend * along / 2;
  const double chord = half_turn == 0 ? along : along * std::sin(half_turn) / half_turn;
  return middle + heading * std::polar(1.0, half_turn) * chord;
}

Gesture Swipe::touches(int64_t first_tick, Size canvas) const {
  Gesture samples;
  for (int tick = 0; tick <= ticks; ++tick) {
    const double share = covered(lift * tick / ticks) / covered(lift);
    const Vec texel = at((share - 0.5) * length) * static_cast<double>(canvas.shorter());
    const Phase phase = tick == ticks ? Phase::kUp : Phase::kMove;
    samples.push_back(make_touch(0, 0, tick == 0 ? Phase::kDown : phase, texel.real() / canvas.width,
                                 texel.imag() / canvas.height));
    samples.back().micros = tick_start(first_tick + tick);
  }
  return samples;
}

}  // namespace sandsweep::feel
