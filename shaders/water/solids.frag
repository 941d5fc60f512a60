#version 300 es
// The solids' buffer: how far the dry scene is, and what is there.
#define FINE_FIXTURES
#include "water/scene.glsl"
#include "water/tank.glsl"

in vec2 place;
layout(location = 0) out uint texel;

void main() {
  Ray ray = unit_ray(place);
  Hit hit = trace_tank(ray, cross_box(ray, vec3(0.0), tank));
  // A fixture takes every texel that it touches, so that water can pass behind it along a smooth edge.
  int covered = 0;
  float tank_reach = hit.reach;
  for (int i = 0; i < (kAnyFixtures ? kSamples : 0); ++i) {
    Ray near = unit_ray(place + sample_offset(i) * layer_texel);
    Hit fixture = kMiss;
    meet_fixtures(near, cross_box(near, vec3(0.0), tank), fixture);
    bool shows = fixture.reach < tank_reach;
    keep_nearer(hit, shows && covered == 0, fixture);
    covered += shows ? 1 : 0;
  }
  texel = pack_solid(hit.reach * dot(ray.along, forward), hit.what, covered > 0 ? kSamples - covered : 0);
}
