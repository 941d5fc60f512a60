#version 300 es
// The layer, where the mesh is not.
#include "water/scene.glsl"
#include "water/layer.glsl"

in vec2 place;
in vec3 ray_from;
in vec3 ray_along;

void main() {
  float shadow = shadow_along(Ray(ray_from, ray_along), textureLod(solids, place, 0.0).x);
#ifdef TINTING
  tint_and_shift = vec4(vec3(square(1.0 - shadow) * (120.0 / 255.0)), 128.0 / 255.0);
  light_and_shift = vec4(0.0, 0.0, 0.0, 128.0 / 255.0);
#else
  colour = vec4(0.0, 0.0, 0.0, shadow);
#endif
}
