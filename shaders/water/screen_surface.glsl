// The water's surface at this texel, enlarged from what normals.frag found and cut to the tank.
uniform usampler2D small;
in vec2 place;
in vec3 ray_from;
in vec3 ray_along;

Surface find_surface() {
  vec2 blend = fract(place / small_texel - 0.5);
  vec2 first = place - blend * small_texel;
  vec2 second = first + small_texel;
  uvec4 a = textureLod(small, first, 0.0);
  uvec4 b = textureLod(small, vec2(second.x, first.y), 0.0);
  uvec4 c = textureLod(small, vec2(first.x, second.y), 0.0);
  uvec4 d = textureLod(small, second, 0.0);
  vec4 bilinear = vec4(1.0 - blend.x, blend.x, 1.0 - blend.x, blend.x) * vec4(1.0 - blend.yy, blend.yy);
  vec4 depths = uintBitsToFloat(uvec4(a.w, b.w, c.w, d.w));
  float coverage = dot(bilinear, vec4(uvec4(a.x, b.x, c.x, d.x) & 255u));

  // Where two layers meet, the texel belongs to the one that covers most of it.
  float limit = min(least(depths.xyz), depths.w) + 1.5 * spacing;
  vec4 front = mix(vec4(0.0), bilinear, lessThan(depths, vec4(limit)));
  vec4 back = mix(vec4(0.0), bilinear - front, lessThan(depths, vec4(0.9 * kFar)));
  vec4 weights = dot(front, vec4(1.0)) >= dot(back, vec4(1.0)) ? front : back;
  vec4 surface = mat4(uintBitsToFloat(a), uintBitsToFloat(b), uintBitsToFloat(c), uintBitsToFloat(d)) * weights;
  surface /= max(dot(weights, vec4(1.0)), 1e-6);
  float cover = saturate((coverage - 184.0) / (fwidth(coverage) + 1.0) + 0.5);

#ifdef TINTING
  vec3 point = vec3(ray_from.x, max(ray_from.y - surface.w, 0.0), ray_from.z);
  bool in_tank = point.xz == clamp(point.xz, vec2(0.0), tank.xz);
  return Surface(point, surface.w, surface.xyz, vec3(0.0, -1.0, 0.0), false, in_tank ? cover : 0.0);
#else
  Ray ray = Ray(ray_from, ray_along);
  Crossing inside = cross_box(ray, vec3(0.0), tank);
  bool on_wall = surface.w < inside.enter;
  float depth = max(surface.w, inside.enter);
  return Surface(point_on(ray, min(depth, inside.leave)), depth, on_wall ? inside.enter_normal : surface.xyz, normalize(ray.along),
                 on_wall, depth < inside.leave ? cover : 0.0);
#endif
}
