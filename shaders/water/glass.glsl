// The walls that are cut away show as glass, so that something seems to hold the water in. The result has
// premultiplied alpha and goes over whatever lies inside.
vec4 glass(Ray ray) {
  Crossing box = cross_box(ray, vec3(0.0), tank);
  vec3 point = point_on(ray, box.enter);
  vec3 gaps = min(point, tank - point);
  // How far the point moves on its pane for one pixel.
  float slant = max(abs(dot(ray.along, box.enter_normal)), 1e-3);
  vec3 steps = pixel * sqrt(square(slant) + ray.along * ray.along) / slant;
  vec3 to_edges = abs(gaps) / steps + abs(box.enter_normal) * 1e4;
  float edge = saturate(1.4 - least(to_edges));
  float alpha = (0.025 + 0.05 * square(square(1.0 - slant))) * (1.0 - abs(box.enter_normal.y)) + 0.22 * edge * step(0.5, dot(1.0 - standing, max(vec4(-box.enter_normal.xz, box.enter_normal.xz), 0.0)) + dot(1.0 - standing, step(vec4(point.xz, tank.xz - point.xz) / steps.xzxz, vec4(1.5))));
  return vec4(0.88, 0.97, 1.0, 1.0) * (box.enter < box.leave ? alpha * show_backdrop : 0.0);
}

vec4 over(vec4 front, vec4 back) { return front + back * (1.0 - front.a); }
