#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "presets/format/error.hpp"
#include "sim/core/image.hpp"

// The layers of another program's document, whatever its format.
namespace sandsweep {

inline constexpr size_t kMaxGroupDepth = 32;
inline constexpr size_t kMaxPictureLayers = 8000;  // As in Photoshop.

enum class Mixing : uint8_t {
  kNormal,
  kPassThrough,  // A group whose layers mix straight with what lies below it.
  kMultiply,
  kScreen,
  kOverlay,
  kDarken,
  kLighten,
  kAdd,
  kSubtract,
  kDifference,
};

struct PlacedImage {
  DeepImage image;
  int left = 0;
  int top = 0;
};

struct LayerMask {
  Rect rect;
  uint16_t outside = 0;
  std::function<Grid<uint16_t>()> decode;
};

struct PictureLayer {
  std::string name;
  bool visible = true;
  bool clipped = false;  // Shows only where the next unclipped layer below has paint.
  bool chosen = false;   // Set by flatten(). A chosen layer shows even without its clipping base.
  float opacity = 1;
  Mixing mixing = Mixing::kNormal;
  std::function<PlacedImage()> decode;  // Empty for a group. Only the layers that show are decoded.
  std::function<int64_t()> measure;  // The pixels that `decode` would make. It throws if they are too many.
  std::vector<LayerMask> masks;
  std::vector<PictureLayer> children;  // Top first.
  std::vector<Message> ignored;        // What it has that flatten() lacks, such as "effects".
};

// It refers to the file's bytes, which must outlive it.
struct LayerStack {
  Size size;
  std::vector<PictureLayer> layers;  // Top first.
};

// Throws InputError past kMaxPictureLayers.
void check_layer_count(size_t count);

// Top first, each group before what it holds. Missing names are made up, and repeated ones numbered.
std::vector<std::string> layer_names(const LayerStack& stack);

// Composites the `chosen` layers, or all that are visible if there are none. Throws InputError.
DeepImage flatten(LayerStack stack, std::span<const std::string> chosen, Warnings& warnings);

}  // namespace sandsweep
