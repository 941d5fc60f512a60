#version 300 es
// The thickness and velocity buffers, texel for texel.
#include "sand/scene.glsl"
#include "sand/thickness.glsl"

layout(location = 0) out vec4 colour;

const int kThicknessView = 1;

// Black to white up to thickness 1; heaps above that turn orange, then red.
vec3 thickness_colour(float thickness) {
  vec3 heap = mix(vec3(1.0, 0.62, 0.15), vec3(0.8, 0.1, 0.15), clamp(thickness / 2.0 - 1.0, 0.0, 1.0));
  return thickness <= 1.0 ? vec3(thickness) : mix(vec3(1.0), heap, min(thickness - 1.0, 1.0));
}

// Hue is the heading, with red to the right; brightness is the speed.
vec3 velocity_colour(vec2 velocity) {
  vec3 hue = 0.5 + 0.5 * cos(atan(velocity.y, velocity.x + 1e-6) - vec3(0.0, 2.0, 4.0) * radians(60.0));
  return hue * (0.2 + 0.8 * sqrt(min(length(velocity) / 16.0, 1.0)));
}

void main() {
  vec2 uv = place_by(to_canvas);
  ivec2 size = textureSize(state, 0);
  Cell cell = unpack(texelFetch(state, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0));
  float thickness = thickness_at(ivec2(uv * vec2(size)));
  vec3 shown = thickness_colour(thickness);
  if (view != kThicknessView) {
    shown = cell.moving == 0 ? vec3(0.16 * min(thickness, 1.0)) : velocity_colour(vec2(cell.velocity) * speed_unit);
  }
  colour = vec4(shown, 1.0);
}
