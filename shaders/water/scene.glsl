// What every water pass knows. Lengths are in metres and colours are linear. A `place` runs from 0 to 1 across
// the target, from its bottom left. A `depth` is a distance from the eye along `forward`.
#include "common/precision.glsl"

precision highp sampler2D;

const float kFar = 1e3;

// What a ray can meet.
const int kNothing = 0;
const int kLining = 1;
const int kObstacle = 2;
const int kNozzle = 3;
const int kFrame = 4;

#include "water/values.glsl"

struct Ray {
  vec3 from;
  vec3 along;
};

Ray ray_through(vec2 place) { return Ray(to_origin * vec3(place, 1.0), to_direction * vec3(place, 1.0)); }
vec3 point_on(Ray ray, float reach) { return ray.from + ray.along * reach; }

float most(vec3 three) { return max(three.x, max(three.y, three.z)); }
float least(vec3 three) { return min(three.x, min(three.y, three.z)); }
float saturate(float value) { return clamp(value, 0.0, 1.0); }
float fade(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
vec2 mapped(vec2 at, vec4 scale_and_offset) { return at * scale_and_offset.xy + scale_and_offset.zw; }
float square(float value) { return value * value; }

// The stretch of a ray that lies in a box, and the faces at its two ends. Both normals face the ray.
struct Crossing {
  float enter;
  float leave;
  vec3 enter_normal;
  vec3 leave_normal;
};

Crossing cross_box(Ray ray, vec3 low, vec3 high) {
  vec3 facing = mix(vec3(-1.0), vec3(1.0), lessThan(ray.along, vec3(0.0)));
  vec3 pace = 1.0 / (ray.along - 1e-7 * facing);
  vec3 first = (low - ray.from) * pace;
  vec3 second = (high - ray.from) * pace;
  vec3 enters = min(first, second);
  vec3 leaves = max(first, second);
  float enter = most(enters);
  float leave = least(leaves);
  return Crossing(enter, leave, mix(vec3(0.0), facing, equal(enters, vec3(enter))),
                  mix(vec3(0.0), facing, equal(leaves, vec3(leave))));
}

// A texel of the solids' buffer is a depth, as a float's bits. The lowest five of those give way to what is
// there, and to how many fifths of the texel a fixture leaves open.
uint pack_solid(float depth, int what, int open) { return floatBitsToUint(depth) & 0xFFFFFFE0u | uint((what & 3) << 3 | open); }
float solid_depth(uint texel) { return uintBitsToFloat(texel); }
float solid_gap(uint texel) { return 0.2 * float(texel & 7u); }
bool solid_is(uint texel, int what) { return (texel & 31u) == uint(what << 3); }

const vec3 kGlass = vec3(0.88, 0.97, 1.0);

// A square root in two instructions.
vec3 root(vec3 three) { return three * inversesqrt(max(three, 1e-9)); }

// A gamma of 2, as for sand, with a shoulder that keeps highlights from clipping hard.
vec3 encode(vec3 linear) { return root(min(linear, 1.0 - 0.04 / max(linear - 0.6, 0.2))); }
vec4 encode(vec4 linear) { return vec4(encode(linear.rgb / max(linear.a, 1e-4)), 1.0) * linear.a; }
