#include "sand/display.glsl"

// How much of the sun's light and of the sky's a slope sends to the eye.
mediump vec2 lights_on(mediump vec2 slope) {
  mediump float level = inversesqrt(1.0 + slope.x * slope.x + slope.y * slope.y);
  mediump vec2 toward = vec2(light.z, halfway.z) - slope.x * vec2(light.x, halfway.x) - slope.y * vec2(light.y, halfway.y);
#ifdef DIG
  // The sky is brighter on the sun's side, so grains still show in a shadow.
  mediump float sky = 0.6 + level * (0.42 + 0.33 * toward.x);
#else
  mediump float sky = 0.58 + 0.596 * level;
#endif
  toward = max(toward * level + vec2(0.08, 0.0), 0.0);
  // Metal grains mirror the light, and are dark when they face away from it.
  mediump float mirrored = toward.y * toward.y * toward.y;
  mirrored *= mirrored;
  mirrored *= mirrored;
  return vec2(facing_gain * toward.x + sheen_gain * mirrored * mirrored, sky);
}
