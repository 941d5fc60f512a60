#version 300 es
// From the small surface buffer to the full one. It also cuts the water to the tank.
#include "water/scene.glsl"

uniform usampler2D small;
in vec2 place;
layout(location = 0) out uvec4 texel;

void main() {
  ivec2 size = textureSize(small, 0);
  vec2 at = place * vec2(size) - 0.5;
  vec2 blend = fract(at);
  vec4 taps[4];
  vec4 bilinear = vec4(1.0 - blend.x, blend.x, 1.0 - blend.x, blend.x) * vec4(1.0 - blend.yy, blend.yy);
  vec4 depths;
  for (int i = 0; i < 4; ++i) {
    uvec4 tap = texelFetch(small, clamp(ivec2(floor(at)) + ivec2(i & 1, i >> 1), ivec2(0), size - 1), 0);
    taps[i] = tap.x == 0u ? vec4(0.0) : unpack_surface(tap);
    depths[i] = tap.x == 0u ? 1e3 : taps[i].w;
  }

  // Where two layers meet, the pixel belongs to the one that covers most of it.
  vec4 in_front = step(depths, vec4(min(least(depths.xyz), depths.w) + 1.5 * spacing));
  vec4 weights = bilinear * (dot(bilinear, in_front) > 0.5 ? in_front : 1.0 - in_front) * step(depths, vec4(9e2));
  float total = dot(weights, vec4(1.0));
  vec4 surface = mat4(taps[0], taps[1], taps[2], taps[3]) * weights / max(total, 1e-6);

  float depth = surface.w;
  Crossing inside = cross_box(ray_through(place), vec3(0.0), tank);
  float coverage = dot(bilinear, vec4(length(taps[0].xyz), length(taps[1].xyz), length(taps[2].xyz), length(taps[3].xyz)));
  bool wet = coverage > 0.72 && max(depth, inside.enter) < inside.leave;
  if (!wet) discard;
  texel = depth < inside.enter ? pack_surface(inside.enter, inside.enter_normal) : pack_surface(depth, normalize(surface.xyz + 1e-6));
}
