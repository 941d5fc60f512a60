#version 300 es
// How much of the sun and of the room's light reaches the tank's inside. The floor fills the middle half of
// the picture, and the walls are folded out round it. Blue is 1 where the floor shows from above.
#include "water/scene.glsl"

in vec2 place;
layout(location = 0) out vec4 openness;

// How much sun, and how much of the room's light, get past the obstacles.
vec2 light_past_obstacles(vec3 point, vec3 normal) {
  vec2 open = vec2(1.0);
  for (int i = 0; i < int(counts.x); ++i) {
    vec3 offset = SPHERE(i).xyz - point;
    float radius = SPHERE(i).w;
    float ahead = dot(offset, light);
    float blur = 0.14 * max(ahead, 0.0) + 0.02 * radius;
    float shadow = smoothstep(-blur, blur, length(offset - light * ahead) - radius);
    float away = inversesqrt(max(dot(offset, offset), 1e-9));
    open *= vec2(ahead > 0.0 ? shadow : 1.0, 1.0 - saturate(dot(normal, offset) * away) * saturate(square(radius * away)));
  }
  for (int i = 0; i < int(counts.y); ++i) {
    vec3 offset = point - BOX_CENTRE(i);
    vec3 extent = BOX_EXTENT(i);
    Crossing box = cross_box(Ray(offset + normal * 0.5 * rim, light), -extent, extent);
    float blur = 0.3 * max(box.leave, 1e-4);
    float shadow = box.leave > 0.0 ? fade(-blur, blur, box.leave - box.enter) : 1.0;
    float away = length(max(abs(offset) - extent, 0.0));
    open *= vec2(shadow, 1.0 - 0.45 / square(1.0 + away / least(extent + rim)));
  }
  return open;
}

// The same for the walls.
vec2 light_past_walls(vec3 point, vec3 normal) {
  vec4 gaps = max(vec4(point.xz, tank.xz - point.xz), 0.0);
  vec2 runs = mix(gaps.xy, gaps.zw, step(0.0, light.xz)) / max(abs(light.xz), 1e-4);
  // The walls' shadows are kept short, so that most of the floor is in the sun.
  vec2 clearance = (point.y + runs * light.y) / min(tank.y, 0.45 * min(tank.x, tank.z));
  vec2 sun = smoothstep(0.55, 1.25, clearance);

  float reach = 0.16 * min(tank.x, tank.z);
  vec4 closeness = 1.0 / (1.0 + gaps / reach);
  vec4 walls = 1.0 - 0.3 * closeness * closeness * standing * (1.0 - abs(normal.xzxz));
  float ground = 1.0 - 0.3 * (1.0 - abs(normal.y)) / square(1.0 + max(point.y, 0.0) / reach);
  return vec2(0.3 + 0.7 * sun.x * sun.y, walls.x * walls.y * walls.z * walls.w * ground);
}

// How far a spot is from the nearest fixture, seen from above.
float clearance_of(vec2 spot) {
  float clearance = kFar;
  for (int i = 0; i < int(counts.x); ++i) clearance = min(clearance, distance(spot, SPHERE(i).xz) - SPHERE(i).w);
  for (int i = 0; i < int(counts.y); ++i)
    clearance = min(clearance, length(max(abs(spot - BOX_CENTRE(i).xz) - BOX_EXTENT(i).xz, 0.0)));
  for (int i = 0; i < int(counts.z); ++i) {
    vec4 mouth = NOZZLE_MOUTH(i);
    vec4 axis = NOZZLE_AXIS(i);
    vec2 offset = spot - mouth.xz + 0.5 * axis.w * axis.xz;
    vec2 along = normalize(axis.xz + vec2(1e-6, 0.0));
    float rounding = mouth.w * abs(axis.y);
    vec2 beyond = abs(vec2(dot(offset, along), offset.x * along.y - offset.y * along.x)) -
                  vec2(0.5 * axis.w * length(axis.xz), mouth.w - rounding);
    clearance = min(clearance, length(max(beyond, 0.0)) - rounding);
  }
  return clearance;
}

void main() {
  vec2 on_floor = 2.0 * place - 0.5;
  vec2 beyond = on_floor - clamp(on_floor, 0.0, 1.0);
  // Each corner of the picture continues its two walls.
  if (abs(beyond.x) > abs(beyond.y)) beyond.y = 0.0; else beyond.x = 0.0;
  vec3 point = vec3(clamp(on_floor, 0.0, 1.0), 2.0 * length(beyond)).xzy * tank;
  vec3 normal = vec3(-sign(beyond), beyond == vec2(0.0) ? 1.0 : 0.0).xzy;
  openness = vec4(light_past_obstacles(point, normal) * light_past_walls(point, normal),
                  normal.y * (clearance_of(point.xz) * 50.0 / max(tank.x, tank.z) - 0.5), 1.0);
}
