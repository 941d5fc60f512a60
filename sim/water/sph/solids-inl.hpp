// Included once for each of Highway's targets.
#include "sim/water/sph/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
// What walls and obstacles do to particles.
namespace sandsweep::water::HWY_NAMESPACE {

// The nearest point of a surface: how far it is, and the way out of it.
struct Contact {
  Floats distance;
  Floats x, y, z;
};

// The sum of what the surfaces near a particle add to its neighbourhood.
struct BoundaryTerms {
  Floats open;     // The share of the neighbourhood that is not solid.
  Floats4 effect;  // As in ParticleSlice::walls.
};

// Whether any lane may be within `reach` of it. This takes no root, and most water is far from every
// obstacle.
HWY_INLINE bool any_near(const Solid& solid, const Floats4& at, float reach) {
  const auto beyond = [&](Floats along, int axis) HWY_ATTR {
    return not_negative(hn::Abs(along - solid.centre[axis]) - solid.half[axis]);
  };
  const Floats x = beyond(at.x, 0);
  const Floats y = beyond(at.y, 1);
  const Floats z = beyond(at.z, 2);
  const float most_away = 1.001F * (solid.radius + reach);
  return any(x * x + y * y + z * z < most_away * most_away);
}

HWY_INLINE Contact contact_with(const Solid& solid, const Floats4& at) {
  const Floats x = at.x - solid.centre[0];
  const Floats y = at.y - solid.centre[1];
  const Floats z = at.z - solid.centre[2];
  const Floats over_x = magnitude(x) - solid.half[0];
  const Floats over_y = magnitude(y) - solid.half[1];
  const Floats over_z = magnitude(z) - solid.half[2];
  const Floats over = most(over_x, most(over_y, over_z));
  // From inside, the way out is through the nearest face.
  const Choice outside = over > 1e-9F;
  const auto way = [&](Floats beyond) HWY_ATTR {
    return pick(outside, most(beyond, zero()), hn::IfThenElseZero(beyond == over, all(1)));
  };
  const Floats out_x = way(over_x);
  const Floats out_y = way(over_y);
  const Floats out_z = way(over_z);
  const Floats size = hn::Sqrt(out_x * out_x + out_y * out_y + out_z * out_z);
  const Floats scale = 1.0F / size;
  return {pick(outside, size, over) - solid.radius, pick(x < 0.0F, hn::Neg(out_x), out_x) * scale,
          pick(y < 0.0F, hn::Neg(out_y), out_y) * scale, pick(z < 0.0F, hn::Neg(out_z), out_z) * scale};
}

// A surface acts as a mirror image of the particle's own layer: these are the kernels' integrals over that
// sheet. The push is exactly the slope of the density. Any other would feed energy in, and still water would
// boil.
HWY_INLINE void add_surface(const Contact& contact, const Rules& rules, BoundaryTerms& around) {
  const Floats q = least(not_negative(contact.distance) * (2 * rules.per_h), all(1));
  const Floats inside = 1.0F - q * q;
  const Floats gap = 1.0F - q;
  const Floats open = 1.0F - poly6(inside) * inside * rules.wall_density;
  const Floats push = q * poly6(inside) * around.open;
  // Where surfaces meet, each hides a part of the other.
  around.effect = {around.effect.x * open + contact.x * push, around.effect.y * open + contact.y * push,
                   around.effect.z * open + contact.z * push,
                   around.effect.w + gap * gap * (1.0F + 2.0F * q)};
  around.open *= open;
}

HWY_INLINE BoundaryTerms boundary_terms_of(const Floats4& at, const Rules& rules) {
  const auto distance = [&](Floats along, int axis)
                            HWY_ATTR { return least(along, rules.tank[axis] - along); };
  const auto inward = [&](Floats along, int axis)
                          HWY_ATTR { return pick(along < 0.5F * rules.tank[axis], all(1), all(-1)); };
  BoundaryTerms around{all(1), {zero(), zero(), zero(), zero()}};
  add_surface({distance(at.x, 0), inward(at.x, 0), zero(), zero()}, rules, around);
  add_surface({distance(at.y, 1), zero(), inward(at.y, 1), zero()}, rules, around);
  add_surface({distance(at.z, 2), zero(), zero(), inward(at.z, 2)}, rules, around);
  for (int i = 0; i < rules.solid_count; ++i) {
    if (any_near(rules.solids[i], at, rules.h / 2))
      add_surface(contact_with(rules.solids[i], at), rules, around);
  }
  return around;
}

// A wall is a stiffer spring than water, and lets go at the rest density. Over long substeps a thin film
// would rattle on it for ever, so a particle under pressure loses some of its speed to or from the wall.
HWY_INLINE void cushion(const Floats4& wall, Floats pressure, const Rules& rules, Floats4& velocity) {
  const Floats leaving = velocity.x * wall.x + velocity.y * wall.y + velocity.z * wall.z;
  const Floats nearness = wall.x * wall.x + wall.y * wall.y + wall.z * wall.z;
  const Floats root = quick_inverse_root(nearness + rules.wall_give);
  const Floats lost = hn::IfThenElseZero(pressure > 0.0F, leaving * root * root);
  velocity = {velocity.x - wall.x * lost, velocity.y - wall.y * lost, velocity.z - wall.z * lost, velocity.w};
}

// How many times too fast a particle is to stay out of every obstacle. Once in, it might leave by another
// face.
HWY_INLINE Floats overshoot(const Rules& rules, const Floats4& at, const Floats4& velocity) {
  Floats worst = zero();
  for (int i = 0; i < rules.solid_count; ++i) {
    const Contact contact = contact_with(rules.solids[i], at);
    const Floats outward = velocity.x * contact.x + velocity.y * contact.y + velocity.z * contact.z;
    worst = most(worst, outward * -rules.dt / most(contact.distance, all(rules.clearance)));
  }
  return worst;
}

// Spray has no pressure for a surface to answer, so it is stopped outright. The tank has the last word.
HWY_INLINE void keep_clear(const Rules& rules, Floats4& at, Floats4& velocity) {
  Floats obstacles = zero();  // How many it has hit,
  Floats walls = zero();      // and whether a wall.
  for (int i = 0; i < rules.solid_count; ++i) {
    if (!any_near(rules.solids[i], at, rules.clearance)) continue;
    const Contact contact = contact_with(rules.solids[i], at);
    const Floats depth = most(rules.clearance - contact.distance, zero());
    const Floats outward = velocity.x * contact.x + velocity.y * contact.y + velocity.z * contact.z;
    const Floats stopped = hn::IfThenElseZero(depth > 0.0F, least(outward, zero()));
    obstacles += hn::IfThenElseZero(depth > 0.0F, all(1));
    at = {at.x + contact.x * depth, at.y + contact.y * depth, at.z + contact.z * depth, at.w};
    velocity = {velocity.x - contact.x * stopped, velocity.y - contact.y * stopped,
                velocity.z - contact.z * stopped, velocity.w};
  }
  const auto confine = [&](Floats& along, Floats& speed, int axis) HWY_ATTR {
    const Floats inside = least(most(along, all(rules.clearance)), all(rules.tank[axis] - rules.clearance));
    // A speed that only decayed would become denormal, which is slow, and which some hosts flush.
    speed = hn::IfThenElseZero(hn::And(inside == along, hn::Abs(speed) > 1e-9F), speed);
    walls = pick(inside == along, walls, all(1));
    along = inside;
  };
  confine(at.x, velocity.x, 0);
  confine(at.y, velocity.y, 1);
  confine(at.z, velocity.z, 2);
  // In a wedge each surface turns it toward the other, and it would keep a speed that takes it nowhere.
  const Choice wedged = obstacles + walls > 1.0F;
  velocity = {hn::IfThenZeroElse(wedged, velocity.x), hn::IfThenZeroElse(wedged, velocity.y),
              hn::IfThenZeroElse(wedged, velocity.z), velocity.w};
}

}  // namespace sandsweep::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
