#pragma once

#include "app/examples/digs/earthworks.hpp"

// What the shipped digs lie on.
namespace sandsweep::examples {

// Courses of blocks: flagstones, setts or planks.
struct Paving {
  glm::vec2 block;  // The mean length and width of one.
  float turns = 0;
  float joint = 4;
  float shoulder = 5;    // How far in a block's edge is rounded.
  float height = 0.07F;  // Much higher, and each block is drawn as a stone.
  float roughness = 1;
  std::array<glm::vec4, 2> tints{};  // Each block's is between them.
  uint32_t seed = 0;
};
Footing paved(glm::vec2 at, const Paving& paving);

// Arcs of tesserae in three colours. It is as high as `kMosaicHeight`.
inline constexpr float kMosaicHeight = 0.065F;
Footing mosaic(glm::vec2 at);

// Rock that has split along its beds, in ledges up to `height`.
float bedrock(glm::vec2 at, float height, uint32_t seed);

}  // namespace sandsweep::examples
