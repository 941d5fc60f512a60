#version 300 es
// Our picture of a tool. It points up, and touches the ground at the origin. Lengths are in the tool's radii.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "common/noise.glsl"
#include "sand/display.glsl"

uniform vec4 values[5];
#include "sand/finishes.glsl"
#define tool int(values[4].x)
#define pixel values[4].y

in vec2 place;
layout(location = 0) out vec4 colour;

const vec3 kSteel = vec3(0.56, 0.57, 0.6);
const vec3 kBrass = vec3(0.8, 0.55, 0.22);
const float kMetal = -1.0;

vec2 at;
// Of the parts so far. They are lit once, at the end.
vec3 albedo = vec3(0.0);
vec3 normal = vec3(0.0, 0.0, 0.001);
float polish = 0.0;
float alpha = 0.0;

float streaks(vec2 spot, vec2 spacing) { return sloped_noise(spot / spacing, lattice_of(1.0, 0.0), 31u).z; }

// Rounds off the last `radius` before a part's end, which is `left` away.
float rounded(float left, float radius) {
  float past = clamp(1.0 - left / radius, 0.0, 1.0);
  return sqrt(1.0 - past * past);
}

// Lays a part that is `width` to each side here. `bulge` is 1 for a round one, and `tilt` adds to its slope.
void part(float from, float to, float width, float bulge, vec2 tilt, vec3 its_albedo, float its_polish) {
  float cover = clamp(min(width - abs(at.x), min(at.y - from, to - at.y)) / pixel + 0.5, 0.0, 1.0);
  float side = clamp(at.x / max(width, 0.001), -0.99, 0.99);
  float widening = clamp(dFdy(width) / dFdy(at.y), -4.0, 4.0);
  cover *= step(0.001, width);
  alpha = mix(alpha, 1.0, cover);
  float share = cover / max(alpha, 0.001);
  normal = mix(normal, normalize(vec3(vec2(side, -widening) * bulge + tilt, sqrt(1.0 - side * side))), share);
  albedo = mix(albedo, its_albedo, share);
  polish = mix(polish, its_polish, share);
}

vec3 wood(vec3 tone) { return tone * (1.0 + 0.55 * streaks(at, vec2(0.07, 1.6)) + 0.3 * streaks(at, vec2(0.025, 0.4))); }

void grip(float from, float to, float width, vec3 tone) {
  float along = (at.y - from) / (to - from);
  part(from, to, width * (0.8 + 0.2 * sin(4.6 * along - 1.2)) * rounded(to - at.y, width), 1.0, vec2(0.0), wood(tone), 0.2);
  part(from - 0.4, from + 0.05, 0.66 * width, 1.0, vec2(0.0, 0.25 * sin(30.0 * at.y)), kBrass, kMetal);
}

void brush() {
  float width = 0.72 + 0.33 * (1.0 - smoothstep(-1.0, 1.8, at.y));
  vec2 fan = vec2(at.x / width, at.y);
  float hair = streaks(fan, vec2(0.022, 1.4));
  float tuft = streaks(fan, vec2(0.13, 2.5));
  float tips = -0.62 + 0.3 * fan.x * fan.x * fan.x * fan.x + 0.3 * hair + 0.22 * tuft;
  vec3 bristle = mix(vec3(0.42, 0.27, 0.12), vec3(0.045, 0.026, 0.016), smoothstep(-0.7, 0.9, at.y + 0.7 * tuft));
  part(tips, 1.6, width + 0.05 * hair, 0.35, vec2(0.5 * tuft, 0.35 * (at.y - 0.9)), bristle * (1.0 + 1.3 * hair + 0.5 * tuft), 0.07);
  alpha *= clamp(0.55 + 2.5 * (at.y - tips), 0.0, 1.0);
  float waist = mix(0.7, 0.23, smoothstep(2.6, 3.7, at.y)) + 0.14 * smoothstep(3.7, 5.6, at.y);
  part(2.4, 6.9, waist * rounded(6.9 - at.y, 0.7), 0.55, vec2(0.0), wood(vec3(0.5, 0.24, 0.08)), 0.22);
  alpha *= smoothstep(0.1, 0.125, distance(at, vec2(0.0, 6.35)));
  float crimp = abs(at.y - 1.95) > 0.2 ? 0.4 * sin(28.0 * at.y) : 0.0;
  part(1.45, 2.5, 0.75, 0.3, vec2(0.06 * streaks(at, vec2(0.6, 0.02)), crimp), kSteel, kMetal);
}

