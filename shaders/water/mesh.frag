#version 300 es
// The mesh, into the surface buffer.
#include "water/scene.glsl"

in vec3 point;
in vec3 facing;
layout(location = 0) out uvec4 texel;

void main() {
  // Triangles on a wall share their top vertices with the open surface, but must stay flat.
  vec2 wall = step(tank.xz - point.xz, vec2(0.005 * spacing)) - step(point.xz, vec2(0.005 * spacing));
  vec3 normal = wall == vec2(0.0) ? facing * inversesqrt(dot(facing, facing) + 1e-9) : vec3(wall.x, 0.0, wall.y);
  texel = pack_surface(dot(point - to_origin[2], forward), normal);
}
