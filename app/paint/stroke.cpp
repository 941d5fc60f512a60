#include "app/paint/stroke.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <utility>

#include "app/paint/noise.hpp"

namespace sandsweep {
namespace {

// The paper's tooth is fixed to the canvas, so strokes that cross catch the same peaks.
float tooth(int x, int y) {
  static const Grid<float> kPaper = [] {
    Grid<float> paper({512, 512});
    for (int row = 0; row < paper.height(); ++row) {
      for (int column = 0; column < paper.width(); ++column) {
        paper.at(column, row) =
            glm::smoothstep(0.2F, 0.8F, fractal_noise(glm::vec2(column, row) / 5.0F, 3, 11));
      }
    }
    return paper;
  }();
  return kPaper.at(x % kPaper.width(), y % kPaper.height());
}

}  // namespace

Stroke::Stroke(Brush brush, const TiledMap& layer)
    : brush_(std::move(brush)), before_(layer), laid_(layer.size()) {}

void Stroke::add(const PenSample& sample, TiledMap& layer) {
  const float step = std::max(static_cast<float>(brush_.size * brush_.spacing), 0.5F);
  // Dabs overlap, so each carries only its share of a pass.
  const auto share = static_cast<float>(step / (brush_.size * (1 + brush_.hardness) / 2));
  if (!last_) {
    dab(sample.at, sample.pressure, 0.5F, layer);
    until_next_dab_ = step;
  } else {
    const float length = glm::distance(last_->at, sample.at);
    for (; until_next_dab_ <= length; until_next_dab_ += step) {
      const float along = until_next_dab_ / length;
      dab(glm::mix(last_->at, sample.at, along), glm::mix(last_->pressure, sample.pressure, along), share,
          layer);
    }
    until_next_dab_ -= length;
  }
  last_ = sample;
}

void Stroke::dab(glm::vec2 centre, float pressure, float strength, TiledMap& layer) {
  const auto radius = static_cast<float>(brush_.size / 2);
  const float core = std::min(radius * static_cast<float>(brush_.hardness), radius - 1);
  const auto grain = static_cast<float>(brush_.grain);
  const float load = strength * static_cast<float>(brush_.flow) * 65535;
  const auto most = static_cast<int>(brush_.opacity * 65535);
  const int sign = brush_.mode == PaintMode::kAdd ? 1 : -1;
  const glm::ivec2 low(glm::floor(centre - radius));
  const glm::ivec2 high(glm::ceil(centre + radius));
  const Rect box = Rect{low.x, low.y, high.x, high.y}.clipped(Rect::of(layer.size()));
  TiledMap::for_each_tile(box, [&](int column, int row, const Rect& part) {
    TiledMap::Tile& laid = laid_.edit(column, row);
    TiledMap::Tile& painted = layer.edit(column, row);
    for (int y = part.top; y < part.bottom; ++y) {
      for (int x = part.left; x < part.right; ++x) {
        const float press =
            pressure * (1 - glm::smoothstep(core, radius, glm::distance(glm::vec2(x, y) + 0.5F, centre)));
        // A light press catches only the peaks; a heavy one reaches into the hollows.
        const float caught = std::clamp(2 * (press * 0.9F + tooth(x, y) - 0.9F), 0.0F, 1.0F);
        const size_t at = TiledMap::place(x, y);
        const int added = static_cast<int>(std::lround(load * press * glm::mix(1.0F, caught, grain)));
        laid[at] = static_cast<uint16_t>(std::min(laid[at] + added, most));
        painted[at] = static_cast<uint16_t>(std::clamp(before_.at(x, y) + sign * laid[at], 0, 65535));
      }
    }
  });
}

}  // namespace sandsweep
