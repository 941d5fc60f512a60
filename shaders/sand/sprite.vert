#version 300 es
// What is in the air: grains, dust, the tool and their shadows. Each asks the sand under its anchor whether there is
// any to throw, and of which stratum.
uniform vec4 values[6];
#define to_canvas values[0]  // From clip space.
#define strength values[1]   // Of a grain, its shadow, dust and the tool.
#define colour_of(stratum) values[2 + stratum].rgb

uniform highp sampler2D heights;
uniform highp sampler2D thicknesses;
layout(location = 0) in vec3 corner;  // z is packed as render/sand/sprites.cpp says.
out vec4 spot;  // From -1 to 1 across the sprite, and across the canvas.
out vec4 source;  // A place in the picture or the noise, a mipmap, and how much the noise counts.
flat out vec4 paint;
flat out vec2 form;  // How hard its edge is, and 1 for a picture.

void main() {
  int job = int(corner.z);
  vec2 within = vec2(job & 1, job >> 1 & 1);
  int kind = job >> 2 & 3;
  float alpha = float(job >> 4 & 63) / 63.0;
  vec2 anchor = (vec2(job >> 10 & 127, job >> 17) + 0.5) / 128.0;
  vec2 roots = textureLod(thicknesses, anchor, 0.0).xy;
  vec3 tone = colour_of(int(textureLod(heights, anchor, 0.0).z * 3.99));

  source = vec4(0.0);
  form = vec2(2.2, 0.0);
  if (kind < 2) {
    alpha *= clamp(roots.y * 30.0, 0.0, 1.0) * (kind == 0 ? strength.x : strength.y);
    tone *= kind == 0 ? 0.7 + 0.15 * float(job >> 4 & 3) : 0.0;
  } else if (kind == 2) {
    alpha *= min(4.0 * (roots.x + roots.y), 1.0) * strength.z;
    tone = mix(tone, sqrt(tone), 0.6);
    source = vec4(anchor * 37.0 + within * vec2(0.2, 0.28), 0.0, 1.0);
    form.x = 1.05;
  } else {
    bool shadow = (job >> 10 & 1) == 1;
    alpha *= shadow ? strength.w : 1.0;
    tone = vec3(shadow ? 0.0 : 1.0);
    // A shadow softens as the handle rises.
    source = vec4(within, shadow ? 2.2 + 2.0 * within.y : -0.5, 0.0);
    form.y = 1.0;
  }
  paint = vec4(min(tone, 1.0), 1.0) * alpha;
  spot = 2.0 * vec4(within, corner.xy * to_canvas.xy + to_canvas.zw) - 1.0;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
