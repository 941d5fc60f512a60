#version 300 es
// Lays the water on the dry picture. Where the water has an edge, it is blurred along that edge.
#include "common/precision.glsl"

uniform sampler2D dry;
uniform sampler2D wet;
in vec2 place;
layout(location = 0) out vec4 colour;

vec4 wet_at(vec2 offset) { return textureLod(wet, place + offset / vec2(textureSize(wet, 0)), 0.0); }
float level(vec4 texel) { return dot(texel, vec4(0.3, 0.5, 0.2, 0.5)); }

void main() {
  vec4 corners = vec4(level(wet_at(vec2(-0.5, -0.5))), level(wet_at(vec2(0.5, -0.5))),
                      level(wet_at(vec2(-0.5, 0.5))), level(wet_at(vec2(0.5, 0.5))));
  vec2 slope = vec2(dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)));
  float contrast = length(slope);
  // The nearer an edge is to an axis, the longer its steps.
  vec2 along = vec2(-slope.y, slope.x) / max(contrast, 1e-5);
  along *= min(0.45 / max(min(abs(along.x), abs(along.y)), 1e-3), 1.5) * smoothstep(0.03, 0.12, contrast);
  vec4 water = (wet_at(along) + wet_at(-along) + wet_at(vec2(0.0))) / 3.0;
  colour = water + textureLod(dry, place, 0.0) * (1.0 - water.a);
}
