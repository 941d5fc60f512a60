// The tank's inside, the obstacles and the nozzles: where a ray meets them, and what they look like there.
// The dry picture and the rays that the water bends both use this, so they always agree.

uniform sampler2D lining;
uniform sampler2D prizes;

const int kNothing = 0;
const int kLining = 1;
const int kObstacle = 2;
const int kNozzle = 3;
const int kFrame = 4;
const float kFar = 1e3;
const float kTilesAcross = 8.0;

struct Hit {
  float reach;
  vec3 normal;
  int what;
  float marking;  // How dark a nozzle is there, from 0 to 1.
};

const Hit kMiss = Hit(kFar, vec3(0.0, 1.0, 0.0), kNothing, 0.0);

void keep_nearer(inout Hit hit, bool valid, Hit other) {
  if (valid && other.reach < hit.reach) hit = other;
}

void meet_nozzle(Ray ray, vec4 mouth, vec4 axis, inout Hit hit) {
  vec3 offset = ray.from - mouth.xyz;
  float start = dot(offset, axis.xyz);
  float climb = dot(ray.along, axis.xyz);
  climb = abs(climb) < 1e-6 ? 1e-6 : climb;
  vec3 aside = offset - axis.xyz * start;
  vec3 sweep = ray.along - axis.xyz * climb;
  float pace = max(dot(sweep, sweep), 1e-9);
  float middle = -dot(aside, sweep) / pace;
  vec3 closest = aside + sweep * middle;
  float room = mouth.w * mouth.w - dot(closest, closest);
  float half_chord = sqrt(max(room, 0.0) / pace);
  vec2 caps = (vec2(0.0, -axis.w) - start) / climb;
  float cap = min(caps.x, caps.y);
  float reach = max(cap, middle - half_chord);

  vec3 radial = (aside + sweep * reach) / mouth.w;
  float back = -(start + climb * reach) / axis.w;
  float out_from_axis = length(radial);
  // Rounded lips and a collar are only shading.
  float lips = fade(0.0, 0.1, back) - smoothstep(0.86, 1.0, back);
  vec3 on_cap = -sign(climb) * axis.xyz + radial * (0.2 + smoothstep(0.8, 1.0, out_from_axis));
  vec3 normal = reach == cap ? on_cap : radial + axis.xyz * lips;
  float bore = climb < 0.0 ? fade(0.78, 0.84, out_from_axis) : 0.0;
  float groove = 0.7 * fade(0.02, 0.05, abs(back - 0.3));
  keep_nearer(hit, room > 0.0 && reach > 0.0 && reach < min(max(caps.x, caps.y), middle + half_chord),
              Hit(reach, normal, kNozzle, reach == cap ? bore : groove));
}

// `inside` is the ray's crossing of the tank, to which obstacles are cut. The ray has unit length.
void meet_fixtures(Ray ray, Crossing inside, inout Hit hit) {
  for (int i = 0; i < sphere_count; ++i) {
    vec3 offset = ray.from - spheres[i].xyz;
    float middle = -dot(offset, ray.along);
    vec3 closest = offset + ray.along * middle;
    float room = square(spheres[i].w) - dot(closest, closest);
    float half_chord = sqrt(max(room, 0.0));
    float reach = max(middle - half_chord, inside.enter);
    vec3 normal = reach == inside.enter ? inside.enter_normal : (closest - ray.along * half_chord) / spheres[i].w;
    keep_nearer(hit, room > 0.0 && max(reach, 0.0) < min(middle + half_chord, inside.leave),
                Hit(max(reach, 0.0), normal, kObstacle, 0.0));
  }
  for (int i = 0; i < box_count; ++i) {
    vec3 centre = boxes[2 * i].xyz;
    vec3 extent = boxes[2 * i + 1].xyz;
    Crossing box = cross_box(ray, centre - extent, centre + extent);
    vec3 offset = point_on(ray, box.enter) - centre;
    vec3 bevel = sign(offset) * max(1.0 - (extent - abs(offset)) / (0.4 * rim), 0.0);
    keep_nearer(hit, max(box.enter, 0.0) < box.leave,
                Hit(max(box.enter, 0.0), box.enter_normal * 0.01 + bevel, kObstacle, 0.0));
  }
  for (int i = 0; i < nozzle_count; ++i) meet_nozzle(ray, nozzles[2 * i], nozzles[2 * i + 1], hit);
}

// The room, as mirrors and water see it: dim low down, bright above, with a window round the light.
vec3 surroundings(vec3 direction) {
  vec3 room = mix(backdrop_colour * 0.8 + 0.02, vec3(0.85, 0.95, 1.1), smoothstep(-0.15, 0.75, direction.y));
  float toward_light = dot(direction, light);
  return room + vec3(3.0, 2.9, 2.7) * square(smoothstep(0.72, 0.97, toward_light));
}

