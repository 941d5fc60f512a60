#include "app/tuning/feel/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include "sim/core/pose.hpp"

namespace sandsweep::feel {
namespace {

// The mean over the players, stretched to fill the scale.
Grid<double> heat_of(const Study& study) {
  const std::span<const Dig> digs = study.of(Style::kTypical);
  const std::span<const uint8_t> on_prize = study.spots.on_prize.values();
  Grid<double> heat(study.spots.on_prize.size());
  std::vector<double> sorted;
  for (size_t spot = 0; spot < on_prize.size(); ++spot) {
    for (const Dig& dig : digs)
      heat.values()[spot] += dig.lingering.values()[spot] / (255.0 * static_cast<double>(digs.size()));
    if (on_prize[spot] != 0) sorted.push_back(heat.values()[spot]);
  }
  if (sorted.empty()) return heat;
  std::ranges::sort(sorted);
  // Stretching a narrower range would show only chance.
  constexpr double kNarrowest = 0.35;
  const double lowest = sorted[sorted.size() / 100];
  const double range = std::max(sorted.back() - lowest, kNarrowest);
  const double low = std::min(lowest, 1 - range);
  return heat.map([&](double value) { return (value - low) / range; });
}

// Blends the spots of the prize that lie around a texel.
double heat_at(const Grid<double>& heat, const SampleGrid& spots, Point texel) {
  const double x = static_cast<double>(texel.x - spots.area.left) / spots.stride;
  const double y = static_cast<double>(texel.y - spots.area.top) / spots.stride;
  const Rect near =
      Rect{static_cast<int>(x) - 1, static_cast<int>(y) - 1, static_cast<int>(x) + 3, static_cast<int>(y) + 3}
          .clipped(Rect::of(heat.size()));
  double sum = 0;
  double weights = 1e-9;
  for (int row = near.top; row < near.bottom; ++row) {
    for (int column = near.left; column < near.right; ++column) {
      const double weight =
          spots.on_prize.at(column, row) * (2 - std::abs(column - x)) * (2 - std::abs(row - y));
      sum += weight * heat.at(column, row);
      weights += weight;
    }
  }
  return sum / weights;
}

// The lightness of the topmost prize there, or of plain paper.
double prize_lightness(const Preset& preset, Point texel) {
  double lightness = 0.7;
  for (const Prize& prize : preset.prizes) {
    const Image& image = *prize.image;
    const ImagePoint at = Pose(prize, preset.canvas()).in_picture(texel.x + 0.5, texel.y + 0.5);
    const double x = at.x * image.width();
    const double y = at.y * image.height();
    if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) continue;
    const Pixel<uint8_t> pixel = image.at(static_cast<int>(x), static_cast<int>(y));
    if (pixel.a >= 128) lightness = (0.3 * pixel.r + 0.6 * pixel.g + 0.1 * pixel.b) / 255;
  }
  return lightness;
}

Pixel<uint8_t> shaded(Colour colour, double light) {
  const auto level = [light](uint8_t full) { return static_cast<uint8_t>(std::min(full * light, 255.0)); };
  return {level(colour.r), level(colour.g), level(colour.b), 255};
}

}  // namespace

Colour heat_colour(double heat) {
  // Lightness rises all the way, so that it reads without colour vision.
  constexpr Colour kStops[] = {
      {44, 52, 128}, {124, 62, 150}, {212, 80, 104}, {248, 152, 64}, {255, 240, 160}};
  const double place = std::clamp(heat, 0.0, 1.0) * (std::size(kStops) - 1);
  const size_t stop = std::min(static_cast<size_t>(place), std::size(kStops) - 2);
  const auto blend = [&](uint8_t Colour::*channel) {
    return static_cast<uint8_t>(std::lround(
        std::lerp(kStops[stop].*channel, kStops[stop + 1].*channel, place - static_cast<double>(stop))));
  };
  return {blend(&Colour::r), blend(&Colour::g), blend(&Colour::b)};
}

Image heat_map(const Preset& preset, const Study& study, Size size) {
  const Grid<double> heat = heat_of(study);
  const Size canvas = preset.canvas();
  const ThicknessMap pile = preset.pile();
  Image picture(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Point texel{(2 * x + 1) * canvas.width / (2 * size.width),
                        (2 * y + 1) * canvas.height / (2 * size.height)};
      picture.at(x, y) = study.spots.mask.at(texel.x, texel.y) != 0
                             ? shaded(heat_colour(heat_at(heat, study.spots, texel)),
                                      0.82 + 0.26 * prize_lightness(preset, texel))
                             : shaded({19, 20, 23}, 1 + 2.6 * std::sqrt(pile.at(texel.x, texel.y) / 65535.0));
    }
  }
  return picture;
}

}  // namespace sandsweep::feel
