#include "app/tuning/pool/exposure.hpp"

#include "app/runtime/player.hpp"
#include "sim/core/pose.hpp"

namespace sandsweep::tuning {
namespace {

bool leaves_canvas(const Prize& prize, Size canvas) {
  const Pose pose(prize, canvas);
  if (pose.texels().clipped(Rect::of(canvas)) == pose.texels()) return false;
  const Image& picture = *prize.image;
  const Placement& frame = pose.frame();
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y).a < 128) continue;
      const ImagePoint at = pose.turned(frame.left + (x + 0.5) * frame.width / picture.width(),
                                        frame.top + (y + 0.5) * frame.height / picture.height());
      if (at.x < 0 || at.y < 0 || at.x > canvas.width || at.y > canvas.height) return true;
    }
  }
  return false;
}

}  // namespace

bool pokes_out(const Preset& pull, const Preset& bare, double cover) {
  const Size canvas = pull.canvas();
  if (leaves_canvas(pull.prizes.front(), canvas)) return true;
  const Player with(pull);
  const Player without(bare);
  const sand::Terrain& buried = with.bed().terrain();
  const sand::Terrain& empty = without.bed().terrain();
  // Burial aims at the whole cover, and rounds.
  const double thin = cover / 2 * sand::kUnitThickness;
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x) {
      if (buried.surface().at(x, y) - buried.datum() != empty.surface().at(x, y) - empty.datum()) return true;
      const int over_prize = buried.surface().at(x, y) - buried.floor(x, y);
      const int over_ground = empty.surface().at(x, y) - empty.floor(x, y);
      if (over_prize != over_ground && std::min(over_prize, over_ground) < thin) return true;
    }
  }
  return false;
}

}  // namespace sandsweep::tuning
