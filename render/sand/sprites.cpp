#include "render/sand/sprites.hpp"

namespace sandsweep::sand {
namespace {

constexpr int kLongestFlight = 18;
constexpr double kFastestThrow = 14;

Dice dice_of(const Trail::Mark& mark, int salt) {
  return Dice(static_cast<uint32_t>(mark.tick * 1024 + salt) + mix32(static_cast<uint32_t>(mark.to.x)));
}

// Such a mark throws sand every way, and not ahead.
bool bursts(const Trail::Mark& mark) {
  return mark.tool == DigTool::kBlower || (mark.tool == DigTool::kPick && mark.lands);
}

}  // namespace

Sprites::Sprites(const Trail& trail, int64_t tick, Size canvas, const DrawOptions& options,
                 const Light& light, gl::RectBatch& rects)
    : trail_(trail),
      tick_(tick),
      dense_dust_(options.quality == Quality::kHigh),
      quads_(canvas, options, rects),
      shadow_(Place{light.toward[0], light.toward[1]} * (-1 / std::max(light.toward[2], 0.4F))),
      anchor_scale_{128 / quads_.extent().x, 128 / quads_.extent().y} {}

Place Sprites::place_of(Point point) const {
  return Place{point.x * quads_.extent().x, point.y * quads_.extent().y} * (1.0 / kCanvasSpan);
}

int Sprites::anchor_at(Place place) const {
  const Place step = place * anchor_scale_;
  return std::clamp(static_cast<int>(step.x), 0, 127) | std::clamp(static_cast<int>(step.y), 0, 127) << 7;
}

// A job holds the corner in 2 bits, the kind in 2, the alpha in 6 and the anchor in 14.
inline void Sprites::add(Kind kind, Place middle, Place along, Place across, int alpha, int anchor) {
  if (alpha > 0)
    quads_.add(middle, along, across, static_cast<int>(kind) << 2 | std::min(alpha, 63) << 4 | anchor << 10);
}

void Sprites::add_grains(double amount, bool with_shadows) {
  size_t flying = 0;
  for (size_t index = 0; index < trail_.marks.size(); ++index) {
    const Trail::Mark& mark = trail_.newest(index);
    if (tick_ - mark.tick >= kLongestFlight) break;
    const Place from = place_of(mark.from);
    const Place move = place_of(mark.to) - from;
    const double speed = std::min(move.length(), kFastestThrow);
    const Place heading = bursts(mark) ? Place() : move.unit();
    const bool strikes = mark.tool == DigTool::kPick && mark.lands;
    const double rim = radius_of(mark) * (bursts(mark) ? 0.4 : 0.85);
    const double outward = bursts(mark) ? 5 : 1 + 0.45 * speed;
    const auto count = static_cast<int>(std::ceil(amount * (strikes ? 240 : 8 + 3 * speed)));
    for (int grain = 0; grain < count && flying < kMostGrains; ++grain) {
      Dice dice = dice_of(mark, grain);
      const double flight = 7 + (kLongestFlight - 7) * dice.roll();
      const double age = static_cast<double>(tick_ - mark.tick) + dice.roll();
      if (age >= flight) continue;
      ++flying;
      const Place way = (heading * 0.8 + Place{dice.either_way(), dice.either_way()}).unit();
      const Place start = from + move * dice.roll() + way * rim;
      const double vigour = 0.5 + dice.roll();
      const Place launch = (heading * (0.9 * speed) + way * outward) * vigour;
      const double gone = coasted(age, 14);
      const double height = 0.16 * vigour * age * (flight - age);
      const double chance = dice.roll();
      const double size = (0.55 + (strikes ? 1.6 : 0.55) * chance * chance * chance) * (1 + 0.012 * height);
      // It is blurred by its own speed.
      const Place forward = launch.unit();
      const Place along = forward * size + launch * (0.07 * (1 - gone) * (1 - gone));
      const Place across = forward.sideways() * size;
      const int alpha = static_cast<int>(std::min((flight - age) * 6, 15.0)) << 2 | (grain & 3);
      const Place travel = launch * (14 * gone);
      const int anchor = anchor_at(start + travel * 0.45);
      if (with_shadows) add(Kind::kShadow, start + travel + shadow_ * height, along, across, alpha, anchor);
      add(Kind::kGrain, start + travel, along, across, alpha, anchor);
    }
    quads_.cover();
  }
}

void Sprites::add_dust(double amount) {
  // Puffs are large, so each costs many pixels.
  const int period = dense_dust_ ? 3 : 6;
  for (size_t index = 0; index < trail_.marks.size() && amount > 0; ++index) {
    const Trail::Mark& mark = trail_.newest(index);
    const auto age = static_cast<double>(tick_ - mark.tick);
    if (age >= Trail::kDustTicks) break;
    const bool strikes = mark.tool == DigTool::kPick && mark.lands;
    if (mark.tick % period != 0 && !strikes) continue;
    Dice dice = dice_of(mark, 1023);
    const Place move = place_of(mark.to) - place_of(mark.from);
    const double speed = std::min(move.length(), kFastestThrow);
    const Place heading = (move + Place{dice.either_way(), dice.either_way()} * 0.5).unit();
    const double radius = std::min(radius_of(mark), 28.0);
    const Place side = heading.sideways() * (mark.tick / period % 2 == 0 ? 1 : -1);
    const Place start = place_of(mark.to) + side * (strikes ? 0 : 0.45 * radius);
    const Place drift =
        Place{0.45, -0.25} * age + (heading * (4.5 * speed) + side * radius) * coasted(age, 14);
    const double size = radius * (0.75 + 0.85 * coasted(age, 12));
    const double left = 1 - age / Trail::kDustTicks;
    const double strength = (bursts(mark) ? 1 : 0.4 + 0.6 * speed / kFastestThrow) * (period + 2) / 8;
    // It curls as it slows.
    const Place along = (heading + side * (0.012 * age)).unit();
    add(Kind::kDust, start + drift, along * (size + 1.8 * speed), along.sideways() * size,
        static_cast<int>(80 * strength * left * std::min((age + 1) / 4, 1.0)),
        anchor_at(place_of(mark.to) + side * (1.1 * radius_of(mark))));
    quads_.cover();
  }
}

void Sprites::add_tool(double shape, bool shadow) {
  constexpr int kLeanTicks = 16;
  constexpr int kLiftTicks = 9;
  const Trail::Mark& hand = trail_.hand;
  const double lifted = trail_.held ? 0 : static_cast<double>(tick_ - trail_.newest(0).tick) / kLiftTicks;
  if (lifted >= 1) return;
  // The handle leads, and the tip trails.
  Place lately;
  Point joint = hand.to;
  for (size_t index = 0; index < trail_.marks.size(); ++index) {
    const Trail::Mark& mark = trail_.newest(index);
    const int64_t age = tick_ - mark.tick;
    if (age >= kLeanTicks) break;
    if (mark.to != joint) continue;
    lately = lately + (place_of(mark.to) - place_of(mark.from)) * static_cast<double>(kLeanTicks - age);
    joint = mark.from;
    if (mark.lands) break;
  }
  const Place handle = (Place{0.5, 0.87} + lately * (0.62 / (lately.length() + 250))).unit();
  const double half_width = kToolWidth / 2 * radius_of(hand) * (1 + 0.12 * lifted);
  // The tip is in the middle of the square at the picture's top.
  const Place axis = handle * (half_width * shape) + shadow_ * (shadow ? 0.17 * half_width * shape : 0);
  const Place tip = place_of(hand.to) + shadow_ * (shadow ? half_width * (0.05 + 0.4 * lifted) : 0);
  add(Kind::kTool, tip + axis * std::max(1 - 1 / shape, 0.0), axis, handle.sideways() * half_width,
      static_cast<int>(63 * (1 - lifted * lifted)), shadow ? 1 : 0);
  quads_.cover();
}

}  // namespace sandsweep::sand
