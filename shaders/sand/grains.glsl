// Sand is drawn as a few sheets of single grains, each a jittered lattice at its own angle.

// What one pixel sees of the sand, premultiplied by `cover`.
struct Grains {
  vec4 kind;  // Lighter or darker, warmer or cooler, impure, glinting.
  vec2 tilt;
  float cover;
  float shadow;  // Cast on the ground.
};

// Lays one sheet over `below`. `density` is the share of its places that hold a grain. Each place swaps
// its grain for another as `depth` changes, so digging turns up new sand. `at` is in grains, and an edge
// is 1 / `sharpness` of a grain wide.
Grains add_sheet(Grains below, vec2 at, vec2 turn, uint salt, float density, float depth, float impure,
                 float sharpness) {
  mat2 rotation = mat2(turn.x, turn.y, -turn.y, turn.x);
  vec2 lattice = rotation * at;
  vec2 corner = floor(lattice);
  uint place = hash_of(ivec2(corner), salt);
  vec4 form = bytes_of(place);
  uint grain = (place + uint(int(depth + form.x)) * 0x632BE5ABu) * 0x2C1B3C6Du;
  vec4 dice = bytes_of(grain ^ (grain >> 15));

  float radius = 0.3 + 0.17 * form.z;
  vec2 axis = form.xy - 0.5;
  vec2 offset = (lattice - corner - 0.5 - axis * (1.0 - 2.0 * radius)) * rotation;
  // Stretching along a random axis makes the grain a chip rather than a bead.
  offset += axis.yx * (dot(offset, axis.yx) * 1.6);
  float present = clamp((density - form.w) * 30.0, 0.0, 1.0);
  // Near the outline this is the distance from it, without a square root.
  float inside = (radius * radius - dot(offset, offset)) * 1.3;
  float cover = present * clamp(inside * sharpness + 0.5, 0.0, 1.0);
  float shadow = present * clamp(inside - 0.8 * dot(offset, light.xy) + 0.3, 0.0, 1.0);

  bool quartz = dice.z > 0.955;
  vec4 kind = vec4(quartz ? 1.3 : dice.x - 0.5, quartz ? -1.6 : dice.y - 0.5,
                   dice.z < impure ? 0.45 + 0.55 * dice.y : 0.0,
                   dice.w > 1.0 - 0.022 * glitter ? dice.x * dice.x * dice.x : 0.0);
  vec2 tilt = (dice.wy - 0.5) * 0.45 + offset * min(0.2 + 0.12 * sharpness, 0.9);
  return Grains(mix(below.kind, kind, cover), mix(below.tilt, tilt, cover), mix(below.cover, 1.0, cover),
                max(below.shadow, shadow));
}

// Rounding the velocity gives whole patches one sheet that slides with them, so grains travel without
// any state beyond the simulation's.
vec2 rounded_velocity(vec2 velocity) {
  float most = max(max(abs(velocity.x), abs(velocity.y)), 0.125);
  float power_of_two = uintBitsToFloat(floatBitsToUint(most) & 0x7F800000u);
  return round(velocity / power_of_two) * power_of_two;
}

// About the share of the ground that grains_at() hides.
float mean_cover(vec2 thickness) {
  float bare = max(1.0 - 6.5 * (thickness.x + thickness.y), 0.0);
  return 1.0 - bare * bare;
}

Grains grains_at(vec2 at, vec2 thickness, vec2 velocity, float impure) {
  if (thickness == vec2(0.0)) return Grains(vec4(0.0), vec2(0.0), 0.0, 0.0);
  float sharpness = clamp(grain_size / pixel, 1.7, 12.0);
  float depth = thickness.x * 7.0;
  vec2 still = at * (1.0 / grain_size);
  vec2 carried = (at - rounded_velocity(velocity) * tick) * (1.0 / grain_size);

  // Thin sand is scattered grains. Only a deeper bed closes the gaps between them.
  float bed = smoothstep(0.05, 0.16, thickness.x + 0.5 * thickness.y);
  float density = thickness.x * (4.0 + thickness.x * 55.0);
  float flying = sqrt(thickness.y) * 1.2 + thickness.y * 5.0;
  Grains grains = Grains(vec4(-0.45 * bed, 0.0, 0.0, 0.0), vec2(0.0), bed, 0.0);
  grains = add_sheet(grains, still * 1.25, vec2(0.934, 0.357), 1u, density, depth, impure, sharpness * 0.8);
  grains = add_sheet(grains, still, vec2(0.602, 0.799), 2u, density, depth, impure, sharpness);
  // The coarsest grains join a cloud that passes over them, which saves a sheet.
  bool joins = thickness.y > 0.01;
  grains = add_sheet(grains, (joins ? carried : still) * 0.77, vec2(0.191, 0.982), 3u,
                     joins ? flying * 0.6 : min(density * 0.6, 0.6), joins ? 0.0 : depth, impure, sharpness * 1.3);
  if (flying == 0.0) return grains;
  return add_sheet(grains, carried * 1.05, vec2(0.857, 0.515), 4u, flying * 0.8, 0.0, impure, sharpness);
}
