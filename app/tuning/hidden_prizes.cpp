#include "app/tuning/hidden_prizes.hpp"

#include <cmath>
#include <set>

#include "sim/core/pose.hpp"

namespace sandsweep::tuning {
namespace {

constexpr int kPrizeSamples = 128;  // Along each side.
// Prizes in a heap overlap on purpose, and one under glass still shows.
constexpr double kMostlyHidden = 0.5;
constexpr double kLeastLightThrough = 0.25;

// Null outside the picture.
template <typename Texel>
const Texel* texel_under(const Grid<Texel>& picture, ImagePoint at) {
  const double column = at.x * picture.width();
  const double row = at.y * picture.height();
  const bool inside = column >= 0 && column < picture.width() && row >= 0 && row < picture.height();
  return inside ? &picture.at(static_cast<int>(column), static_cast<int>(row)) : nullptr;
}

double opacity_at(const Prize& prize, ImagePoint at) {
  const Pixel<uint8_t>* pixel = texel_under(*prize.image, at);
  return pixel == nullptr ? 0 : pixel->a / 255.0;
}

// As for the reveal: its painted mask, or else where it is opaque.
bool counts_at(const Prize& prize, ImagePoint at) {
  if (!prize.mask) return opacity_at(prize, at) >= 0.5;
  const uint8_t* level = texel_under(*prize.mask, at);
  return level != nullptr && *level >= 128;
}

struct Cover {
  double share = 0;
  std::set<size_t> by;
};

Cover cover_of(std::span<const Prize> prizes, size_t index, Size canvas) {
  std::vector<Pose> poses;
  for (const Prize& prize : prizes) poses.emplace_back(prize, canvas);
  const Placement at = poses[index].bounds();
  const double left = std::max(at.left, 0.0);
  const double top = std::max(at.top, 0.0);
  const double width = std::min<double>(at.left + at.width, canvas.width) - left;
  const double height = std::min<double>(at.top + at.height, canvas.height) - top;
  if (width <= 0 || height <= 0) return {};

  Cover cover;
  int counted = 0;
  int hidden = 0;
  for (int row = 0; row < kPrizeSamples; ++row) {
    for (int column = 0; column < kPrizeSamples; ++column) {
      const double x = left + (column + 0.5) * width / kPrizeSamples;
      const double y = top + (row + 0.5) * height / kPrizeSamples;
      if (!counts_at(prizes[index], poses[index].in_picture(x, y))) continue;
      ++counted;
      double light = 1;
      size_t above = index;
      while (light >= kLeastLightThrough && ++above < prizes.size())
        light *= 1 - opacity_at(prizes[above], poses[above].in_picture(x, y));
      if (light >= kLeastLightThrough) continue;
      ++hidden;
      cover.by.insert(above);
    }
  }
  cover.share = static_cast<double>(hidden) / std::max(counted, 1);
  return cover;
}

// What the editor calls each prize that is in the dig. Those that are left out of it keep their numbers.
std::vector<std::string> prize_labels(const PrizeTags& tags) {
  std::vector<std::string> labels;
  for (size_t index = 0; index < tags.size(); ++index) {
    const PrizeTag& tag = tags[index];
    if (!tag.hidden) labels.push_back(tag.name.empty() ? std::to_string(index + 1) : '"' + tag.name + '"');
  }
  return labels;
}

}  // namespace

Warnings hidden_prizes(const Preset& preset, const PrizeTags& tags) {
  const std::vector<std::string> labels = prize_labels(tags);
  Warnings warnings;
  for (size_t index = 0; index + 1 < preset.prizes.size(); ++index) {
    const Cover cover = cover_of(preset.prizes, index, preset.canvas());
    if (cover.share <= kMostlyHidden) continue;
    const std::string share = std::to_string(std::lround(cover.share * 100)) + "%";
    warnings.push_back(at_key(
        "prizes." + std::to_string(index),
        cover.by.size() == 1
            ? message("prize.hidden_by_one", "{} of prize {} is hidden by prize {}, which is drawn over it",
                      share, labels.at(index), labels.at(*cover.by.begin()))
            : message("prize.hidden_by_many", "{} of prize {} is hidden by the prizes that are drawn over it",
                      share, labels.at(index))));
  }
  return warnings;
}

}  // namespace sandsweep::tuning
