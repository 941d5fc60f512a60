#include "sim/sand/contact.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "sim/core/integer_math.hpp"
#include "sim/sand/units.hpp"

namespace sandsweep::sand {
namespace {

// In 1/256 texel.
struct Place {
  int64_t x = 0;
  int64_t y = 0;
};

Place place_of(Point point, Size canvas) {
  return {rounded_quotient(int64_t{point.x} * canvas.width * 256, kCanvasSpan),
          rounded_quotient(int64_t{point.y} * canvas.height * 256, kCanvasSpan)};
}

// Cuts the segment to low <= `cut` <= high. False if none of it is left.
bool clip(Place& from, Place& to, int64_t Place::*cut, int64_t Place::*other, int64_t low, int64_t high) {
  if (std::max(from.*cut, to.*cut) < low || std::min(from.*cut, to.*cut) > high) return false;
  const int64_t run = to.*cut - from.*cut;
  const int64_t rise = to.*other - from.*other;
  for (Place* end : {&from, &to}) {
    const int64_t step = std::clamp(end->*cut, low, high) - end->*cut;
    if (step == 0) continue;
    end->*cut += step;
    end->*other += step * rise / run;
  }
  return true;
}

// In 1/65536 texel, so that the shortest moves still have a precise direction.
int64_t distance(const Place& from, const Place& to) {
  const int64_t square = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
  return square < (int64_t{1} << 44) ? floor_sqrt(square << 16) : floor_sqrt(square) << 8;
}

Rect box_around(const Place& from, const Place& to, int64_t reach) {
  const auto texel = [](int64_t place) { return static_cast<int>(place >> 8); };
  return {texel(std::min(from.x, to.x) - reach), texel(std::min(from.y, to.y) - reach),
          texel(std::max(from.x, to.x) + reach) + 1, texel(std::max(from.y, to.y) + reach) + 1};
}

// The least and most of forward * cos(turn) + side * sin(turn), over every turn and throw.
std::pair<int, int> thrown_range(int forward, int side, const Rules& rules) {
  constexpr int kSteps = 8;
  int least = 0;
  int most = 0;
  for (int step = -kSteps; step <= kSteps; ++step) {
    const int turn = rules.theta * step / kSteps;
    const int turned = (forward * cosine(turn) + side * sine(turn)) / 4096;
    const int thrown = turned * (kLeastThrow + rules.throw_spread) / 256;
    least = std::min(least, thrown);
    most = std::max(most, thrown);
  }
  return {least, most};
}

// A pick that is dragged only scratches.
int radius_of(const Rules& rules) {
  return rules.excavates && rules.tool == DigTool::kPick ? std::max(rules.radius / 5, 256) : rules.radius;
}

std::array<Wave, 4> furrows_of(uint32_t key, Size canvas) {
  // Their headings differ, so that along any stroke they run at different rates.
  constexpr std::array<Wave, 4> kTypical{{{20, 330, 290}, {96, 60, -420}, {160, 400, 160}, {250, -390, 330}}};
  std::array<Wave, 4> waves{};
  for (size_t i = 0; i < waves.size(); ++i) {
    const uint32_t dice = mix32(key + static_cast<uint32_t>(i));
    const auto varied = [&](int typical, int shift) {
      return typical * static_cast<int>(48 + (dice >> shift & 31)) / 64;
    };
    const auto by_texel = [&](int rate) { return rate * kReferenceSide / canvas.shorter() & 0xFFFF; };
    waves[i] = {varied(kTypical[i].by_side, 0), by_texel(varied(kTypical[i].by_x, 5)),
                by_texel(varied(kTypical[i].by_y, 10)), static_cast<int>(dice >> 16)};
  }
  return waves;
}

}  // namespace

Rect swept_box(const Sweep& sweep, const Rules& rules) {
  constexpr int kRoundingSlack = 2 * 256;
  return box_around(place_of(sweep.from, rules.canvas), place_of(sweep.to, rules.canvas),
                    radius_of(rules) + kRoundingSlack);
}

std::optional<Contact> make_contact(const Sweep& sweep, const Rules& rules) {
  Place from = place_of(sweep.from, rules.canvas);
  Place to = place_of(sweep.to, rules.canvas);
  const int64_t travelled = distance(from, to);
  const bool blows = rules.excavates && rules.tool == DigTool::kBlower;
  if ((travelled == 0 && !blows) || sweep.pressure == 0) return std::nullopt;
  const Place move{to.x - from.x, to.y - from.y};
  const auto heading = [&](int64_t size) {
    if (travelled == 0) return Point{static_cast<int>(size), 0};
    return Point{static_cast<int>(rounded_quotient(move.x * 256 * size, travelled)),
                 static_cast<int>(rounded_quotient(move.y * 256 * size, travelled))};
  };

  const int radius = radius_of(rules);
  const int64_t reach = radius + rules.halo;
  if (!clip(from, to, &Place::x, &Place::y, -reach, rules.canvas.width * int64_t{256} + reach) ||
      !clip(from, to, &Place::y, &Place::x, -reach, rules.canvas.height * int64_t{256} + reach)) {
    return std::nullopt;
  }

  Contact contact;
  contact.box = box_around(from, to, reach).clipped(Rect::of(rules.canvas));
  if (contact.box.empty()) return std::nullopt;

  contact.origin = {static_cast<int>(rounded_quotient(from.x, 16)),
                    static_cast<int>(rounded_quotient(from.y, 16))};
  // The shift keeps the axis between 2^12 and 2^13: precise, yet its products fit 32 bits.
  contact.shift = static_cast<int>(std::bit_width(static_cast<unsigned>(radius))) - 6;
  contact.axis = heading(rounded_quotient(int64_t{kBrushRadius} << (contact.shift + 4), radius));
  contact.length = static_cast<int>(rounded_quotient(distance(from, to) * (kBrushRadius / 256), radius));
  contact.bite = rules.bite * sweep.pressure / kFullPressure;
  contact.bristle_key = mix32(mix32(rules.seed) + sweep.stroke);

  contact.halo = static_cast<int>(reach * 1024 / radius);
  contact.halo_gain = (kBrushedTicks << 17) / ((contact.halo * contact.halo - 1024 * 1024) >> 8);

  contact.throw_spread = rules.throw_spread;
  if (rules.excavates) contact.furrows = furrows_of(contact.bristle_key, rules.canvas);
  if (blows) {
    contact.grip = 256;
    contact.velocity = heading(rules.blower_speed);
    contact.thrown = {-rules.blower_speed, -rules.blower_speed, rules.blower_speed, rules.blower_speed};
    return contact;
  }

  // A shorter move than the last is taken as the same speed for part of the tick. Otherwise the remnant
  // of a stroke's last tick would brake the sand, and the throw would depend on where the ticks fall.
  const int64_t pace = std::max(travelled, distance({}, place_of(sweep.last_move, rules.canvas)));
  contact.grip = static_cast<int>(rounded_quotient(travelled * 256, pace));
  const int64_t speed =
      std::clamp<int64_t>(pace >> (16 - rules.velocity_bits), rules.slowest_launch, rules.fastest_launch);
  contact.velocity = heading(speed);
  contact.flick = heading(std::max<int64_t>(rules.flick_speed - speed / 2, 0));
  // In model 2 all of a slow brush shoves its sand ahead, which builds the bow heap.
  if (rules.excavates) {
    contact.velocity = heading(speed + std::max<int64_t>(rules.flick_speed * 3 / 4 - speed / 4, 0));
    contact.loose_grip = contact.grip + (256 - contact.grip) * 7 / 16;
    contact.flick = {};
  }
  const Point fastest{contact.velocity.x + contact.flick.x, contact.velocity.y + contact.flick.y};
  VelocityRange& thrown = contact.thrown;
  std::tie(thrown.min_x, thrown.max_x) = thrown_range(fastest.x, fastest.y, rules);
  std::tie(thrown.min_y, thrown.max_y) = thrown_range(fastest.y, fastest.x, rules);
  return contact;
}

std::optional<Tap> make_tap(const Sweep& sweep, const Rules& rules) {
  if (!rules.excavates || rules.tool != DigTool::kPick || !sweep.lands || sweep.pressure == 0)
    return std::nullopt;
  const Place centre = place_of(sweep.from, rules.canvas);
  // However small the pick, the piece under it breaks.
  const int radius = std::max(rules.radius / 16, rules.piece_width);
  const int reach = radius + rules.piece_width;
  const Rect box = box_around(centre, centre, int64_t{16} * reach).clipped(Rect::of(rules.canvas));
  if (box.empty()) return std::nullopt;
  return Tap{.box = box,
             .centre = {static_cast<int>(centre.x >> 4), static_cast<int>(centre.y >> 4)},
             .radius = radius,
             .depth = rules.bite * sweep.pressure / kFullPressure,
             .piece_width = rules.piece_width,
             .key = mix32(rules.seed + 0x51ED270BU),
             .speed = rules.blower_speed * 3 / 4,
             .reach = reach};
}

}  // namespace sandsweep::sand
