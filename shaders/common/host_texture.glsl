// The sRGB curve, both ways.
vec3 to_srgb(vec3 light) {
  return mix(1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

vec3 from_srgb(vec3 shown) {
  return mix(pow(max((shown + 0.055) / 1.055, 0.0), vec3(2.4)), shown / 12.92, lessThan(shown, vec3(0.04045)));
}

// A texel of a game's texture as the passes want it: premultiplied, and not linear. `region` holds the picture's top
// left and bottom right corners. `form` is 1 in x if its alpha is straight, and in y if it is linear.
vec4 host_texel(sampler2D map, vec2 uv, vec4 region, vec4 form) {
  vec4 texel = texture(map, region.xy + uv * (region.zw - region.xy), -0.5);
  float held = form.x > 0.0 ? 1.0 : max(texel.a, 1e-4);
  if (form.y > 0.0) texel.rgb = to_srgb(texel.rgb / held) * held;
  return vec4(texel.rgb * (form.x > 0.0 ? texel.a : 1.0), texel.a);
}
