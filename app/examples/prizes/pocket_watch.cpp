#include <algorithm>
#include <array>
#include <string_view>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

constexpr float kDial = 0.6F;

// How much ink a Roman numeral leaves at a place, which is measured from its middle in half heights.
float numeral(glm::vec2 at, std::string_view letters) {
  const auto width_of = [](char letter) { return letter == 'I' ? 0.42F : 0.96F; };
  for (const char letter : letters) at.x += width_of(letter) / 2;
  float ink = 0;
  for (const char letter : letters) {
    const float x = at.x - width_of(letter) / 2;
    const float lean = letter == 'I' ? 0 : letter == 'V' ? 0.19F * (at.y - 1) : 0.27F * at.y;
    const float serif = std::abs(x) < width_of(letter) / 2 && (letter != 'V' || at.y < 0)
                            ? line(std::abs(at.y) - 0.96F, 0.07F)
                            : 0;
    ink = std::max({ink, line(x - lean, 0.15F), line(x + lean, 0.06F), serif});
    at.x -= width_of(letter);
  }
  return std::abs(at.y) < 1.03F ? ink : 0;
}

// Marks between two circles.
float track(glm::vec2 at, float radius, float width, int marks) {
  const float off = std::abs(glm::length(at) - radius);
  return std::max(line(off - width, 0.0035F), off < width ? line(Sector(at, marks).aside, 0.004F) : 0);
}

Material enamel(glm::vec2 at) {
  constexpr std::array kHours{"XII", "I", "II", "III", "IIII", "V", "", "VII", "VIII", "IX", "X", "XI"};
  const int hour = Sector(at, 12).index;
  const glm::vec2 upright = turned(at, -static_cast<float>(hour) / 12) + glm::vec2(0, 0.425F);
  const float ink =
      std::max({numeral(upright / 0.072F, kHours[static_cast<size_t>(hour)]), track(at, 0.54F, 0.016F, 60),
                track(at - glm::vec2(0, 0.33F), 0.135F, 0.012F, 24)});
  const float age = glm::smoothstep(0.3F, 0.75F, glm::length(at)) * (0.3F + fractal_noise(at * 5.0F, 3, 110));
  const float hairline = line(fractal_noise(at * 2.2F, 3, 111) - 0.62F, 0.003F);
  const glm::vec3 white =
      glm::mix(glm::vec3(0.8F, 0.74F, 0.6F), glm::vec3(0.56F, 0.42F, 0.22F), age) * (1 - 0.3F * hairline);
  return {glm::mix(white, glm::vec3(0.008F), ink), 0, 0.3F};
}

void hand(Carving& top, glm::vec2 at, float turns, float length, float base) {
  const Material blued{{0.015F, 0.035F, 0.2F}, 0.6F, 1};
  at = turned(at, -turns);
  const float from_moon = glm::distance(at, glm::vec2(0, -0.7F * length));
  const float moon = 0.016F + 0.04F * length;
  if (length > 0.2F) top.wire(base, from_moon - moon, 0.01F, blued);
  if (length > 0.2F && from_moon < moon) return;
  top.wire(base, distance_to_segment(at, {0, 0.2F * length}, {0, -length}), 0.005F + 0.018F * (length + at.y),
           blued);
}

// Links hang in an arc from the bow, each turned a quarter to the last.
void chain(Carving& top, glm::vec2 at, const Material& metal) {
  const glm::vec2 from_centre = at - glm::vec2(0.2F, -0.13F);
  const Sector link(from_centre, 44);
  const float out = glm::length(from_centre) - 0.88F + 0.45F * glm::smoothstep(-0.9F, 0.5F, at.y);
  for (const int step : {-1, 0, 1}) {
    const int index = (link.index + step + 44) % 44;
    if (index > 15) continue;
    const glm::vec2 place(link.aside - static_cast<float>(step) * kTurn / 44 * glm::length(from_centre), out);
    const float from_spine = distance_to_segment(place, {-0.035F, 0}, {0.035F, 0});
    if (index % 2 == 0) top.wire(0.02F, from_spine - 0.036F, 0.015F, metal);
    if (index % 2 != 0) top.wire(0.04F, distance_to_segment(place, {-0.06F, 0}, {0.06F, 0}), 0.016F, metal);
  }
}

}  // namespace

Surface pocket_watch(glm::vec2 at) {
  const Material metal = gold(at);
  at = turned(at - glm::vec2(-0.1F, 0.2F), -0.04F);
  const float radius = glm::length(at);
  Carving top;
  chain(top, at, metal);
  top.wire(0.05F, (glm::length((at + glm::vec2(0, 0.985F)) / glm::vec2(1.15F, 1)) - 0.17F), 0.026F, metal);
  top.wire(0.06F, distance_to_segment(at, {0, -0.7F}, {0, -0.83F}), 0.062F, metal);
  top.lay(0.07F, 0.09F + 0.007F * std::cos(at.x * 230), dome(at + glm::vec2(0, 0.925F), {0.105F, 0.07F}),
          metal);
  top.wire(0.06F, radius - 0.68F, 0.09F, metal);
  top.wire(0.135F, std::hypot(Sector(at, 120).aside * 0.8F, radius - 0.69F), 0.018F, metal);
  top.wire(0.125F, radius - kDial - 0.02F, 0.032F, metal);
  if (radius > kDial) return top;

  const glm::vec2 seconds = at - glm::vec2(0, 0.33F);
  top.lay(0.1F, 0.004F, glm::smoothstep(0.15F, 0.165F, glm::length(seconds)) + 0.01F, enamel(at));
  hand(top, seconds, 0.6F, 0.125F, 0.108F);
  hand(top, at, 0.845F, 0.36F, 0.112F);
  hand(top, at, 0.14F, 0.52F, 0.12F);
  top.wire(0.125F, radius, 0.03F, metal);
  return top;
}

}  // namespace sandsweep::examples
