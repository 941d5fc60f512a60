#include "render/water/sheet/sprites.hpp"

#include <numbers>

#include "sim/water/cost.hpp"
#include "sim/water/sph/nozzle.hpp"
#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {
namespace {

using sand::Dice;
using sand::Place;

// As marks.frag has them.
constexpr double kWidestRing = 200;
constexpr double kWakeHalfWidth = 14;
constexpr size_t kRoomForNozzles = 4 * (kMaxFixtures + 1);

// A ring at one tick.
struct Ripple {
  Ripple(const Traces::Ring& ring, int64_t tick) {
    const double age = std::min(static_cast<double>(tick - ring.tick) / Traces::kRingTicks, 1.0);
    // In the steps that the shader is told of, so that the crests keep their spacing.
    reach = std::round((0.1 + 0.9 * age * (1.25 - 0.25 * age)) * 255) / 255;
    strength = ring.strength / 255.0 * (1 - age) * (1 - age);
  }

  double reach;  // As a share of the widest.
  double strength;
};

Place heading_at(double turns) {
  return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

}  // namespace

SheetSprites::SheetSprites(const Frame& frame, const SheetMaps& maps, const DrawOptions& options,
                           gl::RectBatch& rects)
    : frame_(frame),
      maps_(maps),
      quads_(canvas_of(frame.scene.physics.tank), options, rects),
      scale_(quads_.extent().x / frame.scene.physics.tank.x),
      room_(options.quality == Quality::kLow ? kMost / 2 : kMost) {}

Place SheetSprites::place_of(Traces::Spot spot) const {
  return Place{1.0 * spot.x / Traces::kSpotSpan, 1.0 * spot.z / Traces::kSpotSpan} * quads_.extent();
}

void SheetSprites::add(Kind kind, Place middle, Place along, Place across, double alpha, double extra) {
  if (room_ == 0) return;
  --room_;
  const auto byte = [](double share) {
    return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
  };
  quads_.add(middle, along, across, (static_cast<int>(kind) | byte(alpha) << 4 | byte(extra) << 12) << 2);
}

void SheetSprites::add_disc(Kind kind, Place middle, double radius, double alpha, double extra) {
  add(kind, middle, {0, radius}, {radius, 0}, alpha, extra);
}

void SheetSprites::add_streak(Place middle, Place travel, double radius, double alpha) {
  const Place way = (travel + Place{1e-6, 0}).unit();
  add(Kind::kDrop, middle, way * (radius + std::min(travel.length(), 3 * radius)), way.sideways() * radius,
      alpha);
}

// The two lines that touch both rings.
void SheetSprites::add_wake(const Traces::Ring& from, const Traces::Ring& to) {
  const Ripple older(from, frame_.tick);
  const Ripple newer(to, frame_.tick);
  const Place path = place_of(to.at) - place_of(from.at);
  // Rings that outrun the finger leave none.
  const double sine = kWidestRing * (older.reach - newer.reach) / (path.length() + 1e-9);
  if (sine > 0.9) return;
  for (const double side : {-1.0, 1.0}) {
    const Place outward = path.unit() * sine + path.unit().sideways() * (side * std::sqrt(1 - sine * sine));
    const Place start = place_of(from.at) + outward * (kWidestRing * older.reach - kWakeHalfWidth);
    const Place end = place_of(to.at) + outward * (kWidestRing * newer.reach - kWakeHalfWidth);
    const double turns = std::atan2(outward.y, outward.x) / (2 * std::numbers::pi);
    add(Kind::kWake, (start + end) * 0.5, (end - start) * 0.5, outward * kWakeHalfWidth, older.strength,
        turns - std::floor(turns));
  }
}

void SheetSprites::add_marks() {
  const auto& rings = frame_.traces->rings;
  for (size_t index = 0; index < rings.size(); ++index) {
    const Traces::Ring& ring = rings[index];
    const Ripple ripple(ring, frame_.tick);
    if (ripple.strength == 0) continue;
    moving_ = true;
    // Inside a wake, most of each ring cancels with its neighbours.
    add_disc(Kind::kRing, place_of(ring.at), kWidestRing * ripple.reach,
             ripple.strength * (ring.joined ? 0.65 : 1), ripple.reach);
    const Traces::Ring& before = rings[(index + rings.size() - 1) % rings.size()];
    if (ring.joined && before.tick < ring.tick) add_wake(before, ring);
  }
  const Physics& physics = frame_.scene.physics;
  if (frame_.traces->finger && physics.control == Control::kStir)
    add_disc(Kind::kDent, place_of(*frame_.traces->finger), 0.9 * finger_radius(physics) * scale_, 1);
}

void SheetSprites::add_fixtures() {
  const Physics& physics = frame_.scene.physics;
  for (const Drain& drain : physics.drains)
    add_disc(Kind::kDrain, place_of(drain.at), drain.radius * scale_, 1);
  for (const Obstacle& obstacle : physics.obstacles) {
    const bool ball = obstacle.shape == Shape::kSphere;
    const Vec3 half = ball ? Vec3{1, 1, 1} * obstacle.radius : obstacle.size * 0.5;
    add(ball ? Kind::kBall : Kind::kBlock, place_of(obstacle.at), {0, half.z * scale_}, {half.x * scale_, 0},
        1);
  }
}

// Drops that fly out from where the stream lands. Each is born again and again, with new dice.
void SheetSprites::add_splash(const Stream& stream) {
  constexpr int kLife = 14;
  const Vec3 landing = Traces::landing_of(stream, frame_.scene.physics, frame_.particles.size());
  if (stream.mouth.y <= landing.y) return;
  const double speed = length(stream.velocity);
  const Place onward = place_of(stream.velocity * (0.5 / speed)) * (1 / scale_);
  const auto count = static_cast<int>(frame_.scene.look.foam * std::min(speed, 2.0) * 90);
  for (int drop = 0; drop < count; ++drop) {
    const int64_t clock = frame_.tick + drop;
    Dice dice(static_cast<uint32_t>(clock / kLife) * 1009 + static_cast<uint32_t>(drop));
    const double age = static_cast<double>(clock % kLife + 1) / kLife;
    const Place way = heading_at(dice.roll()) + onward;
    const double pace = dice.roll();
    const Place flight = way * ((0.3 + pace * pace) * speed * 0.045 * scale_);
    const double size = dice.roll();
    add_streak(place_of(landing) + way * (stream.radius * scale_) + flight * (age * (2 - age)),
               flight * (0.08 * (1 - age)), 1 + 2.2 * size * size, 1.2 - age * age);
  }
}

void SheetSprites::add_spray() {
  const double foam = frame_.scene.look.foam;
  if (foam == 0) return;
  const Physics& physics = frame_.scene.physics;
  const Particles& particles = frame_.particles;
  const double spacing = physics.spacing * scale_;
  // Some of the room is kept for the splashes.
  const size_t kept = frame_.traces->streams.empty() ? kRoomForNozzles : room_ / 3;
  for (size_t i = 0; i < std::min(particles.size(), frame_.traces->riders.size()) && room_ > kept; ++i) {
    const Traces::Rider& rider = frame_.traces->riders[i];
    if (rider.froth == 0) continue;
    Dice dice(rider.salt);
    const double lot = dice.roll();
    const double aside = dice.either_way();
    const Place at =
        place_of(Vec3{particles.x[i], 0, particles.z[i]}) + Place{aside, dice.either_way()} * (0.6 * spacing);
    const double size = dice.roll();
    const float depth = maps_.depth_at(static_cast<float>(at.x / quads_.extent().x),
                                       static_cast<float>(at.y / quads_.extent().y));
    if (particles.y[i] > depth + 1.5 * physics.spacing) {
      add_streak(at, place_of(Vec3{particles.vx[i], 0, particles.vz[i]}) * 0.004, 1.5 + 2.5 * size,
                 foam + 0.3);
    } else if (const double left = 1.0 * rider.froth / Traces::kFrothTicks;
               lot < foam * left && depth > 0.2 * physics.spacing) {
      // One bursts as its lot comes up.
      add_disc(Kind::kBubble, at, 1.8 + 4.5 * size * size * size, 3 * (1.1 - left));
    }
  }
  for (const Stream& stream : frame_.traces->streams) {
    if (room_ > kRoomForNozzles) add_splash(stream);
  }
}

void SheetSprites::add_nozzle(const Stream& stream) {
  const double radius = stream.radius * scale_;
  const Place level = place_of(stream.velocity) * (1 / (scale_ * length(stream.velocity)));
  const Place way = (level + Place{0, 1e-6}).unit();
  const double half = radius * (1 + 1.6 * level.length());
  add(Kind::kNozzle, place_of(stream.mouth) - way * (half - 0.6 * radius), way * half,
      way.sideways() * (1.25 * radius), 1);
}

void SheetSprites::add_nozzles() {
  const Physics& physics = frame_.scene.physics;
  room_ += kRoomForNozzles;
  for (const Stream& stream : frame_.traces->streams) {
    const Vec3 landing = Traces::landing_of(stream, physics, frame_.particles.size());
    if (stream.mouth.y <= landing.y) continue;
    const double radius = stream.radius * scale_;
    const Place fall = place_of(landing) - place_of(stream.mouth);
    const Place way = (fall + Place{0, 1e-6}).unit();
    add(Kind::kStream, place_of(stream.mouth) + fall * 0.5, way * (fall.length() / 2 + radius),
        way.sideways() * (1.3 * radius), 1, static_cast<double>(frame_.tick % 16) / 16);
  }
  if (!frame_.scene.look.show_nozzles) return;
  for (const Emitter& emitter : physics.emitters) add_nozzle(stream_of(emitter));
  // The hand's comes last.
  if (physics.control == Control::kJet && frame_.traces->finger && !frame_.traces->streams.empty())
    add_nozzle(frame_.traces->streams.back());
}

}  // namespace sandsweep::water
