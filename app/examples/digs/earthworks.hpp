#pragma once

#include <array>
#include <functional>

#include "app/authoring/generate/ground.hpp"
#include "presets/format/preset.hpp"
#include "presets/format/sand/strata.hpp"

// Builds a dig from descriptions of one place at a time. Lengths and heights are those of generators.hpp.
namespace sandsweep::examples {

using ground::drift;
using ground::lumps;
using ground::soft_max;
using ground::soft_min;

inline constexpr Size kSquare{512, 512};
inline constexpr Size kPhone{384, 768};

// One texel of the canvas.
struct Spot {
  int x;
  int y;
  glm::vec2 at;  // From the canvas's centre.

  [[nodiscard]] float of(const ThicknessMap& map) const { return static_cast<float>(map.at(x, y)) / 65535; }
  template <typename T>
  [[nodiscard]] T of(const Grid<T>& values) const {
    return values.at(x, y);
  }
};

struct Footing {
  float height = 0;
  glm::vec4 tint{};  // Laid over the backdrop, with its alpha. From 0 to 255.
};

// The height of each stratum's top, bottom first. One that lies under an earlier one is absent there.
using Tops = std::array<float, sand::kMaxStrata>;

// A model 2 dig that ends with a gust. The strata replace the scene's own sand.
Preset begin_dig(Size canvas, sand::Parameters scene, std::initializer_list<sand::StratumSettings> strata,
                 std::vector<Prize> prizes);
// The floor, and the picture of the ground if any of it is tinted.
void lay_floor(Preset& dig, const std::function<Footing(const Spot&)>& footing_at);
void lay_strata(Preset& dig, const std::function<Tops(const Spot&)>& tops_at);

// A smooth surface that lies `cover` or more above every prize, and falls away from them by `slope`, in
// thickness for each texel.
Grid<float> drape_over_prizes(const Preset& dig, float cover, float slope);

Prize placed(Prize prize, glm::dvec2 centre, double angle, double depth = 0);

}  // namespace sandsweep::examples
