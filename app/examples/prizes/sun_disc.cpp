#include <algorithm>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

Surface sun_disc(glm::vec2 at) {
  const float radius = glm::length(at);
  if (radius > 0.985F) return {};
  Carving top{{0.05F * std::min(rounded(std::max(radius - 0.95F, 0.0F), 0.036F), 1.0F), gold(at)}};
  const Material metal = top.material;
  const auto wire = [&](float distance, float width) {
    top.lay(0.062F, width, rounded(distance, width), metal);
  };
  const auto beads = [&](float ring, int count, float size) {
    top.lay(0.055F, size, rounded(std::hypot(Sector(at, count).aside, radius - ring), size), metal);
  };

  wire(radius - 0.955F, 0.022F);
  beads(0.895F, 72, 0.033F);
  wire(radius - 0.842F, 0.013F);
  wire(radius - 0.672F, 0.013F);
  if (radius > 0.672F && radius < 0.842F) {
    const Sector cell(at, 24);
    const float half_width = kTurn / 48 * radius;
    const float cushion = rounded(radius - 0.757F, 0.1F) * rounded(cell.aside, half_width * 1.15F);
    top.lay(0.05F, 0.022F, cushion, cell.index % 2 == 0 ? turquoise(at) : lapis(at));
    wire(std::abs(cell.aside) - half_width, 0.011F);
    if (cell.index % 2 == 1)
      top.lay(0.07F, 0.018F, 1 - (std::abs(cell.aside) * 1.5F + std::abs(radius - 0.757F)) / 0.052F, metal);
  }
  if (radius < 0.672F) {
    top.lay(0.05F, 0.003F, 1, lapis(at));
    const auto rays = [&](float phase, float tip, float width) {
      const float half_width = width * (tip - radius);
      top.lay(0.054F, 0.6F, half_width - std::abs(Sector(at, 12, phase).aside), metal);
    };
    if (radius > 0.27F) {
      rays(0, 0.665F, 0.235F);
      rays(0.5F, 0.56F, 0.2F);
    }
    top.lay(0.055F, 0.02F, rounded(std::hypot(Sector(at, 12, 0.5F).aside, radius - 0.607F), 0.024F),
            turquoise(at));
    if (radius < 0.315F) top = {{0.1F, metal}};
    top.lay(0.1F, 0.016F, rounded(radius - 0.312F, 0.016F), metal);
    top.lay(0.1F, 0.024F, rounded(std::hypot(Sector(at, 30).aside, radius - 0.266F), 0.024F), metal);
    top.lay(0.105F, 0.022F, rounded(radius - 0.215F, 0.02F), metal);
    top.lay(0.09F, 0.14F, rounded(radius, 0.205F), carnelian(at / 0.205F));
  }
  // Hammer marks and wear.
  if (top.material.metal > 0)
    top.height += 0.0035F * (fractal_noise(at * 22.0F, 3, 6) - 0.5F) * std::min(top.height * 20, 1.0F);
  return top;
}

}  // namespace sandsweep::examples
