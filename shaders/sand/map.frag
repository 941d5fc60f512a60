#version 300 es
// Thickness as a map for the artist: false colour, or contour lines.
#include "sand/scene.glsl"
#include "sand/thickness.glsl"

layout(location = 0) out vec4 colour;

const int kContoursView = 4;

// Lightness rises evenly up to thickness 1, so it reads in grey and with any colour vision. Heaps turn white.
vec3 ramp(float thickness) {
  const vec3 kStops[6] = vec3[6](vec3(0.09, 0.05, 0.2), vec3(0.22, 0.23, 0.52), vec3(0.13, 0.45, 0.6),
                                 vec3(0.15, 0.64, 0.53), vec3(0.52, 0.79, 0.33), vec3(0.98, 0.89, 0.25));
  vec3 shown = kStops[0];
  for (int i = 1; i < 6; ++i) shown = mix(shown, kStops[i], clamp(thickness * 5.0 - float(i - 1), 0.0, 1.0));
  return mix(shown, vec3(1.0), clamp(thickness - 1.0, 0.0, 1.0));
}

// `rise` is the change in thickness over one pixel.
vec3 contours(float thickness, float rise) {
  // Each line sits just below its level, so a plateau of exactly 0.5 gets an outline and not a fill.
  float level = thickness * 10.0 + 0.02;
  float nearest = max(round(level), 1.0);
  float pixels_apart = 0.1 / max(rise, 1e-6);
  bool bold = fract(nearest / 5.0 + 0.1) < 0.2;
  float line = clamp((bold ? 1.4 : 0.95) - abs(level - nearest) * pixels_apart, 0.0, 1.0);
  // On a cliff the lines would merge into moire, so they give way to their mean.
  line = mix(0.6, line * (bold ? 1.0 : 0.7), smoothstep(1.0, 2.5, pixels_apart));
  return mix(0.07 + 0.42 * ramp(thickness), vec3(1.0, 0.97, 0.9), line);
}

void main() {
  vec2 place = place_by(to_canvas) * vec2(textureSize(state, 0)) - 0.5;
  ivec2 at = ivec2(floor(place));
  vec2 blend = fract(place);
  vec2 left = vec2(thickness_at(at), thickness_at(at + ivec2(0, 1)));
  vec2 across = vec2(thickness_at(at + ivec2(1, 0)), thickness_at(at + 1)) - left;
  vec2 rows = left + across * blend.x;
  float thickness = mix(rows.x, rows.y, blend.y);
  float rise = length(vec2(mix(across.x, across.y, blend.y), rows.y - rows.x)) * pixel / texel_width;
  colour = vec4(view == kContoursView ? contours(thickness, rise) : ramp(thickness), 1.0);
}
