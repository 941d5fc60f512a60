// The water's surface at this texel, from mesh.vert.
in vec4 point_and_depth;
in vec3 facing;
in vec3 from_eye;

Surface find_surface() {
  vec3 point = point_and_depth.xyz;
  // Triangles on a wall share their top vertices with the open surface, but must stay flat.
  vec2 off_centre = point.xz - half_tank.xz;
  vec2 gaps = half_tank.xz - abs(off_centre);
  float gap = min(gaps.x, gaps.y);
  bool on_wall = gap < 0.005 * spacing;
  vec2 outward = mix(vec2(1.0), vec2(-1.0), lessThan(off_centre, vec2(0.0)));
  vec3 wall = gaps.x < gaps.y ? vec3(outward.x, 0.0, 0.0) : vec3(0.0, 0.0, outward.y);
#ifdef TINTING
  return Surface(point, point_and_depth.w, facing, vec3(0.0, -1.0, 0.0), false, 1.0);
#else
  return Surface(point, point_and_depth.w, on_wall ? wall : facing, normalize(from_eye), on_wall, 1.0);
#endif
}
