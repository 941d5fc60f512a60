#include "sim/pull/shrinking.hpp"

#include <array>

#include "sim/core/integer_math.hpp"
#include "sim/pull/outline.hpp"

namespace sandsweep {
namespace {

constexpr double kPixelsOfAll = 10 * 192 * 192;

using Sums = std::array<int64_t, 4>;

// Calls visit(index, share) for each of `from` pixels that lies under one of `to`. The shares sum to `from`.
template <typename Visit>
void for_each_under(int pixel, int to, int from, const Visit& visit) {
  const int start = pixel * from;
  const int end = start + from;
  for (int index = start / to; index * to < end; ++index)
    visit(index, std::min(end, (index + 1) * to) - std::max(start, index * to));
}

template <typename Level>
void add_weighted(Level level, int64_t weight, Sums& sums) {
  sums[0] += level * weight;
}

// A clear pixel's colour must not tint the edge.
void add_weighted(Pixel<uint8_t> pixel, int64_t weight, Sums& sums) {
  weight *= pixel.a;
  sums = {sums[0] + pixel.r * weight, sums[1] + pixel.g * weight, sums[2] + pixel.b * weight,
          sums[3] + weight};
}

template <typename Level>
void set_mean(const Sums& sums, int64_t weight, Level& level) {
  level = static_cast<Level>(rounded_quotient(sums[0], weight));
}

void set_mean(const Sums& sums, int64_t weight, Pixel<uint8_t>& pixel) {
  if (sums[3] == 0) return;
  const auto mean = [](int64_t sum, int64_t of) { return static_cast<uint8_t>(rounded_quotient(sum, of)); };
  pixel = {mean(sums[0], sums[3]), mean(sums[1], sums[3]), mean(sums[2], sums[3]), mean(sums[3], weight)};
}

// In integers, since it decides where the sand lies.
template <typename Texel>
std::shared_ptr<const Grid<Texel>> averaged_down(const std::shared_ptr<const Grid<Texel>>& picture,
                                                 int side) {
  const Size from = picture ? picture->size() : Size();
  const int longer = std::max(from.width, from.height);
  if (longer <= side) return picture;
  Grid<Texel> small(from.scaled(static_cast<double>(side) / longer));
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) {
      Sums sums{};
      for_each_under(y, small.height(), from.height, [&](int row, int64_t down) {
        for_each_under(x, small.width(), from.width, [&](int column, int64_t across) {
          add_weighted(picture->at(column, row), down * across, sums);
        });
      });
      set_mean(sums, static_cast<int64_t>(from.area()), small.at(x, y));
    }
  }
  return share_on_heap<const Grid<Texel>>(std::move(small));
}

}  // namespace

Prize as_one_of(size_t count, Prize prize) {
  if (count < 2) return prize;
  const auto side = static_cast<int>(std::sqrt(kPixelsOfAll / static_cast<double>(count)));
  std::shared_ptr<const Image> picture = averaged_down(prize.image, side);
  // A hairline could fade away.
  if (outline_of(*picture).box.empty()) return prize;
  prize.image = std::move(picture);
  prize.mask = averaged_down(prize.mask, side);
  prize.height = averaged_down(prize.height, side);
  prize.finishes = averaged_down(prize.finishes, side);
  return prize;
}

}  // namespace sandsweep
