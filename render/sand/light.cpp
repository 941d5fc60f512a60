#include "render/sand/light.hpp"

#include <cmath>
#include <numbers>

#include "render/linear_colour.hpp"

namespace sandsweep::sand {

Light::Light(const Look& look, size_t strata) {
  constexpr double kRadians = std::numbers::pi / 180;
  const double level = std::cos(look.light_elevation * kRadians);
  toward = {static_cast<float>(level * std::sin(look.light_direction * kRadians)),
            static_cast<float>(-level * std::cos(look.light_direction * kRadians)),
            static_cast<float>(std::sin(look.light_elevation * kRadians))};
  // Sand lights its own shadows, and more so in a pit. A texture counts as grey.
  const float bounce = strata > 0 ? 0.25F : 0.13F;
  const float open_sky = strata > 0 ? 0.8F : 1;
  constexpr float kGrey = 0.35F;
  const float textured = look.colour_texture ? static_cast<float>(look.colour_texture_strength) : 0;
  for (size_t i = 0; i < 3; ++i) {
    sand[i] = std::lerp(linear_colour(look.colour)[i], kGrey, textured);
    for (size_t stratum = 1; stratum < strata; ++stratum)
      sand[i] +=
          (linear_colour(look.material(stratum).colour)[i] - sand[i]) / static_cast<float>(stratum + 1);
    colour[i] = linear_colour(look.light_colour)[i];
    sky[i] = open_sky * linear_colour(look.shadow_colour)[i] + bounce * colour[i] * sand[i];
  }
}

}  // namespace sandsweep::sand
