// Sand is drawn as a few sheets of single grains, each a jittered lattice at its own angle.

// What one pixel sees of the sand, premultiplied by `cover`.
struct Grains {
  vec3 colour;
  vec2 tilt;
  float glint;
  float cover;
  float shadow;  // Cast on the ground.
};

vec3 grain_colour(vec4 dice, float impure) {
  vec3 colour = sand_colour * (0.8 + 0.42 * dice.x) * (1.0 + (dice.y - 0.5) * vec3(0.1, -0.04, -0.3));
  colour = dice.z < impure ? mix(colour, impurity_colour, 0.45 + 0.55 * dice.y) : colour;
  return dice.z > 0.955 ? mix(colour, sqrt(sand_colour) * 1.05, 0.75) : colour;  // Pale quartz.
}

// Lays one sheet over `below`. `density` is the share of its places that hold a grain. Each place swaps
// its grain for another as `depth` changes, so digging turns up new sand. `blur` is in grains.
Grains add_sheet(Grains below, vec2 at, vec2 turn, uint salt, float density, float depth, float impure, float blur) {
  mat2 rotation = mat2(turn.x, turn.y, -turn.y, turn.x);
  vec2 lattice = rotation * at;
  uint place = hash_of(ivec2(floor(lattice)), salt);
  vec4 form = bytes_of(place);
  uint grain = mix32(place + uint(depth + form.x));
  vec4 dice = bytes_of(grain);

  float radius = 0.3 + 0.17 * form.z;
  vec2 offset = (fract(lattice) - 0.5 - (form.xy - 0.5) * (1.0 - 2.0 * radius)) * rotation;
  // Stretching along a random axis makes the grain a chip rather than a bead.
  vec2 axis = form.yx - 0.5;
  offset += axis * dot(offset, axis) * 1.6;
  float present = clamp((density - form.w) * 30.0, 0.0, 1.0);
  float cover = present * clamp((radius - length(offset)) / blur + 0.5, 0.0, 1.0);
  float shadow = present * clamp((radius - length(offset + light.xy * 0.3)) / (blur + 0.2) + 0.5, 0.0, 1.0);

  vec2 facet = bytes_of(grain * 0x2C1B3C6Du).zw - 0.5;
  float glint = dice.w > 1.0 - 0.022 * glitter ? dice.x * dice.x * dice.x : 0.0;
  return Grains(mix(below.colour, grain_colour(dice, impure), cover),
                mix(below.tilt, facet * 0.45 + offset * 0.9 / (1.0 + 2.0 * blur), cover), mix(below.glint, glint, cover),
                mix(below.cover, 1.0, cover), max(below.shadow, shadow));
}

// Rounding the velocity gives whole patches one sheet that slides with them, so grains travel without
// any state beyond the simulation's.
vec2 rounded_velocity(vec2 velocity) {
  float heading = round(atan(velocity.y, velocity.x + 1e-6) * 6.0 / kPi) * kPi / 6.0;
  return vec2(cos(heading), sin(heading)) * exp2(round(log2(max(length(velocity), 0.125))));
}

Grains grains_at(vec2 at, vec2 thickness, vec2 velocity, float impure) {
  float blur = clamp(pixel / grain_size, 0.08, 0.6);
  float depth = thickness.x * 7.0;
  vec2 lattice = at / grain_size;

  // Thin sand is scattered grains. Only a deeper bed closes the gaps between them.
  float bed = smoothstep(0.05, 0.16, thickness.x + 0.5 * thickness.y);
  float density = thickness.x * 4.0 + thickness.x * thickness.x * 55.0;
  Grains grains = Grains(sand_colour * 0.8 * bed, vec2(0.0), 0.0, bed, 0.0);
  grains = add_sheet(grains, lattice * 1.25, vec2(0.934, 0.357), 1u, density, depth, impure, blur * 1.25);
  grains = add_sheet(grains, lattice, vec2(0.602, 0.799), 2u, density, depth, impure, blur);
  grains = add_sheet(grains, lattice * 0.77, vec2(0.191, 0.982), 3u, min(density * 0.6, 0.6), depth, impure, blur * 0.77);

  if (thickness.y > 0.0) {
    vec2 drift = rounded_velocity(velocity);
    vec2 carried = (at - drift * tick) / grain_size;
    float flying = sqrt(thickness.y) * 1.2 + thickness.y * 5.0;
    grains = add_sheet(grains, carried * 1.1, vec2(0.857, 0.515), 4u, flying * 0.8, 0.0, impure, blur * 1.1);
    grains = add_sheet(grains, carried * 0.8, vec2(0.391, 0.921), 5u, flying * 0.6, 0.0, impure, blur * 0.8);
  }
  return grains;
}
