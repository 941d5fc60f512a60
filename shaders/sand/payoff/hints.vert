#version 300 es
#include "sand/payoff/values.glsl"

out vec4 places;  // On the canvas, and in the prize layer.
out vec2 grid;    // Each square may hold a fleck.
out vec3 spot;    // Within the hints' reach, and ahead of the glint.
flat out vec4 paint;
flat out vec4 gains;  // Of flecks, cracks, leak and glint.
flat out vec2 form;   // The prizes' mipmap, and the level.

void main() {
  int job = int(corner.z);
  choose_prize(job);
  bool glints = (job >> 6 & 1) == 1;
  vec2 uv = corner.xy * to_canvas.xy + to_canvas.zw;
  vec2 away = uv * extent - centre;
  places = vec4(uv, uv * to_prize_layer.xy + to_prize_layer.zw);
  grid = uv * extent * mat2(0.17, 0.09, -0.09, 0.17);
  spot = vec3(vec2(dot(away, turn), dot(away, vec2(-turn.y, turn.x))) / (box * reach), ahead_of(float(job >> 7) / 255.0, away));
  paint = light_of(glints ? 0.5 : 0.0);
  vec3 shown = vec3(ivec3(job >> 7, job >> 12, job >> 17) & 31) / 31.0;
  gains = glints ? vec4(0.0, 0.0, 0.0, glint) : vec4(hints * shown * sand_opacity, 0.0);
  form = vec2(glints ? sharp : blurred, level);
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