void finger() {
  float knuckle = at.y - 3.6;
  float creases = sin(17.0 * (at.y + 0.22 * at.x * at.x * sign(knuckle)) + 3.0 * streaks(at, vec2(0.5, 0.2))) *
                  (exp(-4.0 * knuckle * knuckle) + 0.6 * exp(-14.0 * (at.y - 1.6) * (at.y - 1.6))) * max(1.0 - at.x * at.x, 0.0);
  vec3 skin = mix(vec3(0.6, 0.27, 0.19), vec3(0.56, 0.31, 0.2), smoothstep(0.0, 2.0, at.y)) * (1.0 + 0.12 * streaks(at, vec2(0.06)));
  float width = 0.88 + 0.035 * at.y + 0.06 * exp(-2.0 * knuckle * knuckle);
  part(-1.0, 7.5, width * rounded(at.y + 1.0, 1.1), 0.75, vec2(0.0, 0.13 * creases), skin * (1.0 - 0.07 * creases), 0.05);
  vec3 nail = mix(vec3(0.8, 0.68, 0.56), vec3(0.66, 0.34, 0.29), smoothstep(-0.66, -0.58, at.y - 0.35 * at.x * at.x));
  nail = mix(vec3(0.74, 0.5, 0.43), nail, smoothstep(0.3, 0.45, distance(at, vec2(0.0, 0.8))));
  part(-0.82, 0.66, 0.58 * rounded(at.y + 0.82, 0.45) * rounded(0.66 - at.y, 0.55), 0.22, vec2(0.35 * at.x, 0.0), nail, 0.3);
  // The hand is out of the picture.
  alpha *= 1.0 - smoothstep(4.4, 7.2, at.y);
}

void trowel() {
  float width = min(1.0 * sqrt(max(at.y + 1.2, 0.0) / 2.3) * smoothstep(-2.2, 0.2, at.y), 1.0 + 1.6 * (1.15 - at.y));
  vec2 scratches = 0.07 * vec2(streaks(at, vec2(0.015, 0.9)), streaks(at, vec2(0.3, 0.2)));
  float dirt = clamp(0.25 - 0.3 * at.y + 0.8 * streaks(at, vec2(0.12, 0.4)), 0.0, 0.7);
  part(-1.2, 1.7, width, 0.04, scratches + 0.07 * clamp(20.0 * at.x, -1.0, 1.0) * vec2(1.0, 0.0), mix(kSteel, 0.6 * sand_colour, dirt), kMetal);
  part(0.75, 2.5, 0.11 * rounded(at.y - 0.75, 0.6), 1.0, vec2(0.0), 0.5 * kSteel, kMetal);
  grip(2.6, 5.4, 0.42, vec3(0.4, 0.17, 0.06));
}

void pick() {
  part(0.0, 3.6, min(0.015 + 0.13 * at.y, 0.2), 0.8, vec2(0.1 * streaks(at, vec2(0.02, 0.5)), 0.0), 0.75 * kSteel, kMetal);
  grip(3.4, 7.2, 0.66, vec3(0.2, 0.08, 0.035));
}

void blower() {
  part(0.5, 2.8, 0.07 + 0.055 * at.y, 1.0, vec2(0.0), kSteel, kMetal);
  float bulb = 1.2 * rounded(6.0 - at.y, 1.3) * (0.24 + 0.76 * smoothstep(2.3, 4.8, at.y));
  part(2.5, 6.0, bulb, 1.0, vec2(0.0), vec3(0.42, 0.055, 0.03) * (1.0 + 0.1 * streaks(at, vec2(0.04))), 0.16);
  part(2.2, 2.6, 0.33, 1.0, vec2(0.0, 0.25 * sin(30.0 * at.y)), kBrass, kMetal);
}

void main() {
  at = place * vec2(3.0, 9.0) - 1.5;
  if (tool == 0) brush();
  if (tool == 1) finger();
  if (tool == 2) trowel();
  if (tool == 3) pick();
  if (tool == 4) blower();
  Spot spot = Spot(albedo, normalize(normal), normalize(vec3(-at.x, 2.0 - at.y, 14.0)), 1.0, 0.7 + 0.3 * normal.z);
  colour = vec4(to_display(polish < 0.0 ? as_metal(spot) : as_stone(spot, polish)), 1.0) * alpha;
}
