// What every water pass knows. Lengths are in metres and colours are linear. A `place` runs from 0 to 1 across
// the viewport, from its bottom left. A `depth` is a distance from the eye along `forward`.
#include "common/precision.glsl"

precision highp sampler2D;

const int kMaxFixtures = 8;

// What a ray can meet.
const int kNothing = 0;
const int kLining = 1;
const int kObstacle = 2;
const int kNozzle = 3;
const int kFrame = 4;

layout(std140) uniform Block {
  mat4 to_clip;
  mat3 to_origin;     // From (place, 1) to the start of its ray,
  mat3 to_direction;  // and to the ray's step for each metre of depth.
  vec4 to_thickness;  // Scale and offset from a place to the thickness map.
  vec4 standing;      // 1 for the walls at least x, least z, most x and most z, unless they are cut away.
  vec3 tank;
  float spacing;
  vec3 right;
  float nearest;  // All water lies between this depth
  vec3 up;
  float span;  // and this much more.
  vec3 forward;
  float pixel;  // A pixel's width at the tank's centre.
  vec3 light;   // Toward it.
  float rim;    // The thickness of the walls.
  vec3 absorption;  // For each metre, as a power of 2.
  float scattering;
  vec3 liquid_colour;
  float refraction;
  vec3 floor_colour;
  float gloss;
  vec3 wall_colour;
  float ripples;
  vec3 backdrop_colour;
  float caustics;
  vec3 onlooker;  // The eye, or in the top view where it would be with perspective.
  float tile_size;
  vec2 drift;  // How far the ripples have travelled, from 0 to 1.
  float show_backdrop;
  float show_prizes;
  vec2 detail;  // Texels a metre of the lining and of the prizes, as powers of 2.
  int sphere_count;
  int box_count;
  vec4 spheres[kMaxFixtures];      // Centre and radius.
  vec4 boxes[2 * kMaxFixtures];    // Centre, then half the size.
  vec4 nozzles[2 * kMaxFixtures];  // Mouth and radius, then direction and length.
};

struct Ray {
  vec3 from;
  vec3 along;
};

Ray ray_through(vec2 place) { return Ray(to_origin * vec3(place, 1.0), to_direction * vec3(place, 1.0)); }
vec3 point_on(Ray ray, float reach) { return ray.from + ray.along * reach; }

float most(vec3 values) { return max(values.x, max(values.y, values.z)); }
float least(vec3 values) { return min(values.x, min(values.y, values.z)); }
float saturate(float value) { return clamp(value, 0.0, 1.0); }
float fade(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
float square(float value) { return value * value; }

// The stretch of a ray that lies in a box, and the faces at its two ends. Both normals face the ray.
struct Crossing {
  float enter;
  float leave;
  vec3 enter_normal;
  vec3 leave_normal;
};

Crossing cross_box(Ray ray, vec3 low, vec3 high) {
  vec3 facing = 1.0 - 2.0 * step(0.0, ray.along);
  vec3 pace = -facing / max(abs(ray.along), 1e-7);
  vec3 first = (low - ray.from) * pace;
  vec3 second = (high - ray.from) * pace;
  vec3 enters = min(first, second);
  vec3 leaves = max(first, second);
  float enter = most(enters);
  float leave = least(leaves);
  return Crossing(enter, leave, facing * step(enter, enters), facing * step(leaves, vec3(leave)));
}

// A texel of a surface buffer holds a depth, which is 0 where there is no water, and a normal.
uvec4 pack_surface(float depth, vec3 normal) {
  return uvec4(ivec4(clamp(vec4((depth - nearest) / span, normal * 0.5 + 0.5) * 65535.0 + 0.5, 1.0, 65535.0)));
}

vec4 unpack_surface(uvec4 texel) {
  vec4 shares = vec4(ivec4(texel)) * (1.0 / 65535.0);
  return vec4(shares.yzw * 2.0 - 1.0, nearest + shares.x * span);
}

// A texel of the solids' buffer holds a depth in 22 bits, what is there in 2, and the glass's alpha in 8.
const float kSolidSteps = 4194303.0;

uint pack_solid(float depth, int what, float glass) {
  int steps = int(saturate(((depth - nearest) / span + 1.0) / 3.0) * kSolidSteps);
  return uint(steps) << 10 | uint((what & 3) << 8 | int(glass * 255.0));
}

float solid_depth(uint texel) { return nearest + (float(int(texel >> 10)) * (3.0 / kSolidSteps) - 1.0) * span; }

int solid_kind(uint texel) { return int(texel >> 8 & 3u); }

vec4 under_glass(vec4 colour, uint texel) {
  return mix(colour, vec4(0.88, 0.97, 1.0, 1.0), float(int(texel & 255u)) / 255.0);
}

// A gamma of 2, as for sand, with a shoulder that keeps highlights from clipping hard.
vec4 encode(vec4 linear) {
  vec3 straight = max(linear.rgb, 0.0) / max(linear.a, 1e-4);
  vec3 over = max(straight - 0.8, 0.0);
  return vec4(sqrt(straight - over + 0.2 * over / (0.2 + over)), 1.0) * linear.a;
}
