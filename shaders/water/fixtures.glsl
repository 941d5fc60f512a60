// Where a ray meets the obstacles and the nozzles. The renderer may define SPHERES, BOXES and NOZZLES as 0 or 1,
// which spares the loops. More are never unrolled, which would spill a phone's registers.

#if defined(SPHERES) && defined(BOXES) && defined(NOZZLES)
const bool kAnyFixtures = SPHERES + BOXES + NOZZLES > 0;
#else
const bool kAnyFixtures = true;
#endif
#ifndef SPHERES
#define SPHERES int(counts.x)
#endif
#ifndef BOXES
#define BOXES int(counts.y)
#endif
#ifndef NOZZLES
#define NOZZLES int(counts.z)
#endif
struct Hit {
  float reach;
  vec3 normal;
  int what;
  float marking;  // How dark a nozzle is there, from 0 to 1.
};

const Hit kMiss = Hit(kFar, vec3(0.0, 1.0, 0.0), kNothing, 0.0);

void keep_nearer(inout Hit hit, bool valid, Hit other) {
  if (valid && other.reach < hit.reach) hit = other;
}

void meet_nozzle(Ray ray, vec4 mouth, vec4 axis, inout Hit hit) {
  vec3 offset = ray.from - mouth.xyz;
  float start = dot(offset, axis.xyz);
  float climb = dot(ray.along, axis.xyz);
  climb = abs(climb) < 1e-6 ? 1e-6 : climb;
  vec3 aside = offset - axis.xyz * start;
  vec3 sweep = ray.along - axis.xyz * climb;
  float pace = max(dot(sweep, sweep), 1e-9);
  float middle = -dot(aside, sweep) / pace;
  vec3 closest = aside + sweep * middle;
  float room = mouth.w * mouth.w - dot(closest, closest);
  float half_chord = room * inversesqrt(max(room * pace, 1e-24));
  vec2 caps = (vec2(0.0, -axis.w) - start) / climb;
  float cap = min(caps.x, caps.y);
  float reach = max(cap, middle - half_chord);

#ifdef FINE_FIXTURES
  vec3 radial = (aside + sweep * reach) / mouth.w;
  float back = -(start + climb * reach) / axis.w;
  float out_from_axis = length(radial);
  // Rounded lips and a collar are only shading.
  float lips = fade(0.0, 0.1, back) - smoothstep(0.86, 1.0, back);
  vec3 on_cap = -sign(climb) * axis.xyz + radial * (0.2 + smoothstep(0.8, 1.0, out_from_axis));
  vec3 normal = reach == cap ? on_cap : radial + axis.xyz * lips;
  float bore = climb < 0.0 ? fade(0.78, 0.84, out_from_axis) : 0.0;
  float groove = 0.7 * fade(0.02, 0.05, abs(back - 0.3));
  float marking = reach == cap ? bore : groove;
#else
  vec3 normal = reach == cap ? -climb * axis.xyz : aside + sweep * reach;
  float marking = reach == cap && climb < 0.0 ? 0.8 : 0.0;
#endif
  keep_nearer(hit, room > 0.0 && reach > 0.0 && reach < min(max(caps.x, caps.y), middle + half_chord),
              Hit(reach, normal, kNozzle, marking));
}

// `inside` is the ray's crossing of the tank, to which obstacles are cut. The ray has unit length.
void meet_fixtures(Ray ray, Crossing inside, inout Hit hit) {
  for (int i = 0; i < SPHERES; ++i) {
    vec3 offset = ray.from - SPHERE(i).xyz;
    float middle = -dot(offset, ray.along);
    vec3 closest = offset + ray.along * middle;
    float room = square(SPHERE(i).w) - dot(closest, closest);
    float half_chord = room * inversesqrt(max(room, 1e-16));
    float reach = max(middle - half_chord, inside.enter);
    vec3 normal = closest - ray.along * half_chord;
#ifdef FINE_FIXTURES
    normal = reach == inside.enter ? inside.enter_normal : normal / SPHERE(i).w;
#endif
    keep_nearer(hit, room > 0.0 && max(reach, 0.0) < min(middle + half_chord, inside.leave),
                Hit(max(reach, 0.0), normal, kObstacle, 0.0));
  }
  for (int i = 0; i < BOXES; ++i) {
    vec3 centre = BOX_CENTRE(i);
    vec3 extent = BOX_EXTENT(i);
    Crossing box = cross_box(ray, centre - extent, centre + extent);
    vec3 normal = box.enter_normal;
#ifdef FINE_FIXTURES
    vec3 offset = point_on(ray, box.enter) - centre;
    normal = 0.01 * normal + sign(offset) * max(1.0 - (extent - abs(offset)) / (0.4 * rim), 0.0);
#endif
    keep_nearer(hit, max(box.enter, 0.0) < box.leave,
                Hit(max(box.enter, 0.0), normal, kObstacle, 0.0));
  }
  for (int i = 0; i < NOZZLES; ++i) meet_nozzle(ray, NOZZLE_MOUTH(i), NOZZLE_AXIS(i), hit);
}
