#version 300 es
// Unpacks the cells that changed, once, into forms that are cheap to read many times.
#include "sand/scene.glsl"

uniform usampler2D state;
layout(location = 0) out uint height;   // A float's bits: core ES 3.0 cannot draw into floats.
layout(location = 1) out vec4 content;  // Resting and moving thickness, velocity.

Cell cell_at(ivec2 at) { return unpack(texelFetch(state, clamp(at, ivec2(0), textureSize(state, 0) - 1), 0)); }

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int apart = max(int(1.0 / texel + 0.25), 1);
  Cell own = cell_at(at);
  float moving = float(own.moving);
  vec2 momentum = moving * vec2(own.velocity);
  const ivec2 kAround[4] = ivec2[4](ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1));
  for (int i = 0; i < 4; ++i) {
    Cell cell = cell_at(at + kAround[i] * apart);
    moving += float(cell.moving);
    momentum += float(cell.moving) * vec2(cell.velocity);
  }
  vec2 thickness = vec2(float(own.resting), moving / 5.0) / float(kUnitThickness);
  // Sand in flight is a loose cloud: a thin layer of it adds height, but a clump stands hardly taller.
  height = floatBitsToUint((thickness.x + 0.07 * thickness.y / (0.25 + thickness.y)) * kUnitHeight);
  content = vec4(sqrt(thickness / 2.0), squeeze(momentum / max(moving, 1.0) * speed_unit, 64.0));
}
