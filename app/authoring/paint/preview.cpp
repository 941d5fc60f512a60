#include "app/authoring/paint/preview.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

#include "app/authoring/paint/stroke.hpp"

namespace sandsweep {
namespace {

// A bed to carve, or bars whose edges show smoothing, smudging and flattening.
ThicknessMap ground_for(PaintMode mode, Size size) {
  constexpr uint16_t kBed = 40000;
  ThicknessMap ground(size, mode == PaintMode::kAdd ? 0 : kBed);
  if (mode == PaintMode::kAdd || mode == PaintMode::kSubtract) return ground;
  const int bar = std::max(size.height / 5, 1);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (x / bar % 2 == 1) ground.at(x, y) = kBed / 8;
    }
  }
  return ground;
}

}  // namespace

ThicknessMap preview_stroke(const Brush& brush, Size size) {
  const glm::vec2 extent(size.width, size.height);
  Brush fitted = within_ranges(brush);
  const double scale = std::min(0.7 * size.height / (fitted.size * (1 + fitted.scatter)), 1.0);
  fitted.size *= scale;
  // Whole sizes let many previews share one sheet of paper.
  fitted.grain_size = std::clamp(std::round(fitted.grain_size * std::sqrt(scale)), 2.0, 12.0);
  fitted.stabiliser = 0;
  // The slope at which a pour on this small canvas peaks at thickness 0.8.
  const double unit_height = static_cast<double>(sand::kUnitHeight) * size.shorter() / sand::kReferenceSide;
  const double repose = glm::degrees(std::atan(0.8 * unit_height / (fitted.size / 2)));

  TiledMap layer(ground_for(brush.mode, size));
  Stroke stroke(fitted, layer, {.repose = repose});
  constexpr int kSamples = 48;
  const float margin = std::min(0.4F * extent.y, 0.2F * extent.x);
  for (int sample = 0; sample <= kSamples; ++sample) {
    const float along = static_cast<float>(sample) / kSamples;
    const glm::vec2 at(glm::mix(margin, extent.x - margin, along),
                       extent.y * (0.5F - 0.16F * std::sin(2 * std::numbers::pi_v<float> * along)));
    stroke.add({at, 0.15F + 0.85F * std::sin(std::numbers::pi_v<float> * along)}, layer);
  }
  stroke.finish(layer);
  return layer.flat();
}

std::vector<glm::vec2> brush_outline(const Brush& brush) {
  const Tips& tips = brush.tips();
  const auto radius = static_cast<float>(brush.size / 2);
  // A tip that turns by itself may lie anywhere in its circle.
  const bool circle = brush.pours() || brush.follow > 0 || brush.spin > 0.25;
  const glm::mat2 axes = circle ? glm::mat2(radius)
                                : rotation(-glm::radians(static_cast<float>(brush.angle))) *
                                      glm::mat2(radius, 0, 0, radius * static_cast<float>(brush.roundness));
  std::vector<glm::vec2> outline;
  if (circle || tips.empty()) {
    constexpr int kCorners = 64;
    for (int corner = 0; corner < kCorners; ++corner) {
      outline.push_back(rotation(2 * std::numbers::pi_v<float> * static_cast<float>(corner) / kCorners)[0]);
    }
  } else {
    outline = tips.hull();
  }
  for (glm::vec2& point : outline) point = axes * point;
  return outline;
}

}  // namespace sandsweep
