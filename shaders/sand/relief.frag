#version 300 es
// The slopes that the prizes give to sand over them: under a thin layer, then under a thick one. It covers what
// the prize layer does.
#include "sand/scene.glsl"

uniform sampler2D prizes;
in vec2 place;
layout(location = 0) out vec4 slopes;

// The prize's outline and highlights stand in for its relief.
float relief(vec2 uv, float blur) {
  vec4 prize = textureLod(prizes, uv, blur);
  return prize.a + dot(prize.rgb, vec3(0.5));
}

vec2 slope_over(vec2 uv, float spread) {
  vec2 reach = spread / extent * canvas_to_prize_layer.xy;
  float blur = log2(1.5 * reach.x * float(textureSize(prizes, 0).x));
  vec2 across = vec2(reach.x, 0.0);
  vec2 down = vec2(0.0, reach.y);
  vec2 rise = vec2(relief(uv + across, blur) - relief(uv - across, blur),
                   relief(uv + down, blur) - relief(uv - down, blur));
  return squeeze(rise / spread);
}

void main() { slopes = vec4(slope_over(place, 1.8), slope_over(place, 4.5)); }
