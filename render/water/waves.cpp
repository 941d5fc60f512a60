#include "render/water/waves.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "render/gl/shared.hpp"
#include "sim/core/integer_math.hpp"

namespace sandsweep::water {
namespace {

constexpr int kRaysAcross = 2 * kWavesSide;

struct Slope {
  float x = 0;
  float y = 0;
};

// Whole numbers of waves fit along each side, so the sum repeats.
Grid<Slope> slopes() {
  constexpr int kWaves = 18;
  std::array<float, kRaysAcross> sines{};
  for (size_t i = 0; i < sines.size(); ++i)
    sines[i] = static_cast<float>(std::sin(2 * std::numbers::pi * static_cast<double>(i) / kRaysAcross));
  Grid<Slope> sum({kRaysAcross, kRaysAcross});
  for (int wave = 0; wave < kWaves; ++wave) {
    const double angle = wave * 2.39996;  // The golden angle spreads the headings evenly.
    const double count = 3.2 * std::pow(2.8, wave / (kWaves - 1.0));
    const auto along_x = static_cast<int>(std::lround(count * std::cos(angle)));
    const auto along_y = static_cast<int>(std::lround(count * std::sin(angle)));
    const double steepness = 0.9 / (count * count);
    const Slope most{static_cast<float>(steepness * along_x), static_cast<float>(steepness * along_y)};
    const uint32_t phase = mix32(static_cast<uint32_t>(wave) + 1);
    // The sine of a sum, from its parts along each axis, so that a row needs no look-ups.
    const auto turned = [&](int steps) {
      const auto at = static_cast<uint32_t>(steps) % kRaysAcross;
      return std::pair{sines[at], sines[(at + kRaysAcross / 4) % kRaysAcross]};
    };
    std::array<Slope, kRaysAcross> by_sine;
    std::array<Slope, kRaysAcross> by_cosine;
    for (size_t x = 0; x < kRaysAcross; ++x) {
      const auto [sine, cosine] =
          turned(along_x * static_cast<int>(x) + static_cast<int>(phase % kRaysAcross));
      by_sine[x] = {most.x * sine, most.y * sine};
      by_cosine[x] = {most.x * cosine, most.y * cosine};
    }
    for (int y = 0; y < kRaysAcross; ++y) {
      const auto [sine, cosine] = turned(along_y * y);
      Slope* row = &sum.at(0, y);
      for (size_t x = 0; x < kRaysAcross; ++x) {
        row[x].x += by_sine[x].x * cosine + by_cosine[x].x * sine;
        row[x].y += by_sine[x].y * cosine + by_cosine[x].y * sine;
      }
    }
  }
  return sum;
}

// Bends a grid of rays by the slopes, and counts where they land. The mean is 1.
Grid<float> light_under(const Grid<Slope>& slopes) {
  constexpr float kFocus = 13;  // In texels for a slope of 1: about where the folds first appear.
  Grid<float> light({kWavesSide, kWavesSide});
  for (int y = 0; y < kRaysAcross; ++y) {
    for (int x = 0; x < kRaysAcross; ++x) {
      const float u = static_cast<float>(x) / 2 + kFocus * slopes.at(x, y).x + kWavesSide;
      const float v = static_cast<float>(y) / 2 + kFocus * slopes.at(x, y).y + kWavesSide;
      const float right = u - std::floor(u);
      const float down = v - std::floor(v);
      const auto add = [&](int column, int row, float share) {
        light.at((static_cast<int>(u) + column) % kWavesSide, (static_cast<int>(v) + row) % kWavesSide) +=
            share / 4;
      };
      add(0, 0, (1 - right) * (1 - down));
      add(1, 0, right * (1 - down));
      add(0, 1, (1 - right) * down);
      add(1, 1, right * down);
    }
  }
  return light;
}

// Octaves of smooth noise that repeat, from about -0.5 to 0.5. Each is bent by the waves, into wisps.
float billow_at(int x, int y, Slope bend) {
  const float u = static_cast<float>(x + kWavesSide) + 9 * bend.y;
  const float v = static_cast<float>(y + kWavesSide) - 9 * bend.x;
  float sum = 0;
  float weight = 0.5F;
  for (uint32_t cells = 8; cells <= 64; cells *= 2) {
    const float across = u * static_cast<float>(cells) / kWavesSide;
    const float down = v * static_cast<float>(cells) / kWavesSide;
    const auto column = static_cast<uint32_t>(across);
    const auto row = static_cast<uint32_t>(down);
    const auto knot = [&](uint32_t right, uint32_t low) {
      return static_cast<float>(mix32((((column + right) & (cells - 1)) << 8 | ((row + low) & (cells - 1))) +
                                      (cells << 16)) >>
                                24) /
             255;
    };
    const auto eased = [](float share) { return share * share * (3 - 2 * share); };
    const float right = eased(across - static_cast<float>(column));
    const float top = knot(0, 0) + (knot(1, 0) - knot(0, 0)) * right;
    const float bottom = knot(0, 1) + (knot(1, 1) - knot(0, 1)) * right;
    sum += weight * (top + (bottom - top) * eased(down - static_cast<float>(row)) - 0.5F);
    weight *= 0.66F;
  }
  return sum;
}

uint8_t to_byte(float share) {
  return static_cast<uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

Image waves_image() {
  const Grid<Slope> slope = slopes();
  const Grid<float> light = light_under(slope);
  Image made({kWavesSide, kWavesSide});
  for (int y = 0; y < kWavesSide; ++y) {
    for (int x = 0; x < kWavesSide; ++x) {
      made.at(x, y) = {to_byte(0.5F + 0.45F * slope.at(2 * x, 2 * y).x),
                       to_byte(0.5F + 0.45F * slope.at(2 * x, 2 * y).y),
                       to_byte(1.3F * light.at(x, y) / (light.at(x, y) + 5)),
                       to_byte(0.5F + 1.2F * billow_at(x, y, slope.at(2 * x, 2 * y)))};
    }
  }
  return made;
}

}  // namespace

std::shared_ptr<const gl::Texture> waves_texture(const gl::Api& api) {
  return gl::shared<const gl::Texture>(api, digest("waves"), [](const gl::Api& own) {
    gl::Texture texture(own, {kWavesSide, kWavesSide}, gl::kRgba8, waves_image().values().data());
    texture.repeat();
    return texture;
  });
}

}  // namespace sandsweep::water
