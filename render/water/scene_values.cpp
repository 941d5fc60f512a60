#include "render/water/scene_values.hpp"

#include <numbers>

#include "render/linear_colour.hpp"
#include "render/water/water_depth.hpp"

namespace sandsweep::water {
namespace {

using Vec4f = SceneValues::Vec4f;
using Vec3f = SceneValues::Vec3f;

constexpr double kDegree = std::numbers::pi / 180;

float real(double value) { return static_cast<float>(value); }
Vec3f triple(Vec3 v) { return {real(v.x), real(v.y), real(v.z)}; }
Vec4f four(Vec3 v, double w = 0) { return {real(v.x), real(v.y), real(v.z), real(w)}; }

// Obstacles stand out from the walls: ivory before dark ones, and terracotta before light ones.
Vec3f obstacle_colour_of(const Look& look) {
  const Vec3 ivory{0.82, 0.79, 0.72};
  const Vec3 terracotta{0.78, 0.24, 0.11};
  return triple(ivory +
                (terracotta - ivory) * std::clamp(linear_colour(look.wall_colour)[1] * 5 - 1.5, 0.0, 1.0));
}

void set_camera(SceneValues& values, const Framing& framing, double spacing) {
  const Projection& projection = framing.projection;
  const double middle = framing.depth_of(projection.tank * 0.5);
  const double reach = length(projection.tank) / 2 + 2 * spacing;
  const double nearest = projection.perspective ? std::max(middle - reach, middle / 20) : middle - reach;
  const double span = middle + reach - nearest;
  values.nearest = real(nearest);
  values.span = real(span);
  values.right = triple(projection.right);
  values.up = triple(projection.up);
  values.forward = triple(projection.forward);
  values.pixel = real(framing.pixel);
  values.per_pixel = real(1 / framing.pixel);
  values.lamp = triple(projection.up * 0.68 - projection.right * 0.42 - projection.forward * 0.6);

  const Vec3 aside = projection.right * framing.corner.x + projection.up * framing.corner.y;
  const Vec4f across = four(projection.right * framing.extent.x);
  const Vec4f upward = four(projection.up * framing.extent.y);
  if (projection.perspective) {
    values.to_origin = {Vec4f{}, Vec4f{}, four(projection.eye)};
    values.to_direction = {across, upward, four(projection.forward + aside)};
  } else {
    values.to_origin = {across, upward, four(projection.eye + aside)};
    values.to_direction = {Vec4f{}, Vec4f{}, four(projection.forward)};
  }
  values.onlooker = triple(projection.eye + Vec3{0, length(projection.tank), 0});

  // Each row is direction · (point - eye) + constant.
  const auto set_row = [&](size_t row, Vec3 direction, double constant) {
    const Vec4f terms = four(direction, constant - dot(direction, projection.eye));
    for (size_t column = 0; column < 4; ++column) values.to_clip[column][row] = terms[column];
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
  values.standing = {real(projection.eye.x > 0), real(projection.eye.z > 0),
                     real(projection.eye.x < projection.tank.x), real(projection.eye.z < projection.tank.z)};
}

double bottom_of(const Emitter& emitter) { return emitter.at.y - emitter.radius; }

void set_fixtures(SceneValues& values, const Physics& physics) {
  size_t spheres = 0;
  size_t boxes = 0;
  size_t nozzles = 0;
  const auto within_tank = [&](Vec3 point) {
    return Vec3{std::clamp(point.x, 0.0, physics.tank.x), std::clamp(point.y, 0.0, physics.tank.y),
                std::clamp(point.z, 0.0, physics.tank.z)};
  };
  for (const Obstacle& obstacle : physics.obstacles) {
    if (obstacle.shape == Shape::kSphere) {
      values.spheres.at(spheres++) = four(obstacle.at, obstacle.radius);
      continue;
    }
    const Vec3 low = within_tank(obstacle.at - obstacle.size * 0.5);
    const Vec3 high = within_tank(obstacle.at + obstacle.size * 0.5);

    values.boxes.at(2 * boxes) = four((low + high) * 0.5);
    values.boxes.at(2 * boxes++ + 1) = four((high - low) * 0.5);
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
    values.nozzles.at(2 * nozzles) = four(emitter.at + direction * (0.6 * physics.spacing), radius);
    values.nozzles.at(2 * nozzles++ + 1) = four(direction, 0.5 * radius + 1.4 * physics.spacing);
  }
}

}  // namespace

SceneValues::Vec3f absorption_of(const Look& look) {
  Vec3f absorption = linear_colour(look.colour);
  for (float& channel : absorption) channel = real(-std::log2(std::max(channel, 1e-3F)) / (4 * look.clarity));
  return absorption;
}

Vec3 toward_light(const Look& look) {
  const double level = std::cos(look.light_elevation * kDegree);
  return {level * std::sin(look.light_direction * kDegree), std::sin(look.light_elevation * kDegree),
          -level * std::cos(look.light_direction * kDegree)};
}

std::string FixtureCounts::defines(bool few) const {
  std::string lines;
  if (few && spheres + boxes + nozzles > 0) return lines;
  for (const auto& [name, count] : {std::pair{"SPHERES", spheres}, {"BOXES", boxes}, {"NOZZLES", nozzles}}) {
    if (count < 2) lines.append("#define ").append(name).append(count == 0 ? " 0\n" : " 1\n");
  }
  return lines;
}

Vec4f FixtureCounts::values() const { return {real(spheres), real(boxes), real(nozzles), 0}; }

FixtureCounts count_fixtures(const Parameters& scene) {
  FixtureCounts counts{.nozzles =
                           scene.look.show_nozzles ? static_cast<int>(scene.physics.emitters.size()) : 0};
  for (const Obstacle& obstacle : scene.physics.obstacles)
    ++(obstacle.shape == Shape::kSphere ? counts.spheres : counts.boxes);
  return counts;
}

FixtureCounts count_wet_fixtures(const Parameters& scene) {
  FixtureCounts counts = count_fixtures(scene);
  if (counts.nozzles == 0) return counts;
  const double splashes = 1.25 * greatest_depth(scene.physics);
  for (const Emitter& emitter : scene.physics.emitters)
    counts.nozzles -= bottom_of(emitter) < splashes ? 0 : 1;
  return counts;
}

SceneValues scene_values(const Parameters& scene, const DrawOptions& options, const Framing& framing) {
  constexpr double kTilesInLining = 8;
  const Look& look = scene.look;
  const Vec3 tank = scene.physics.tank;
  const Vec3 light = toward_light(look);
  const double sun_gain = 1 / (0.6 + 0.4 * light.y);
  const double head_on = 1.5 * std::pow((look.refraction - 1) / (look.refraction + 1), 2);
  // The grey room, mirrored in full, would wash out a muddy liquid.
  const double mirroring = 1.7 * look.gloss * (1 - 0.55 * look.cloudiness);
  SceneValues values{.tank = triple(tank),
                     .spacing = real(scene.physics.spacing),
                     .per_tank = triple({1 / tank.x, 1 / tank.y, 1 / tank.z}),
                     .per_spacing = real(1 / scene.physics.spacing),
                     .half_tank = triple(tank * 0.5),
                     .light = triple(light),
                     .sun_gain = real(sun_gain),
                     .rim = real(std::min(0.022 * length(tank), 0.12 * std::min({tank.x, tank.y, tank.z}))),
                     .absorption = absorption_of(look),
                     .scattering = scattering_of(look),
                     .liquid_colour = linear_colour(look.colour),
                     .bending = real(1 / look.refraction),
                     .floor_colour = linear_colour(look.floor_colour),
                     .gloss = real(look.gloss),
                     .wall_colour = linear_colour(look.wall_colour),
                     .ripples = real(look.ripples),
                     .backdrop_colour = linear_colour(look.backdrop),
                     .caustics = real(look.caustics),
                     .obstacle_colour = obstacle_colour_of(look),
                     .trapping = real(1.3 * std::clamp(3 * look.refraction - 3, 0.0, 1.0)),
                     .per_lining = real(1 / (kTilesInLining * look.tile_size)),
                     .unbent = real(1 - std::pow(look.refraction, -2)),
                     .fresnel = {real(mirroring * head_on), real(mirroring * (0.75 - head_on))},
                     .show_backdrop = real(options.backdrop),
                     .least_glow = real(std::min(2 * look.cloudiness, 0.95)),
                     .floor_exposure = {real((0.85 * light.y + 0.15) * sun_gain), 0.62F},
                     .paths = {real(0.6 * scene.physics.spacing), real(1.5 * scene.physics.spacing)},
                     .per_waves = triple(Vec3{0.9, 1.25, 0.06} * (1 / std::sqrt(tank.x * tank.z))),
                     .low_room = linear_colour(look.backdrop),
                     .slope_gain = real(1.6 * look.caustics),
                     .silt_colour = linear_colour(look.silt_colour)};
  for (float& channel : values.low_room) channel = 0.8F * channel + 0.02F;
  set_camera(values, framing, scene.physics.spacing);
  set_fixtures(values, scene.physics);
  values.counts = count_fixtures(scene).values();
  return values;
}

Rect tank_pixels(const SceneValues& values, const Physics& physics, const Framing& framing) {
  const Vec3 margin = Vec3{1, 1, 1} * std::max<double>(values.rim, physics.spacing);
  Rect pixels = framing.pixels_of(Vec3{0, -values.rim, 0} - margin, physics.tank + margin);
  for (size_t i = 0; i < physics.emitters.size(); ++i) {
    const Vec4f& mouth = values.nozzles[2 * i];
    const Vec3 centre{mouth[0], mouth[1], mouth[2]};
    const Vec3 reach = Vec3{1, 1, 1} * std::hypot(mouth[3], values.nozzles[2 * i + 1][3]);
    pixels = pixels.joined(framing.pixels_of(centre - reach, centre + reach));
  }
  return pixels.grown({2, 2});
}

}  // namespace sandsweep::water
