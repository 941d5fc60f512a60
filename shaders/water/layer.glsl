// The layer, which holds the water and its shadow. It has one of two forms.
//
// Usually it is a picture with premultiplied alpha. With TINTING, for the view from the top, it says what to do
// to the dry picture, which so stays sharp however coarse the layer: where to look, what to multiply that by,
// and what to add. The shift is stored as its root, which keeps small ones fine. A tint of 1 is stored as 120.
uniform usampler2D solids;
uniform sampler2D columns;  // From above: the water's depth, its unrest from 0 to 1, and its flow.

#ifdef TINTING
layout(location = 0) out vec4 tint_and_shift;
layout(location = 1) out vec4 light_and_shift;

// `shift` is from -1 to 1. `cover` is the water's share of the texel, and the rest has only the `shadow`.
void write_layer(vec3 tint, vec3 own, vec2 shift, float cover, float shadow) {
  vec2 stored = shift * inversesqrt(abs(shift) + 1e-9) * (cover * 127.0 / 255.0) + 128.0 / 255.0;
  // Eight bits of linear light would band.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) * (0.9 / 255.0) - 0.45 / 255.0;
  tint_and_shift = vec4(tint * (cover * 120.0 / 255.0) + (square(1.0 - shadow) * (1.0 - cover) * (120.0 / 255.0) + noise), stored.x);
  light_and_shift = vec4(own * cover + noise, stored.y);
}
#else
layout(location = 0) out vec4 colour;
#endif

// The soft shadow of streams and drops, where the ray meets the dry floor.
float shadow_along(Ray ray, uint solid) {
  vec3 point = point_on(ray, solid_depth(solid));
  vec2 share = point.xz * per_tank.xz;
  bool on_floor = max(abs(point.y) * per_pixel * 0.5, max(abs(share.x - 0.5), abs(share.y - 0.5))) < 0.5;
  float overhead = textureLod(columns, (point.xz + light.xz * spacing) * per_tank.xz, 0.0).x;
  return on_floor ? 0.22 * show_backdrop * overhead / (overhead + 0.8 * spacing) : 0.0;
}
