#version 300 es
// Turns height into what lighting needs, at the simulation's resolution and only where sand changed.
#include "sand/scene.glsl"

#ifndef SUN_TAPS
#define SUN_TAPS 5
#define SKY_TAPS 3
#endif

uniform sampler2D relief;
uniform highp sampler2D heights;
uniform sampler2D thicknesses;
layout(location = 0) out mediump vec4 shape;  // Slope, sunlight, skylight.

// Heights are kept in units of this, to spare each tap a multiplication.
const float kStep = kTallest * 255.0 * 256.0 / 65535.0;

float height_at(vec2 uv) {
  vec2 bytes = textureLod(heights, uv, 0.0).xy;
  return bytes.x + bytes.y * (1.0 / 256.0);
}

// Marches toward the light. The penumbra widens with distance from what casts it.
mediump float sunlight(vec2 uv, float height) {
  float steepest = -1.0;
  float above = height + 0.15 / kStep;
  for (int i = 0; i < SUN_TAPS; ++i) steepest = max(steepest, (height_at(uv + sun_tap(i).xy) - above) * sun_tap(i).z);
  return 1.0 - smoothstep(-0.22, 0.2, steepest * kStep - neighbour.w);
}

// Hollows see less sky. Opposite samples are paired, so that an even slope is not darkened.
mediump float skylight(vec2 uv, float height) {
  float hollow = 0.0;
  for (int i = 0; i < SKY_TAPS; ++i)
    hollow += (height_at(uv + sky_tap(i).xy) + height_at(uv - sky_tap(i).xy) - 2.0 * height) * sky_tap(i).z;
  return clamp(0.85 - hollow * (0.8 * kStep / float(SKY_TAPS)), 0.25, 1.0);
}

mediump vec2 buried_slope(vec2 uv, mediump float height) {
  mediump vec4 slopes = textureLod(relief, uv * canvas_to_prize_layer.xy + canvas_to_prize_layer.zw, 0.0);
  mediump vec2 slope = mix(unsqueeze(slopes.xy), unsqueeze(slopes.zw), min(height * 0.08, 1.0));
#ifdef DIG
  // A film has the prize's own slopes already.
  slope *= min(height, 1.0);
#endif
  return slope * (prize_relief / (1.0 + height * (0.1 + 0.025 * height)));
}

void main() {
  vec2 uv = gl_FragCoord.xy * texel_size;
  float height = height_at(uv);
  vec2 mirrored = vec2(neighbour.x, -neighbour.y);
  vec4 corners = vec4(height_at(uv + neighbour.xy), height_at(uv - neighbour.xy), height_at(uv + mirrored), height_at(uv - mirrored));
  float falling = corners.x - corners.y;
  float rising = corners.z - corners.w;
  mediump vec2 slope = vec2(falling + rising, falling - rising) * (0.25 * kStep * neighbour.z);
  // A thick cloud hides the ground's relief and rides above its shadows.
  mediump vec2 roots = textureLod(thicknesses, uv, 0.0).xy;
  mediump vec2 lights = vec2(sunlight(uv, height), skylight(uv, height));
#ifdef DIG
  mediump float cloud = min(roots.y * 2.6, 0.72);
  float buried = 2.0 * kUnitHeight * roots.x * roots.x;
  // Some light reaches round, so that shapes still show in a shadow.
  lights.x = 0.08 + 0.92 * lights.x;
  // Where sand meets a rim, the crease is narrower than the sky's samples are apart.
  lights.y -= clamp(dot(corners - height, vec4(0.07 * kStep * neighbour.z)), 0.0, 0.2);
#else
  mediump float cloud = min(roots.y * roots.y * 2.4, 0.7);
  float buried = height * kStep;
#endif
  shape = vec4(squeeze((slope + buried_slope(uv, buried)) * (1.0 - 0.7 * cloud)), mix(lights, vec2(1.0, 0.85), cloud));
}
