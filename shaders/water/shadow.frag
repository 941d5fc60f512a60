#version 300 es
// The soft shadow of streams and drops on the dry floor.
#include "water/scene.glsl"

uniform usampler2D solids;
uniform sampler2D columns;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() {
  vec3 point = point_on(ray_through(place), solid_depth(texelFetch(solids, ivec2(gl_FragCoord.xy), 0).x));
  bool on_floor = abs(point.y) < pixel && point.xz == clamp(point.xz, vec2(0.0), tank.xz);
  float overhead = textureLod(columns, (point.xz + light.xz * spacing) / tank.xz, 0.0).x;
  colour = vec4(0.0, 0.0, 0.0, on_floor ? 0.22 * show_backdrop * overhead / (overhead + 0.8 * spacing) : 0.0);
}
