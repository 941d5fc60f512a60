#pragma once

#include <cstdint>
#include <optional>

#include "render/host_texture.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep {

// What a target takes: the picture's own values, or linear light.
enum class Colours : uint8_t { kAsked, kDisplay, kLinear };

// What is done to the finished picture on its way to the target. sandsweep.h describes each.
struct Presentation {
  std::optional<std::array<float, 16>> transform;
  Size picture;
  float opacity = 1;
  float soft_edge = 0;
  Colours colours = Colours::kAsked;
  HostTexture backdrop;

  bool operator==(const Presentation&) const = default;
};

// Where a host wants the picture. With an empty viewport, that is wherever GL is set to draw.
struct DrawTarget {
  uint32_t framebuffer = 0;
  Rect viewport;         // In GL's pixels, so `top` is its lowest row.
  uint32_t texture = 0;  // It takes the framebuffer's place, and what it held is replaced.
  // The tests that a host wants, if its state is not read.
  bool scissors = false;
  bool stencils = false;
  Presentation presentation;

  bool operator==(const DrawTarget&) const = default;
};

}  // namespace sandsweep
