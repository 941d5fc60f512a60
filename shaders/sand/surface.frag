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

// Sums of the samples, over the height at the texel.
struct Survey {
  float around;
  float rough;
  float sunward;
  float sunward_reach;
};

// `steepest` is the slope to whatever hides most of the light. The penumbra widens with distance from that.
mediump float unshadowed(float steepest, mediump float own_rise) {
#ifdef DIG
  // Some light reaches round, and more onto a heap's own far side than under what towers over it.
  mediump float penumbra = 0.38 + clamp(0.6 * own_rise, 0.0, 0.4);
  return 1.0 - 0.92 * smoothstep(0.0, 1.0, (steepest - neighbour.w + 0.28) / penumbra);
#else
  return 1.0 - smoothstep(-0.22, 0.2, steepest - neighbour.w);
#endif
}

mediump float sunlight(vec2 uv, float height, mediump float own_rise, inout Survey survey) {
  float steepest = -1.0;
  float above = height + 0.15 / kStep;
  for (int i = 0; i < SUN_TAPS; ++i) {
    float rise = height_at(uv + sun_tap(i).xy) - above;
    steepest = max(steepest, rise * sun_tap(i).z);
    if (i == SUN_TAPS - 1) break;
    survey.sunward += rise;
    survey.sunward_reach += 1.0 / sun_tap(i).z;
  }
  return unshadowed(steepest * kStep, own_rise);
}

// Hollows see less sky. Opposite samples are paired, so that an even slope is not darkened.
mediump float skylight(vec2 uv, float height, inout Survey survey) {
  float hollow = 0.0;
  for (int i = 0; i < SKY_TAPS; ++i) {
    float bend = height_at(uv + sky_tap(i).xy) + height_at(uv - sky_tap(i).xy) - 2.0 * height;
    hollow += bend * sky_tap(i).z;
    survey.around += bend;
    survey.rough += abs(bend);
  }
  return clamp(0.85 - hollow * (0.8 * kStep / float(SKY_TAPS)), 0.25, 1.0);
}

#ifdef DIG
// Sand lands in spikes, and slumps through a weave of ridges. Lit as they are, those would look computed, so it
// takes one broad slope toward the light from all the samples. The rougher it is, the less that can be trusted.
mediump float broad_rise(Survey survey) {
  float level = survey.around * (float(SUN_TAPS - 1) / float(2 * SKY_TAPS + 5));
  mediump float rise = (survey.sunward - level) * kStep / survey.sunward_reach;
  return clamp(rise, -1.0, 1.0) / (1.0 + survey.rough * (0.15 * kStep / float(SKY_TAPS + 1)));
}

// Grains scatter light, so a bank is less bright toward the sun than a plane would be, and less dark away from it.
mediump vec2 scattered(mediump vec2 slope, mediump vec2 sunward) {
  mediump float rise = dot(slope, sunward);
  return slope - sunward * (0.4 * min(rise + 0.2, 0.0) + clamp(0.7 * rise - 0.42 * neighbour.w, 0.0, 0.45));
}
#endif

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
  Survey survey = Survey(dot(corners - height, vec4(1.0)), abs(corners.x + corners.y - corners.z - corners.w), 0.0, 0.0);
  mediump float crease = survey.around * (0.07 * kStep * neighbour.z);
  mediump vec2 sunward = light.xy / max(length(light.xy), 0.01);
  mediump vec2 lights = vec2(sunlight(uv, height, dot(slope, sunward), survey), skylight(uv, height, survey));
#ifdef DIG
  mediump float cloud = min(roots.y * 1.3, 0.36);
  float buried = 2.0 * kUnitHeight * roots.x * roots.x;
  // Where sand meets a rim, the crease is narrower than the sky's samples are apart.
  lights.y -= clamp(crease, 0.0, 0.2);
  mediump float churn = floor(textureLod(heights, uv, 0.0).w * 3.99) * min(buried / 6.0 + 2.0 * roots.y, 1.0 / 3.0);
  mediump float rise = broad_rise(survey);
  slope = scattered(mix(slope, rise * sunward + 0.15 * clamp(slope, -1.0, 1.0), churn), sunward);
  lights = mix(lights, vec2(unshadowed(rise, 1.0), 0.85), churn);
#else
  mediump float cloud = min(roots.y * roots.y * 2.4, 0.7);
  float buried = height * kStep;
#endif
  shape = vec4(squeeze((slope + buried_slope(uv, buried)) * (1.0 - 0.7 * cloud)), mix(lights, vec2(1.0, 0.85), cloud));
}
