#version 300 es
// Lays the water on the dry picture. Where the water has an edge, it is blurred along that edge.
#include "water/scene.glsl"

uniform sampler2D dry;
uniform sampler2D wet;
uniform usampler2D solids;
in vec2 place;
layout(location = 0) out vec4 colour;

vec4 wet_at(vec2 offset) { return textureLod(wet, place + offset / vec2(textureSize(wet, 0)), 0.0); }
float level(vec4 texel) { return dot(texel, vec4(0.3, 0.5, 0.2, 0.5)); }

void main() {
  vec3 levels = vec3(level(wet_at(vec2(-0.5, -0.5))), level(wet_at(vec2(0.5, -0.5))), level(wet_at(vec2(-0.5, 0.5))));
  vec2 slope = 2.0 * (levels.yz - levels.x);
  float contrast = length(slope);
  // The nearer an edge is to an axis, the longer its steps.
  vec2 along = vec2(-slope.y, slope.x) / max(contrast, 1e-5);
  along *= min(0.35 / max(min(abs(along.x), abs(along.y)), 1e-3), 1.3) * smoothstep(0.03, 0.12, contrast);
  vec4 water = 0.5 * (wet_at(along) + wet_at(-along));
  // With no backdrop the water lets the host's picture through, but must hide the prizes that it shows bent.
  ivec2 at = ivec2(place * vec2(textureSize(dry, 0)));
  bool bare = show_backdrop == 0.0 && solid_kind(texelFetch(solids, at, 0).x) == kLining;
  colour = water + texelFetch(dry, at, 0) * (1.0 - (bare ? min(water.a * 12.0, 1.0) : water.a));
}
