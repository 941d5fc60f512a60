// A table that fades into the room, with a pool of light round the tank and the tank's shadow in it.
vec3 backdrop_along(Ray ray) {
  vec3 centre = half_tank;
  vec3 passing = cross(centre - ray.from, ray.along);
  float glow = 0.5 + 1.1 / (1.0 + 2.5 * dot(passing, passing) / dot(tank, tank));
  vec2 on_table = point_on(ray, (ray.from.y + 2.0 * rim) / max(-ray.along.y, 1e-4)).xz - centre.xz;
  float away = length(max(abs(on_table) - centre.xz - rim, 0.0)) / rim;
  float shadow = 0.35 / square(1.0 + away) + 0.45 / square(1.0 + 0.04 * away * away);
  // Half a level of noise keeps the gradient from banding.
  float noise = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  return (root(backdrop_colour * glow * (1.0 - shadow)) + noise) * show_backdrop;
}
