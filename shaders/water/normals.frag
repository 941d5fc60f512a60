#version 300 es
// From smoothed depths to a normal and a depth, as floats' bits. The lowest byte of x gives way to the coverage.
// Calm water is eased toward its level, as the mesh is.
#include "water/scene.glsl"
#include "water/depths.glsl"

uniform sampler2D levels;  // From above: the height, how far to ease toward it, and its two slopes.
layout(location = 0) out uvec4 texel;

vec3 point_at(vec2 at) { return point_on(ray_through(at), depth_at(at)); }

// Beside an edge, only the side that belongs to the same water counts.
vec3 tangent(vec3 centre, vec2 axis) {
  vec3 before = (centre - point_at(place - axis)) * per_spacing;
  vec3 after = (point_at(place + axis) - centre) * per_spacing;
  return normalize(before / square(dot(before, before) + 1e-6) + after / square(dot(after, after) + 1e-6));
}

// The share of the texels round this one that hold water, out of 255. Unlike their edge, it has no steps.
uint coverage() {
  float sum = 0.0;
  for (int i = 0; i < 25; ++i) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2;
    sum += depth_at(place + vec2(offset) * small_texel) < kFar ? float((3 - abs(offset.x)) * (3 - abs(offset.y))) : 0.0;
  }
  return uint(sum * (255.5 / 81.0));
}

void main() {
  Ray ray = ray_through(place);
  vec4 centre = vec4(point_at(place), depth_at(place));
  vec3 normal = cross(tangent(centre.xyz, vec2(small_texel.x, 0.0)), tangent(centre.xyz, vec2(0.0, small_texel.y)));
  vec3 sight = ray.along;
  normal = normalize(faceforward(normal, sight, normal) - 1e-4 * sight);

  vec4 level = textureLod(levels, centre.xz * per_tank.xz, 0.0);
  vec3 level_normal = vec3(-level.z, 1.0, -level.w);
  float gap = level.x - centre.y;
  float descent = max(-dot(sight, level_normal), 0.1);
  float pull = level.y * fade(0.6 * spacing, 1.4 * spacing, -gap) * fade(1.2 * spacing, 2.0 * spacing, gap) * smoothstep(0.0, 0.5, normal.y);
  // The spheres are wider than the particles, so that they leave no gaps.
  float depth = centre.w + mix(0.05 * spacing, -gap / descent, pull);
  uvec4 bits = floatBitsToUint(vec4(normalize(mix(normal, level_normal, pull)), depth));
  texel = centre.w < kFar ? uvec4(bits.x & 0xFFFFFF00u | coverage(), bits.yzw) : floatBitsToUint(vec4(0.0, 1.0, 0.0, kFar));
}
