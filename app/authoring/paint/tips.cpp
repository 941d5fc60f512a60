#include "app/authoring/paint/tips.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>
#include <numeric>
#include <utility>

#include "app/authoring/document/resize.hpp"

namespace sandsweep {
namespace {

int longest_of(std::span<const Grid<uint8_t>> images) {
  int longest = 0;
  for (const Grid<uint8_t>& image : images) longest = std::max({longest, image.width(), image.height()});
  return longest;
}

Grid<uint8_t> shrunk(const Grid<uint8_t>& image, double scale) {
  const auto side = [&](int texels) { return std::max(static_cast<int>(std::lround(texels * scale)), 1); };
  return resized(image, {side(image.width()), side(image.height())});
}

TipLevel packed(const Grid<uint8_t>& image, glm::vec2 extent) {
  TipLevel level{Grid<uint32_t>({image.width() + 2, image.height() + 2}),
                 glm::vec2(image.width(), image.height()) / extent};
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const uint32_t paint = image.at(x, y);
      level.quads.at(x + 1, y + 1) |= paint;
      level.quads.at(x, y + 1) |= paint << 8;
      level.quads.at(x + 1, y) |= paint << 16;
      level.quads.at(x, y) |= paint << 24;
    }
  }
  return level;
}

// Half an octave apart, since whole octaves make a tip visibly blur as pressure shrinks it.
std::vector<TipLevel> levels_of(const Grid<uint8_t>& image, int longest_side) {
  const glm::vec2 extent = glm::vec2(image.width(), image.height()) * 2.0F / static_cast<float>(longest_side);
  std::vector<Grid<uint8_t>> chain{image, shrunk(image, 1 / std::numbers::sqrt2)};
  while (std::max(chain.back().width(), chain.back().height()) > 1) {
    chain.push_back(shrunk(chain[chain.size() - 2], 0.5));
  }
  std::vector<TipLevel> levels;
  levels.reserve(chain.size());
  for (const Grid<uint8_t>& copy : chain) levels.push_back(packed(copy, extent));
  return levels;
}

// Andrew's monotone chain.
std::vector<glm::vec2> convex_hull(std::vector<glm::vec2> points) {
  std::sort(points.begin(), points.end(),
            [](glm::vec2 a, glm::vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
  std::vector<glm::vec2> hull;
  for (int half = 0; half < 2; ++half) {
    const size_t start = hull.size();
    for (const glm::vec2 point : points) {
      while (hull.size() >= start + 2 &&
             glm::determinant(glm::mat2(hull.back() - hull[hull.size() - 2], point - hull.back())) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

bool is_paint(uint8_t value) { return value != 0; }

}  // namespace

Tips::Tips(std::vector<Grid<uint8_t>> images) {
  const auto blank = [](const Grid<uint8_t>& image) {
    return std::none_of(image.values().begin(), image.values().end(), is_paint);
  };
  std::erase_if(images, blank);
  images.resize(std::min(images.size(), kMaxTips));
  if (const int longest = longest_of(images); longest > kMaxTipSide) {
    for (Grid<uint8_t>& image : images) image = shrunk(image, static_cast<double>(kMaxTipSide) / longest);
    std::erase_if(images, blank);
  }
  if (images.empty()) return;

  Set set{.longest_side = longest_of(images)};
  const auto side = static_cast<float>(set.longest_side);
  std::vector<glm::vec2> row_ends;
  float paint = 0;
  float weighted_paint = 0;
  for (const Grid<uint8_t>& image : images) {
    set.levels.push_back(levels_of(image, set.longest_side));
    for (int y = 0; y < image.height(); ++y) {
      const std::span row(&image.at(0, y), static_cast<size_t>(image.width()));
      const auto left = std::find_if(row.begin(), row.end(), is_paint);
      const auto right = std::find_if(row.rbegin(), row.rend(), is_paint).base();
      if (left >= right) continue;
      for (const auto end : {left, right}) {
        for (const int edge : {y, y + 1}) {
          row_ends.emplace_back(2 * (end - row.begin()) - image.width(), 2 * edge - image.height());
        }
      }
      const float share = static_cast<float>(std::accumulate(left, right, 0)) / 255 / side;
      paint += share;
      weighted_paint += share * share;
    }
  }
  set.density = weighted_paint / paint;
  set.hull = convex_hull(std::move(row_ends));
  for (glm::vec2& corner : set.hull) {
    corner /= side;
    set.reach = std::max(set.reach, glm::length(corner));
  }
  set.images = std::move(images);
  set_ = std::make_shared<const Set>(std::move(set));
}

std::span<const Grid<uint8_t>> Tips::images() const {
  return set_ ? std::span(set_->images) : std::span<const Grid<uint8_t>>();
}

bool Tips::operator==(const Tips& other) const {
  return set_ == other.set_ || (set_ && other.set_ && set_->images == other.set_->images);
}

const TipLevel& Tips::level(size_t turn, float radius) const {
  const std::vector<TipLevel>& levels = set_->levels[turn % set_->levels.size()];
  return *std::find_if(levels.begin(), levels.end() - 1, [&](const TipLevel& copy) {
    const bool wide = copy.quads.width() >= copy.quads.height();
    return copy.texels_per_unit[wide ? 0 : 1] <= radius * 1.25F;
  });
}

}  // namespace sandsweep
