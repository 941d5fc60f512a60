#pragma once

#include <array>

#include "render/gl/program.hpp"
#include "render/water/framing.hpp"

namespace sandsweep::water {

// The uniforms of shaders/water/values.glsl, which explains each.
struct SceneValues {
  using Vec2f = std::array<float, 2>;
  using Vec3f = std::array<float, 3>;
  using Vec4f = std::array<float, 4>;

  void give_to(const gl::Program& program) const {
    program.use({to_clip[0].data(), sizeof *this / sizeof(float)});
  }

  std::array<Vec4f, 4> to_clip;
  std::array<Vec4f, 3> to_origin;
  std::array<Vec4f, 3> to_direction;
  Vec4f standing;
  Vec3f tank;
  float spacing;
  Vec3f per_tank;
  float per_spacing;
  Vec3f half_tank;
  float per_pixel;
  Vec3f right;
  float nearest;
  Vec3f up;
  float span;
  Vec3f forward;
  float pixel;
  Vec3f light;
  float sun_gain;
  Vec3f lamp;
  float rim;
  Vec3f absorption;
  float scattering;
  Vec3f liquid_colour;
  float bending;
  Vec3f floor_colour;
  float gloss;
  Vec3f wall_colour;
  float ripples;
  Vec3f backdrop_colour;
  float caustics;
  Vec3f obstacle_colour;
  float trapping;
  Vec3f onlooker;
  float per_lining;
  Vec2f drift;
  float unbent;
  float per_meniscus;
  Vec2f fresnel;
  float show_backdrop;
  float least_glow;
  Vec4f to_thickness;
  Vec4f to_layer;
  Vec4f to_prizes;
  Vec2f detail;
  Vec2f layer_texel;
  Vec2f small_texel;
  Vec2f most_shift;
  Vec2f floor_exposure;
  Vec2f paths;
  Vec3f per_waves;
  float per_shift;
  Vec3f low_room;
  float slope_gain;
  Vec4f counts;
  std::array<Vec4f, kMaxFixtures> spheres;
  std::array<Vec4f, 2 * kMaxFixtures> boxes;
  std::array<Vec4f, 2 * kMaxFixtures> nozzles;
  Vec3f silt_colour;
  float padding;
};

// How many of each a shader must trace.
struct FixtureCounts {
  int spheres = 0;
  int boxes = 0;
  int nozzles = 0;

  // For shaders/water/fixtures.glsl.
  // With `few`, only a tank that has none at all gets a program of its own.
  [[nodiscard]] std::string defines(bool few) const;
  [[nodiscard]] SceneValues::Vec4f values() const;
};

FixtureCounts count_fixtures(const Parameters& scene);
// Without the nozzles that the water never covers, which come last in the values.
FixtureCounts count_wet_fixtures(const Parameters& scene);

// In the tank's axes.
Vec3 toward_light(const Look& look);
// For each metre, as a power of 1/16.
SceneValues::Vec3f absorption_of(const Look& look);
// For each metre, as a power of 1/2.
inline float scattering_of(const Look& look) {
  return static_cast<float>(look.cloudiness * (1 + 7 * look.cloudiness) / look.clarity);
}

// All that the scene and the camera settle. What depends on a texture or on the tick is left 0.
SceneValues scene_values(const Parameters& scene, const DrawOptions& options, const Framing& framing);

// The pixels that the tank, its nozzles and its particles may cover.
Rect tank_pixels(const SceneValues& values, const Physics& physics, const Framing& framing);

inline SceneValues::Vec2f texel_of(Size size) {
  return {1 / static_cast<float>(size.width), 1 / static_cast<float>(size.height)};
}

}  // namespace sandsweep::water
