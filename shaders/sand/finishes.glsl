// How stone, gems and metal take the light, for what is baked. Colours are linear. The first four values are
// render/sand/light.hpp's.
#define light values[0].xyz
#define light_colour values[1].xyz
#define sky_colour values[2].xyz
#define sand_colour values[3].xyz

// 1 along `axis`, and falling to about a third at the angle whose square is 2 / `tightness`.
float lobe(vec3 ray, vec3 axis, float tightness) { return exp((dot(ray, axis) - 1.0) * tightness); }

// What a mirror would see: a sky that brightens toward the sun, a dark skyline, and the sunlit sand below it.
vec3 surroundings(vec3 ray) {
  vec3 high = normalize(light + vec3(0.0, 0.0, 0.9));
  vec3 across = normalize(vec3(-light.xy + 0.6 * vec2(light.y, -light.x), 0.55));
  // Bright clouds with sharp edges give a polished surface something to show.
  float clouds = smoothstep(-0.35, 0.35, sin(4.5 * dot(ray, high) + 1.6 * sin(3.5 * ray.y + 1.0) + 1.3 * sin(4.0 * ray.x) - 2.4));
  vec3 above = (sky_colour + 0.1) * (0.3 + 0.8 * clouds) +
               light_colour * ((0.75 + 0.9 * clouds) * lobe(ray, high, 5.4) + 0.55 * lobe(ray, across, 26.0) + 4.5 * lobe(ray, light, 16.0));
  vec3 below = sand_colour * light_colour * (0.55 - 0.3 * dot(ray.xy, light.xy));
  return above * smoothstep(-0.1, 0.3, ray.z) + below * (1.0 - smoothstep(-0.45, 0.1, ray.z)) + 0.012;
}

struct Spot {
  vec3 albedo;
  vec3 normal;
  vec3 eye;    // Toward it.
  float sun;   // The share that reaches it.
  float open;  // Likewise of the sky.
};

vec3 as_stone(Spot spot, float polish) {
  float facing = (dot(spot.normal, light) + 0.08) / (light.z + 0.08) * spot.sun;
  // The sand's shadows are added later, and would blacken a side that had no sun here.
  facing = max(facing, 0.3 + 0.2 * facing);
  float gloss = lobe(reflect(-spot.eye, spot.normal), light, 9.0) * spot.sun;
  return spot.albedo * (light_colour * (0.76 * facing) + sky_colour) * spot.open + light_colour * (polish * gloss);
}

vec3 as_metal(Spot spot) {
  vec3 mirrored = surroundings(reflect(-spot.eye, spot.normal)) * (0.65 + 0.35 * spot.sun);
  // In a hollow it sees only itself, which deepens its colour.
  vec3 hue = spot.albedo / max(max(spot.albedo.r, spot.albedo.g), max(spot.albedo.b, 0.01));
  vec3 tint = spot.albedo * mix(hue, vec3(1.0), min(0.35 + 0.5 * mirrored.g, 0.85) * spot.open);
  return tint * mirrored * (0.92 * spot.open) + 0.13 * as_stone(spot, 0.0) + max(mirrored - 1.0, 0.0) * 0.24;
}

// `inner` is the slope of whatever lies behind, inside it.
vec3 as_gem(Spot spot, vec2 inner) {
  vec3 ray = reflect(-spot.eye, spot.normal);
  // Light gathers on the far side from where it enters.
  float glow = lobe(spot.normal, normalize(vec3(-0.62 * light.xy, 0.8)), 9.0);
  // Each facet looks through the stone at another part of the sky.
  vec2 bent = 9.0 * spot.normal.xy + inner;
  float fire = 0.5 + 0.5 * sin(bent.x + 1.7 * sin(1.3 * bent.y)) * cos(bent.y - 0.8 * bent.x);
  float through = (0.2 + 0.75 * fire * fire + 1.3 * glow * (0.35 + fire)) * (0.5 + 0.5 * spot.normal.z * spot.normal.z);
  vec3 body = spot.albedo * mix(spot.albedo / max(max(spot.albedo.r, spot.albedo.g), max(spot.albedo.b, 0.01)), vec3(1.0), min(through, 1.0));
  float grazing = 1.0 - spot.normal.z;
  float spark = 2.5 * smoothstep(0.3, 0.7, lobe(ray, normalize(light + vec3(0.0, 0.0, 0.45)), 44.0)) + 0.35 * smoothstep(0.95, 1.0, fire) * glow;
  return body * (light_colour + sky_colour) * (through * spot.open) + surroundings(ray) * (0.03 + 0.4 * grazing * grazing) +
         light_colour * (spark * spot.sun);
}
