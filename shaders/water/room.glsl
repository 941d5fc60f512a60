// The light that everything stands in.

const vec3 kSun = vec3(0.56, 0.52, 0.44);
const vec3 kRoom = vec3(0.97, 1.0, 1.05);

float lamplight(vec3 direction) { return square(max(dot(direction, lamp) * 27.7 - 25.3, 0.0)); }

// As mirrors and water see it: dim low down, bright above, with a window round the light and a lamp
// over the shoulder of whoever looks.
vec3 surroundings(vec3 direction) {
  vec3 room = mix(low_room, vec3(0.95, 1.1, 1.3), saturate(1.45 * direction.y + 0.1));
  float window = saturate(dot(direction, light) * 4.0 - 3.0);
  return room + vec3(3.2, 3.1, 2.9) * (window * window * window + lamplight(direction));
}

// How much sun, and how much of the room's light, a face takes in the open.
vec2 exposure(vec3 normal) {
  // A fill light from the side tells apart the faces that the sun does not reach.
  return vec2(saturate(dot(normal, light) * 0.85 + 0.15) * sun_gain, 0.72 - 0.1 * normal.y + 0.09 * (normal.z - normal.x));
}

vec3 lit(vec2 shares) { return kSun * shares.x + kRoom * shares.y; }
