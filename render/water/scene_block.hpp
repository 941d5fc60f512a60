#pragma once

#include <array>

#include "render/water/framing.hpp"

namespace sandsweep::water {

// The uniform block of shaders/water/scene.glsl, which explains each member.
struct alignas(16) SceneBlock {
  using Triple = std::array<float, 3>;
  using Four = std::array<float, 4>;

  std::array<Four, 4> to_clip;
  std::array<Four, 3> to_origin;
  std::array<Four, 3> to_direction;
  Four to_thickness;
  Four standing;
  Triple tank;
  float spacing;
  Triple right;
  float nearest;
  Triple up;
  float span;
  Triple forward;
  float pixel;
  Triple light;
  float rim;
  Triple absorption;
  float scattering;
  Triple liquid_colour;
  float refraction;
  Triple floor_colour;
  float gloss;
  Triple wall_colour;
  float ripples;
  Triple backdrop_colour;
  float caustics;
  Triple onlooker;
  float tile_size;
  std::array<float, 2> drift;
  float show_backdrop;
  float show_prizes;
  std::array<float, 2> detail;
  int sphere_count;
  int box_count;
  std::array<Four, kMaxFixtures> spheres;
  std::array<Four, 2 * kMaxFixtures> boxes;
  std::array<Four, 2 * kMaxFixtures> nozzles;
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
SceneBlock scene_block(const Scene& scene, const DrawOptions& options, const Framing& framing, int64_t tick);

}  // namespace sandsweep::water
