// The light that everything stands in.

// As mirrors and water see it: dim low down, bright above, with a window round the light and a lamp
// over the shoulder of whoever looks.
vec3 surroundings(vec3 direction) {
  vec3 room = mix(backdrop_colour * 0.8 + 0.02, vec3(0.95, 1.1, 1.3), smoothstep(-0.15, 0.7, direction.y));
  float window = saturate(dot(direction, light) * 4.0 - 3.0);
  float lamp = saturate(dot(direction, 0.68 * up - 0.42 * right - 0.6 * forward) * 16.0 - 14.6);
  return room + vec3(3.2, 3.1, 2.9) * (window * window * window + 3.0 * lamp * lamp);
}

// `open` is the share of the sun and of the room's light that arrives.
vec3 lit(vec3 normal, vec2 open) {
  float sun = saturate(dot(normal, light) * 0.85 + 0.15) / (0.6 + 0.4 * light.y);
  // A fill light from the side tells apart the faces that the sun does not reach.
  float room = 0.72 - 0.1 * normal.y + 0.09 * (normal.z - normal.x);
  return vec3(0.56, 0.52, 0.44) * (sun * open.x) + vec3(0.97, 1.0, 1.05) * (room * open.y);
}
