#version 300 es
// Lights the settled silt, at the simulation's resolution. Lengths are in texels of a 512-texel canvas.
#include "common/precision.glsl"
#include "sand/floor.glsl"

uniform vec4 values[3];
#define light values[0].xyz
#define grain values[0].w
#define texel_size values[1].xy  // In canvases.
#define texel_width values[1].z
#define lift values[2].x   // From a height to the floor layer's.
#define datum values[2].y  // The height of level ground.

uniform highp sampler2D heights;
uniform sampler2D waves;
layout(location = 0) out mediump vec4 cover;
layout(location = 1) out mediump vec4 for_payoff;

const float kUnit = 8192.0;
const float kLengthOfUnit = 20.0 / kUnit;

float height_at(vec2 uv) { return dot(textureLod(heights, uv, 0.0).xy, vec2(255.0, 65280.0)); }

void main() {
  vec2 uv = gl_FragCoord.xy * texel_size;
  float height = height_at(uv);
  float thickness = max(height + lift - float(floor_at(ivec2(gl_FragCoord.xy)).x), 0.0) / kUnit;
  // Whole texels, so that no two GPUs round a tap differently.
  float near = max(floor(1.0 / texel_width + 0.25), 1.0);
  vec2 across = vec2(near * texel_size.x, 0.0);
  vec2 down = vec2(0.0, near * texel_size.y);
  vec4 around = vec4(height_at(uv + across), height_at(uv - across), height_at(uv + down), height_at(uv - down));
  mediump vec2 slope = vec2(around.x - around.y, around.z - around.w) * (0.5 * kLengthOfUnit / (near * texel_width));
  vec2 wide = floor(4.0 / texel_width + 0.5) * texel_size;
  float bend = height_at(uv + wide) + height_at(uv - wide) + height_at(uv + vec2(wide.x, -wide.y)) +
               height_at(uv - vec2(wide.x, -wide.y)) - 4.0 * height;
  mediump float sky = clamp(0.85 - bend * (0.045 * kLengthOfUnit), 0.35, 1.0);

  float level = max(length(light.xy), 0.01);
  float steepest = -1.0;
  for (int i = 1; i < 4; ++i) {
    float reach = 1.5 * float(i * i) + 0.5;
    vec2 offset = floor(light.xy * (reach / (level * texel_width)) + 0.501) * texel_size;
    steepest = max(steepest, (height_at(uv + offset) - height) * (kLengthOfUnit / reach));
  }
  mediump float sun = 1.0 - 0.85 * smoothstep(-0.45, 0.25, steepest - light.z / level);

  vec2 at = gl_FragCoord.xy * texel_width;
  mediump float mottle = textureLod(waves, at / 430.0, 0.0).w - 0.5;
  mediump vec4 fine = textureLod(waves, at.yx / 83.0, 0.0) - 0.5;
  mediump float buried = clamp(thickness * 12.0, 0.0, 1.0);
  mediump vec3 normal = normalize(vec3(fine.xy * (buried * (0.06 + 0.3 * grain)) - slope * (1.0 + 0.6 * buried), 1.0));
  mediump float facing = max(dot(normal, light), 0.0) / light.z;
  mediump float lit = (0.62 * facing * sun + 0.45 * sky) * (1.0 + 0.3 * mottle + 0.4 * grain * fine.w);
  mediump float mirrored = clamp(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0))) * 22.0 - 21.0, 0.0, 1.0);
  mediump float root = sqrt(thickness / 2.0);
  cover = vec4(root, ((height - datum) / kUnit + 1.0) / 5.0, 0.5 * lit, mirrored * mirrored * sun * (1.0 - 0.6 * buried));
  for_payoff = vec4(root, 0.0, 0.0, sky);
}
