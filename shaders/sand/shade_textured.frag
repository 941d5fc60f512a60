#version 300 es
// Sand with the artist's textures. It is a shader of its own so that plain sand does not pay for them.
#include "sand/shade.glsl"

uniform sampler2D colours;  // Premultiplied.
uniform sampler2D normals;  // Green points up the canvas.
layout(location = 0) out vec4 colour;

vec4 tiled(sampler2D image, vec2 at, vec2 tile) {
  return textureLod(image, at / tile, log2(pixel * float(textureSize(image, 0).x) / tile.x));
}

void main() {
  vec2 in_viewport = gl_FragCoord.xy - origin;
  vec2 at = canvas_place(in_viewport) * extent;
  vec4 paint = tiled(colours, at, colour_tile) * colour_strength;
  vec3 base = paint.rgb + sqrt(sand_colour) * (1.0 - paint.a);
  vec4 stored = tiled(normals, at, normal_tile);
  vec3 normal = stored.xyz * (255.0 / 127.0) - stored.a * (128.0 / 127.0);
  colour = shaded(in_viewport, base * base, normal.xy * vec2(-1.0, 1.0) / max(normal.z, 0.25) * normal_strength);
}
