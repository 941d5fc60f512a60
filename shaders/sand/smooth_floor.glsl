#include "sand/floor.glsl"

struct Floor {
  vec2 slope;    // In thickness a texel.
  float stone;   // These two pass a half at their outlines.
  float hiding;
  float kind;
};

// A quadratic spline, so that no texel's square shows.
Floor floor_around(vec2 uv) {
  ivec2 size = textureSize(floors, 0);
  ivec2 middle = ivec2(floor(uv * vec2(size)));
  vec2 past = fract(uv * vec2(size));
  vec2 weights[3] = vec2[3](0.5 * (1.0 - past) * (1.0 - past), 0.5 + past * (1.0 - past), 0.5 * past * past);
  vec2 rates[3] = vec2[3](past - 1.0, 1.0 - 2.0 * past, past);
  Floor found = Floor(vec2(0.0), 0.0, 0.0, 0.0);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      vec2 texel = vec2(floor_at(clamp(middle + ivec2(x, y) - 1, ivec2(0), size - 1)));
      float weight = weights[x].x * weights[y].y;
      found.slope += (texel.x / 8192.0 - 4.0) * vec2(rates[x].x * weights[y].y, weights[x].x * rates[y].y);
      found.stone += weight * step(1.5, texel.y);
      found.hiding += weight * step(0.5, texel.y);
      found.kind = max(found.kind, texel.y);
    }
  }
  return found;
}
