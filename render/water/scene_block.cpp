#include "render/water/scene_block.hpp"

#include <numbers>

#include "render/water/water_depth.hpp"

namespace sandsweep::water {
namespace {

using Vec4f = SceneBlock::Vec4f;
using Vec3f = SceneBlock::Vec3f;

constexpr double kDegree = std::numbers::pi / 180;

float real(double value) { return static_cast<float>(value); }
Vec3f triple(Vec3 v) { return {real(v.x), real(v.y), real(v.z)}; }
Vec4f four(Vec3 v, double w = 0) { return {real(v.x), real(v.y), real(v.z), real(w)}; }

// A gamma of 2 costs the shader one square root to undo.
Vec3f linear(Colour colour) {
  const auto channel = [](int value) { return real(value * value) / (255 * 255); };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

Vec3f absorption_of(const Look& look) {
  Vec3f absorption = linear(look.colour);
  for (float& channel : absorption) channel = real(-std::log2(std::max(channel, 1e-3F)) / look.clarity);
  return absorption;
}

Vec3 toward_light(const Look& look) {
  const double level = std::cos(look.light_elevation * kDegree);
  return {level * std::sin(look.light_direction * kDegree), std::sin(look.light_elevation * kDegree),
          -level * std::cos(look.light_direction * kDegree)};
}

void set_camera(SceneBlock& block, const Framing& framing, double spacing) {
  const Projection& projection = framing.projection;
  const double middle = framing.depth_of(projection.tank * 0.5);
  const double reach = length(projection.tank) / 2 + 2 * spacing;
  const double nearest = projection.perspective ? std::max(middle - reach, middle / 20) : middle - reach;
  const double span = middle + reach - nearest;
  block.nearest = real(nearest);
  block.span = real(span);
  block.right = triple(projection.right);
  block.up = triple(projection.up);
  block.forward = triple(projection.forward);
  block.pixel = real(framing.pixel);

  const Vec3 aside = projection.right * framing.corner.x + projection.up * framing.corner.y;
  const Vec4f across = four(projection.right * framing.extent.x);
  const Vec4f upward = four(projection.up * framing.extent.y);
  if (projection.perspective) {
    block.to_origin = {Vec4f{}, Vec4f{}, four(projection.eye)};
    block.to_direction = {across, upward, four(projection.forward + aside)};
  } else {
    block.to_origin = {across, upward, four(projection.eye + aside)};
    block.to_direction = {Vec4f{}, Vec4f{}, four(projection.forward)};
  }
  block.onlooker =
      triple(projection.perspective ? projection.eye : projection.eye + Vec3{0, length(projection.tank), 0});

  // Each row is direction · (point - eye) + constant.
  const auto set_row = [&](size_t row, Vec3 direction, double constant) {
    const Vec4f values = four(direction, constant - dot(direction, projection.eye));
    for (size_t column = 0; column < 4; ++column) block.to_clip[column][row] = values[column];
  };
  const Vec3 w = projection.perspective ? projection.forward : Vec3{};
  const double w_constant = projection.perspective ? 0 : 1;
  const double x_shift = 2 * framing.corner.x / framing.extent.x + 1;
  const double y_shift = 2 * framing.corner.y / framing.extent.y + 1;
  set_row(0, projection.right * (2 / framing.extent.x) - w * x_shift, -w_constant * x_shift);
  set_row(1, projection.up * (2 / framing.extent.y) - w * y_shift, -w_constant * y_shift);
  if (projection.perspective) {
    set_row(2, projection.forward * (2 * nearest / span + 1), -2 * nearest * (nearest + span) / span);
  } else {
    set_row(2, projection.forward * (2 / span), -2 * nearest / span - 1);
  }
  set_row(3, w, w_constant);

  // A wall stands if the camera sees its inner face.
  block.standing = {real(projection.eye.x > 0), real(projection.eye.z > 0),
                    real(projection.eye.x < projection.tank.x), real(projection.eye.z < projection.tank.z)};
}

double bottom_of(const Emitter& emitter) { return emitter.at.y - emitter.radius; }

void set_fixtures(SceneBlock& block, const Physics& physics) {
  size_t spheres = 0;
  size_t boxes = 0;
  size_t nozzles = 0;
  const auto within_tank = [&](Vec3 point) {
    return Vec3{std::clamp(point.x, 0.0, physics.tank.x), std::clamp(point.y, 0.0, physics.tank.y),
                std::clamp(point.z, 0.0, physics.tank.z)};
  };
  for (const Obstacle& obstacle : physics.obstacles) {
    if (obstacle.shape == Shape::kSphere) {
      block.spheres.at(spheres++) = four(obstacle.at, obstacle.radius);
      continue;
    }
    const Vec3 low = within_tank(obstacle.at - obstacle.size * 0.5);
    const Vec3 high = within_tank(obstacle.at + obstacle.size * 0.5);

    block.boxes.at(2 * boxes) = four((low + high) * 0.5);
    block.boxes.at(2 * boxes++ + 1) = four((high - low) * 0.5);
  }
  std::vector<Emitter> emitters = physics.emitters;
  std::sort(emitters.begin(), emitters.end(),
            [](const Emitter& a, const Emitter& b) { return bottom_of(a) < bottom_of(b); });
  for (const Emitter& emitter : emitters) {
    const double level = std::cos(emitter.pitch * kDegree);
    const Vec3 direction{level * std::cos(emitter.heading * kDegree), std::sin(emitter.pitch * kDegree),
                         level * std::sin(emitter.heading * kDegree)};
    // Wide and long enough to hide the particles as they appear.
    const double radius = std::max(emitter.radius, 0.5 * physics.spacing) + 0.2 * physics.spacing;
    block.nozzles.at(2 * nozzles) = four(emitter.at + direction * (0.6 * physics.spacing), radius);
    block.nozzles.at(2 * nozzles++ + 1) = four(direction, 0.5 * radius + 1.4 * physics.spacing);
  }
  block.sphere_count = static_cast<int>(spheres);
  block.box_count = static_cast<int>(boxes);
}

}  // namespace

FixtureCounts count_fixtures(const Physics& physics) {
  FixtureCounts counts{.nozzles = static_cast<int>(physics.emitters.size())};
  for (const Obstacle& obstacle : physics.obstacles)
    ++(obstacle.shape == Shape::kSphere ? counts.spheres : counts.boxes);
  const double splashes = 1.25 * greatest_depth(physics);
  for (const Emitter& emitter : physics.emitters) counts.low_nozzles += bottom_of(emitter) < splashes ? 1 : 0;
  return counts;
}

SceneBlock scene_block(const Parameters& scene, const DrawOptions& options, const Framing& framing,
                       int64_t tick) {
  const Look& look = scene.look;
  const Vec3 tank = scene.physics.tank;
  const auto lap = [&](int64_t ticks) {
    return real(static_cast<double>(tick % ticks) / static_cast<double>(ticks));
  };
  SceneBlock block{.tank = triple(tank),
                   .spacing = real(scene.physics.spacing),
                   .light = triple(toward_light(look)),
                   .rim = real(std::min(0.022 * length(tank), 0.12 * std::min({tank.x, tank.y, tank.z}))),
                   .absorption = absorption_of(look),
                   .scattering = real(look.cloudiness * (1 + 7 * look.cloudiness) / look.clarity),
                   .liquid_colour = linear(look.colour),
                   .refraction = real(look.refraction),
                   .floor_colour = linear(look.floor_colour),
                   .gloss = real(look.gloss),
                   .wall_colour = linear(look.wall_colour),
                   .ripples = real(look.ripples),
                   .backdrop_colour = linear(look.backdrop),
                   .caustics = real(look.caustics),
                   .tile_size = real(look.tile_size),
                   .drift = {lap(310), lap(470)},
                   .show_backdrop = real(options.backdrop),
                   .show_prizes = real(options.prizes)};
  set_camera(block, framing, scene.physics.spacing);
  set_fixtures(block, scene.physics);
  return block;
}

}  // namespace sandsweep::water
