#version 300 es
// The slopes that the prizes give to sand over them: under a thin layer, then under a thick one. It covers what
// the prize layer does.
#include "sand/scene.glsl"

uniform sampler2D prizes;
in vec2 place;
layout(location = 0) out vec4 slopes;

#ifdef DIG
#include "sand/floor.glsl"

float outline(vec2 uv, float blur) { return textureLod(prizes, uv, blur).a; }

// The floor's slope under the prizes, blurred over a spiral.
vec2 solid_slope(vec2 uv, float spread) {
  vec2 middle = (uv - canvas_to_prize_layer.zw) / canvas_to_prize_layer.xy * vec2(canvas);
  vec2 rise = vec2(0.0);
  for (int i = 0; i < 12; ++i) {
    float angle = 2.4 * float(i);
    vec2 way = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / 6.0);
    vec2 reach = way * spread / texel_width;
    rise += way * float(floor_at(clamp(ivec2(middle + reach), ivec2(0), canvas - 1)).x -
                        floor_at(clamp(ivec2(middle - reach), ivec2(0), canvas - 1)).x);
  }
  return rise * (kUnitHeight / 8192.0 / 24.0);
}
#else
// The prize's highlights stand in for its relief.
float outline(vec2 uv, float blur) {
  vec4 prize = textureLod(prizes, uv, blur);
  return prize.a + dot(prize.rgb, vec3(0.5));
}
#endif

vec2 slope_over(vec2 uv, float spread) {
  vec2 reach = spread / extent * canvas_to_prize_layer.xy;
  float blur = log2(1.5 * reach.x * float(textureSize(prizes, 0).x));
  vec2 across = vec2(reach.x, 0.0);
  vec2 down = vec2(0.0, reach.y);
  vec2 rise = vec2(outline(uv + across, blur) - outline(uv - across, blur),
                   outline(uv + down, blur) - outline(uv - down, blur));
#ifdef DIG
  rise += solid_slope(uv, spread) * min(2.0 * outline(uv, blur), 1.0);
#endif
  return squeeze(rise / spread);
}

void main() { slopes = vec4(slope_over(place, 1.8), slope_over(place, 4.5)); }
