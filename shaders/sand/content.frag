#version 300 es
// Unpacks the cells that changed, once, into forms that are cheap to read many times.
#include "sand/scene.glsl"

uniform usampler2D state;
layout(location = 0) out uint height;   // A float's bits: core ES 3.0 cannot draw into floats.
layout(location = 1) out vec4 content;  // Resting and moving thickness, velocity.

Cell cell_at(vec2 offset) { return unpack(textureLod(state, gl_FragCoord.xy * texel_size + offset, 0.0)); }

void main() {
  Cell own = cell_at(vec2(0.0));
  int moving = own.moving;
  ivec2 momentum = moving * own.velocity;
  const vec2 kAround[4] = vec2[4](vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0));
  for (int i = 0; i < 4; ++i) {
    Cell cell = cell_at(kAround[i] * neighbour.xy);
    moving += cell.moving;
    momentum += cell.moving * cell.velocity;
  }
  vec2 thickness = vec2(float(own.resting), float(moving) / 5.0) / float(kUnitThickness);
  // Sand in flight is a loose cloud: a thin layer of it adds height, but a clump stands hardly taller.
  height = floatBitsToUint((thickness.x + 0.07 * thickness.y / (0.25 + thickness.y)) * kUnitHeight);
  content = vec4(sqrt(thickness / 2.0), squeeze(vec2(momentum) / max(float(moving), 1.0) * speed_unit, 64.0));
}
