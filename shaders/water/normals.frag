#version 300 es
// From smoothed depths to a small surface buffer. Calm water is eased toward its level, as the mesh is.
// Each normal's length is its coverage.
#include "water/scene.glsl"

uniform usampler2D depths;
uniform sampler2D levels;  // From above: the height, how far to ease toward it, and its two slopes.
layout(location = 0) out uvec4 texel;

vec4 point_at(ivec2 at) {
  ivec2 size = textureSize(depths, 0);
  float depth = uintBitsToFloat(texelFetch(depths, clamp(at, ivec2(0), size - 1), 0).x);
  return vec4(point_on(ray_through((vec2(at) + 0.5) / vec2(size)), depth > 0.0 ? depth : 1e3), depth);
}

// Beside an edge, only the side that belongs to the same water counts.
vec3 tangent(vec3 centre, ivec2 at, ivec2 axis) {
  vec3 before = centre - point_at(at - axis).xyz;
  vec3 after = point_at(at + axis).xyz - centre;
  return before / square(dot(before, before) / square(spacing)) + after / square(dot(after, after) / square(spacing));
}

// The share of the texels round this one that hold water. Unlike their edge, it has no steps.
float coverage(ivec2 at) {
  float sum = 0.0;
  for (int i = 0; i < 25; ++i) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2;
    bool wet = texelFetch(depths, clamp(at + offset, ivec2(0), textureSize(depths, 0) - 1), 0).x != 0u;
    sum += wet ? float((3 - abs(offset.x)) * (3 - abs(offset.y))) : 0.0;
  }
  return sum / 81.0;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 centre = point_at(at);
  vec3 normal = cross(normalize(tangent(centre.xyz, at, ivec2(1, 0))), normalize(tangent(centre.xyz, at, ivec2(0, 1))));
  vec3 sight = ray_through((vec2(at) + 0.5) / vec2(textureSize(depths, 0))).along;
  normal = normalize(faceforward(normal, sight, normal) - 1e-4 * sight);
  
  vec4 level = textureLod(levels, centre.xz / tank.xz, 0.0);
  vec3 level_normal = vec3(-level.z, 1.0, -level.w);
  float gap = level.x - centre.y;
  float descent = max(-dot(sight, level_normal), 0.1);
  float pull = level.y * fade(0.6 * spacing, 1.4 * spacing, -gap) * fade(1.2 * spacing, 2.0 * spacing, gap) * smoothstep(0.0, 0.5, normal.y);
  // The spheres are wider than the particles, so that they leave no gaps.
  float depth = centre.w + mix(0.05 * spacing, -gap / descent, pull);
  texel = centre.w > 0.0 ? pack_surface(depth, normalize(mix(normal, level_normal, pull)) * coverage(at)) : uvec4(0u);
}
