#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>

#include "app/authoring/document/tiled_map.hpp"
#include "app/authoring/paint/tips.hpp"

// The loops over texels, written so that compilers vectorise them. Thickness is in 65535ths.
namespace sandsweep::kernels {

inline constexpr int kLanes = 8;

// Columns of the canvas, from `left` up to `right`. Both are multiples of kLanes.
struct Span {
  int left;
  int right;
};

// Part of one tile. Every pointer is to its top left texel, and rows are a tile's side apart.
struct Block {
  Rect rect;
  const Span* spans;  // One for each row. Texels outside them are left alone.
  float* mask;
  const uint16_t* tooth;   // Its rows are kPaperSide apart.
  const uint16_t* before;  // The layer when the stroke began.
  float* change;           // What the stroke has done so far, before opacity limits it.
  uint16_t* painted;
};

// Where the block's texels are in tip space.
struct Placement {
  glm::vec2 first;
  glm::mat2 steps;
};

struct Contact {
  float strength;
  float bite;
  float grain;
  float opacity;
};

struct Cone {
  float apex;
  float slope;     // For each unit of tip space.
  float rounding;  // The radius of the blunt top.
  float roughness;
  float ceiling;
};

// These fill the mask. The round tip fades over the outer `edge` of its radius.
void round_mask(Block block, Placement placement, float edge);
void image_mask(Block block, Placement placement, const TipLevel& tip, float hardness);
void cone_mask(Block block, Placement placement, Cone cone);

// These apply it. `sign` is 1 to add and -1 to subtract.
void deposit(Block block, Contact contact, float sign);
// Raises the layer to the mask, or digs down to that far below thickness 1.
void heap(Block block, float sign);
void blend_toward(Block block, Contact contact, const float* target, int target_stride);

}  // namespace sandsweep::kernels
