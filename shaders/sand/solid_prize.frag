#version 300 es
// Lays one prize of model 2 on the prize layer: turned, relit from its height, and over its own shadow.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "common/noise.glsl"
#include "common/host_texture.glsl"
#include "sand/display.glsl"
#include "sand/smooth_floor.glsl"

// Lengths are in texels of a 512-texel canvas.
uniform vec4 values[10];
#include "sand/finishes.glsl"
#define in_place values[0].w  // 0 for a prize that is lifted clear of the floor.
#define to_canvas values[4]  // From `place`.
#define centre values[5].xy
#define size values[5].zw
#define extent values[6].xy
#define turn values[6].zw
#define relief values[7].x  // How tall its white stands. 0 if it has no height.
#define relight values[7].y
#define finish values[7].z  // Below 0 if `finishes` says.
#define pixel values[7].w

uniform sampler2D picture;
uniform highp sampler2D heights;  // The low byte, then the high one.
uniform sampler2D finishes;
in vec2 place;
layout(location = 0) out vec4 colour;

vec4 picture_at(vec2 uv) {
  vec2 inside = clamp((0.5 - abs(uv - 0.5)) * size / pixel + 0.5, 0.0, 1.0);
  return host_texel(picture, uv, values[8], values[9]) * inside.x * inside.y;
}

float texel_height(ivec2 at) {
  return dot(texelFetch(heights, clamp(at, ivec2(0), textureSize(heights, 0) - 1), 0).xy, vec2(1.0, 256.0) / 257.0);
}

// A GPU's own filter keeps too few bits for slopes.
float exact_height(vec2 uv) {
  vec2 spot = uv * vec2(textureSize(heights, 0)) - 0.5;
  ivec2 at = ivec2(floor(spot));
  vec2 rows = mix(vec2(texel_height(at), texel_height(at + ivec2(0, 1))),
                  vec2(texel_height(at + ivec2(1, 0)), texel_height(at + 1)), fract(spot.x));
  return mix(rows.x, rows.y, fract(spot.y)) * relief;
}

float rough_height(vec2 uv) { return textureLod(heights, uv, 0.0).y * relief; }

vec3 relit(vec2 uv, vec3 albedo, vec2 sunward) {
  vec2 gap = max(0.6 * pixel / size, 0.6 / vec2(textureSize(heights, 0)));
  vec2 slope = vec2(exact_height(uv + vec2(gap.x, 0.0)) - exact_height(uv - vec2(gap.x, 0.0)),
                    exact_height(uv + vec2(0.0, gap.y)) - exact_height(uv - vec2(0.0, gap.y))) / (2.0 * gap * size);
  // Only detail too fine for the simulation's texels is shaded here.
  float height = rough_height(uv);
  float steepest = -1.0;
  float hollow = 0.0;
  for (int i = 0; i < 4; ++i) {
    float away = 0.6 + 0.55 * float(i);
    steepest = max(steepest, (rough_height(uv + sunward * away / size) - height - 0.08) / away);
    vec2 side = vec2(cos(0.785 * float(i)), sin(0.785 * float(i))) * 1.8 / size;
    hollow += rough_height(uv + side) + rough_height(uv - side) - 2.0 * height;
  }
  vec2 at = (uv - 0.5) * size;
  vec3 dents = sloped_noise(at, lattice_of(7.0, 0.5), 21u);
  vec3 wear = sloped_noise(at, lattice_of(1.1, 1.9), 22u);
  float kind = finish < 0.0 ? 2.0 * textureLod(finishes, uv, 0.0).x : finish;
  float gem = max(1.0 - abs(kind - 1.0), 0.0);
  // Relief is shallow beside a prize's width, and what mirrors needs steep sides to show its shape.
  slope *= 1.15 + 0.55 * gem;
  slope = turning(turn) * (slope + (0.25 * dents.xy + 0.03 * wear.xy) * (1.0 - 0.9 * gem));
  albedo *= 1.0 + (0.22 * dents.z + 0.16 * wear.z) * step(1.5, kind);
  // The eye is near, so a flat face does not mirror one point of the sky.
  Spot spot = Spot(albedo, normalize(vec3(-slope, 1.0)), normalize(vec3(turning(turn) * -at, 2.2 * max(size.x, size.y))),
                   1.0 - smoothstep(-0.3, 0.4, steepest - light.z / max(length(light.xy), 0.001)),
                   clamp(1.0 - 0.16 * hollow, 0.45, 1.1));
  return mix(kind < 1.0 ? as_stone(spot, 0.05) : as_metal(spot), as_gem(spot, 2.5 * dents.zz + 3.0 * dents.xy), gem);
}

void main() {
  vec2 on_canvas = place * to_canvas.xy + to_canvas.zw;
  vec2 uv = (on_canvas * extent - centre) * turning(turn) / size + 0.5;
  vec2 sunward = light.xy * turning(turn);
  vec4 own = picture_at(uv);
  // A solid prize casts its long shadow with the sand's. A flat one has only this.
  float reach = relief > 0.0 ? 1.1 : 3.0;
  float shadow = 0.0;
  for (int i = 0; i < 8; ++i) {
    vec2 stray = vec2(cos(2.4 * float(i)), sin(2.4 * float(i))) * sqrt((float(i) + 0.5) / 7.0);
    shadow += picture_at(uv + (sunward + stray) * reach / size).a;
  }
  if (own.a > 0.0 && relight > 0.0) {
    vec3 plain = own.rgb / own.a;
    own.rgb = mix(plain, to_display(relit(uv, plain * plain, sunward / max(length(sunward), 0.001))), relight) * own.a;
  }
  own.a += (1.0 - own.a) * shadow * (0.55 / 8.0 * in_place);
  colour = own.a > 0.0 ? own * (1.0 - in_place * smoothstep(0.3, 0.7, floor_around(on_canvas).hiding)) : own;
}
