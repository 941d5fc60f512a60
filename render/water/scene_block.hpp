#pragma once

#include <array>

#include "render/water/framing.hpp"

namespace sandsweep::water {

// The uniform block of shaders/water/scene.glsl, which explains each member.
struct alignas(16) SceneBlock {
  using Vec3f = std::array<float, 3>;
  using Vec4f = std::array<float, 4>;

  std::array<Vec4f, 4> to_clip;
  std::array<Vec4f, 3> to_origin;
  std::array<Vec4f, 3> to_direction;
  Vec4f to_thickness;
  Vec4f standing;
  Vec3f tank;
  float spacing;
  Vec3f right;
  float nearest;
  Vec3f up;
  float span;
  Vec3f forward;
  float pixel;
  Vec3f light;
  float rim;
  Vec3f absorption;
  float scattering;
  Vec3f liquid_colour;
  float refraction;
  Vec3f floor_colour;
  float gloss;
  Vec3f wall_colour;
  float ripples;
  Vec3f backdrop_colour;
  float caustics;
  Vec3f onlooker;
  float tile_size;
  std::array<float, 2> drift;
  float show_backdrop;
  float show_prizes;
  std::array<float, 2> detail;
  int sphere_count;
  int box_count;
  std::array<Vec4f, kMaxFixtures> spheres;
  std::array<Vec4f, 2 * kMaxFixtures> boxes;
  std::array<Vec4f, 2 * kMaxFixtures> nozzles;
};

// How many of each a shader must trace. The nozzles that the water may cover come first in the block.
struct FixtureCounts {
  int spheres = 0;
  int boxes = 0;
  int nozzles = 0;
  int low_nozzles = 0;
};

FixtureCounts count_fixtures(const Physics& physics);

// All but `detail`, which the textures give, and `to_thickness`, which the maps give.
SceneBlock scene_block(const Parameters& scene, const DrawOptions& options, const Framing& framing,
                       int64_t tick);

}  // namespace sandsweep::water
