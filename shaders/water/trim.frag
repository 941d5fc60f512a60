#version 300 es
// Rounds off the spheres' outline: each texel joins the layer that covers most of a disc round it.
#include "water/scene.glsl"

uniform usampler2D depths;
flat in int job;  // The disc's radius, in sixteenths of a texel.
layout(location = 0) out uint trimmed;

const int kPairs = 9;
const float kAir = 1e3;

float depth_at(ivec2 at) {
  float depth = uintBitsToFloat(texelFetch(depths, clamp(at, ivec2(0), textureSize(depths, 0) - 1), 0).x);
  return depth > 0.0 ? depth : kAir;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  float centre = depth_at(at);
  vec2 counts = vec2(0.0);  // Of the taps well before it, and well behind it.
  vec2 nearest_of = vec2(kAir);
  for (int i = 0; i < kPairs; ++i) {
    float angle = 2.39996 * float(i);
    ivec2 offset = ivec2(round(vec2(cos(angle), sin(angle)) * (sqrt((float(i) + 0.5) / float(kPairs)) / 16.0) * float(job)));
    for (int side = -1; side <= 1; side += 2) {
      float depth = depth_at(at + side * offset);
      bvec2 apart = greaterThan(vec2(centre - depth, depth - centre), vec2(1.2 * spacing));
      counts += vec2(apart);
      nearest_of = mix(nearest_of, min(nearest_of, depth), apart);
    }
  }
  float depth = counts.x > float(kPairs) ? nearest_of.x + 0.5 * spacing : counts.y > float(kPairs) ? nearest_of.y : centre;
  trimmed = floatBitsToUint(depth < kAir ? depth : 0.0);
}
