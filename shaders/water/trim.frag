#version 300 es
// Rounds off the spheres' outline: each texel joins the layer that covers most of a disc round it.
#include "water/scene.glsl"
#include "water/depths.glsl"

flat in int job;  // The disc's radius, in sixteenths of a texel.
layout(location = 0) out uint trimmed;

const int kPairs = 9;

void main() {
  float centre = depth_at(place);
  vec2 radius = float(job) / 16.0 * small_texel;
  vec2 apart_at = centre + vec2(-1.2, 1.2) * spacing;
  vec2 votes = vec2(0.0);  // Of the taps well before it, and well behind it.
  vec2 nearest_of = vec2(kFar);
  for (int i = 0; i < kPairs; ++i) {
    float angle = 2.39996 * float(i);
    vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / float(kPairs)) * radius;
    for (int side = -1; side <= 1; side += 2) {
      float depth = depth_at(place + float(side) * offset);
      votes += vec2(depth < apart_at.x, depth > apart_at.y);
      nearest_of = min(nearest_of, vec2(depth, depth > apart_at.y ? depth : kFar));
    }
  }
  float depth = votes.x > float(kPairs) ? nearest_of.x + 0.5 * spacing : votes.y > float(kPairs) ? nearest_of.y : centre;
  trimmed = floatBitsToUint(min(depth, kFar));
}