// How much sun, and how much of the room's light, get past the obstacles.
vec2 light_past_obstacles(vec3 point, vec3 normal) {
  vec2 open = vec2(1.0);
  for (int i = 0; i < sphere_count; ++i) {
    vec3 offset = spheres[i].xyz - point;
    float radius = spheres[i].w;
    float ahead = dot(offset, light);
    float blur = 0.14 * max(ahead, 0.0) + 0.02 * radius;
    float shadow = smoothstep(-blur, blur, length(offset - light * ahead) - radius);
    float away = inversesqrt(max(dot(offset, offset), 1e-9));
    open *= vec2(ahead > 0.0 ? shadow : 1.0, 1.0 - saturate(dot(normal, offset) * away) * saturate(square(radius * away)));
  }
  for (int i = 0; i < box_count; ++i) {
    vec3 offset = point - boxes[2 * i].xyz;
    vec3 extent = boxes[2 * i + 1].xyz;
    Crossing box = cross_box(Ray(offset + normal * 0.5 * rim, light), -extent, extent);
    float blur = 0.3 * max(box.leave, 1e-4);
    float shadow = box.leave > 0.0 ? fade(-blur, blur, box.leave - box.enter) : 1.0;
    float away = length(max(abs(offset) - extent, 0.0));
    open *= vec2(shadow, away < 1e-4 ? 1.0 : 1.0 - 0.45 / square(1.0 + away / least(extent + rim)));
  }
  return open;
}

// The same for the walls, at a point inside the tank.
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

vec3 lit(vec3 normal, vec2 open) {
  float sun = saturate(dot(normal, light) * 0.85 + 0.15) / (0.6 + 0.4 * light.y);
  // A fill light from the side tells apart the faces that the sun does not reach.
  float room = 0.52 + 0.04 * normal.y + 0.07 * (normal.z - normal.x);
  return vec3(0.52, 0.49, 0.43) * sun * open.x + vec3(0.95, 1.0, 1.07) * room * open.y;
}

// With premultiplied alpha. `footprint` is a pixel's width there, and `sunshine` scales the sun.
vec4 shade_solid(Ray ray, Hit hit, float footprint, vec3 sunshine) {
  vec3 point = point_on(ray, hit.reach);
  vec3 normal = normalize(hit.normal);
  bool is_lining = hit.what == kLining;
  bool is_floor = is_lining && normal.y > 0.5;

  // The floor's tiles are centred, and the walls' continue their rows.
  vec3 centred = point - vec3(0.5, 0.0, 0.5) * tank;
  vec3 across = abs(normal.x) > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
  vec3 down = is_floor ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  float per_repeat = 1.0 / (tile_size * kTilesAcross);
  vec2 on_lining = vec2(dot(centred, across), dot(centred, down)) * per_repeat + vec2(0.0, 0.375 * normal.x + 0.625 * normal.z);
  float detail = log2(max(footprint, 1e-7)) - 0.3;
  vec4 tile = textureLod(lining, on_lining, detail + log2(float(textureSize(lining, 0).x) * per_repeat)) * 2.0 - 1.0;
  vec4 prize = textureLod(prizes, point.xz / tank.xz, detail + log2(float(textureSize(prizes, 0).x) / tank.x));
  prize *= is_floor ? show_prizes : 0.0;
  prize.rgb *= prize.rgb / max(prize.a, 1e-3);

  vec3 paint = (is_floor ? floor_colour : wall_colour) * (1.0 + tile.x) * (1.0 + tile.y * vec3(0.5, 0.0, -0.5));
  vec3 bevel = across * tile.z + down * tile.w;
  paint *= 1.0 + 0.7 * dot(bevel, light);
  if (hit.what == kObstacle) paint = vec3(0.72, 0.25, 0.13);
  if (hit.what == kFrame) paint = wall_colour * 0.55 + 0.2;
  vec4 surface = vec4(paint, 1.0) * (is_lining ? show_backdrop : 1.0);
  surface = prize + surface * (1.0 - prize.a);

  vec2 open = light_past_obstacles(point, normal) * (hit.what == kFrame ? vec2(1.0) : light_past_walls(point, normal));
  vec3 shown = surface.rgb * (lit(normal, vec2(0.0, open.y)) + lit(normal, vec2(open.x, 0.0)) * sunshine);
  vec3 mirrored = surroundings(reflect(ray.along, normal));
  if (hit.what == kObstacle) shown += 0.03 * mirrored * open.y;
  if (hit.what == kNozzle) shown = vec3(0.8, 0.56, 0.24) * (0.1 + 0.42 * mirrored + 0.2 * lit(normal, vec2(1.0))) * (1.0 - 0.93 * hit.marking);
  return vec4(shown, surface.a);
}

// A gamma of 2, as for sand, with a shoulder that keeps highlights from clipping hard.
vec4 encode(vec4 linear) {
  vec3 straight = max(linear.rgb, 0.0) / max(linear.a, 1e-4);
  vec3 over = max(straight - 0.8, 0.0);
  return vec4(sqrt(straight - over + 0.2 * over / (0.2 + over)), 1.0) * linear.a;
}
