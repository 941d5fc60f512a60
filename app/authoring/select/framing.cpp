#include "app/authoring/select/framing.hpp"

#include <glm/glm.hpp>

namespace sandsweep {
namespace {

bool lies_square(double degrees) { return std::remainder(degrees, 90) == 0; }

}  // namespace

Framing Framing::around(const Rect& box) {
  return {.origin = glm::dvec2(box.left + box.right, box.top + box.bottom) / 2.0,
          .size = {box.width(), box.height()}};
}

glm::dmat2 Framing::turn() const {
  glm::dvec2 axis(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
  if (lies_square(degrees)) axis = glm::round(axis);
  return {axis, {-axis.y, axis.x}};
}

glm::dvec2 Framing::handle(glm::dvec2 which) const { return carry(origin + which * size / 2.0); }

glm::dvec2 Framing::carry(glm::dvec2 point) const { return centre() + turn() * (scale * (point - origin)); }

Rect Framing::bounds() const {
  const glm::dvec2 sides = size * glm::abs(scale);
  const glm::dvec2 reach = (glm::abs(turn()[0]) * sides.x + glm::abs(turn()[1]) * sides.y) / 2.0;
  const glm::ivec2 low(glm::floor(centre() - reach));
  const glm::ivec2 high(glm::ceil(centre() + reach));
  return {low.x, low.y, high.x, high.y};
}

bool Framing::holds(glm::dvec2 point) const {
  return glm::all(glm::lessThanEqual(glm::abs((point - centre()) * turn()), glm::abs(scale) * size / 2.0));
}

Framing Framing::moved(glm::dvec2 by, bool constrained) const {
  if (constrained) {
    const glm::dvec2 reach = glm::abs(by);
    constexpr double kHalfwayToDiagonal = 0.414;
    const glm::dvec2 heading =
        glm::sign(by) * glm::step(kHalfwayToDiagonal * glm::dvec2(reach.y, reach.x), reach);
    by = heading * glm::dot(by, heading) / std::max(glm::dot(heading, heading), 1.0);
  }
  Framing framing = *this;
  framing.shift += glm::round(by);
  return framing;
}

Framing Framing::stretched(glm::dvec2 which, glm::dvec2 to, bool keep_shape, bool about_centre) const {
  const glm::dvec2 anchor = about_centre ? glm::dvec2(0) : -which;
  const glm::dvec2 had = (which - anchor) * size * scale / 2.0;
  const glm::dvec2 wanted = (to - handle(anchor)) * turn();
  Framing framing = *this;
  for (const int axis : {0, 1}) {
    if (keep_shape) {
      framing.scale[axis] *= glm::dot(wanted, had) / glm::dot(had, had);
    } else if (which[axis] != 0) {
      framing.scale[axis] *= wanted[axis] / had[axis];
    }
  }
  framing = framing.settled();
  framing.shift += handle(anchor) - framing.handle(anchor);
  return framing.settled();
}

Framing Framing::turned(double by_degrees, bool in_steps) const {
  Framing framing = *this;
  const double steps = in_steps ? 1.0 / 15 : 10;
  const double total = std::round((degrees + by_degrees) * steps) / steps;
  framing.degrees = std::remainder(in_steps ? std::round(total) : total, 360) + 0.0;
  return framing.settled();
}

Framing Framing::flipped(bool left_and_right) const {
  Framing framing = *this;
  framing.scale[left_and_right ? 0 : 1] *= -1;
  framing.degrees = 0 - degrees;
  return framing;
}

Framing Framing::settled() const {
  Framing framing = *this;
  glm::dvec2 sides = glm::clamp(glm::abs(scale) * size, glm::dvec2(1), kLargestScale * size);
  if (lies_square(degrees)) {
    sides = glm::round(sides);
    const glm::dvec2 half = glm::abs(turn() * sides) / 2.0;
    // Half a texel is rounded toward where it began, so that turning on and on does not walk it away.
    const glm::dvec2 corner = centre() - half;
    const glm::dvec2 lean = 1e-6 * (2.0 * glm::step(shift, glm::dvec2(0)) - 1.0);
    framing.shift = glm::round(corner + lean) + half - origin;
  }
  for (const int axis : {0, 1}) framing.scale[axis] = std::copysign(sides[axis] / size[axis], scale[axis]);
  return framing;
}

}  // namespace sandsweep
