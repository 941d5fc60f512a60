// Where a ray from the camera meets the tank or anything in it.
#include "water/fixtures.glsl"

Ray unit_ray(vec2 place) {
  Ray ray = ray_through(place);
  return Ray(ray.from, normalize(ray.along));
}

const int kSamples = 5;

// In texels. The first is the centre.
vec2 sample_offset(int i) { return fract(float(i) * vec2(0.2, 0.4) + 0.5) - 0.5; }

// Without its fixtures. `inside` is the ray's crossing of the tank.
Hit trace_tank(Ray ray, Crossing inside) {
  Hit hit = kMiss;
  Crossing base = cross_box(ray, vec3(-rim, -2.0 * rim, -rim), vec3(tank.x + rim, 0.0, tank.z + rim));
  vec2 on_base = point_on(ray, base.enter).xz;
  bool on_floor = base.enter_normal.y > 0.5 && on_base == clamp(on_base, vec2(0.0), tank.xz);
  keep_nearer(hit, base.enter < base.leave && (on_floor || show_backdrop > 0.0),
              Hit(base.enter, base.enter_normal, on_floor ? kLining : kFrame, 0.0));

  // The walls are a block with the tank taken out of it.
  vec4 thick = rim * (1.001 * standing - 0.001);
  Crossing block = cross_box(ray, vec3(-thick.x, -rim, -thick.y), tank + vec3(thick.z, -0.001 * rim, thick.w));
  bool hollow = inside.enter < inside.leave && (show_backdrop == 0.0 || (inside.enter <= block.enter && block.enter < inside.leave));
  float reach = hollow ? inside.leave : block.enter;
  keep_nearer(hit, reach < block.leave && (hollow || show_backdrop > 0.0),
              Hit(reach, hollow ? inside.leave_normal : block.enter_normal, hollow ? kLining : kFrame, 0.0));
  return hit;
}
