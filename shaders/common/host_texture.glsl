vec3 saturate(vec3 value) { return clamp(value, 0.0, 1.0); }

// The sRGB curve, both ways.
vec3 to_srgb(vec3 light) {
  vec3 bounded = saturate(light);
  return mix(1.055 * pow(bounded, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

vec3 from_srgb(vec3 shown) {
  vec3 lifted = saturate((shown + 0.055) / 1.055);
  return mix(pow(lifted, vec3(2.4)), shown / 12.92, lessThan(shown, vec3(0.04045)));
}

// A texel of a game's texture as the passes want it: premultiplied, and not linear. `region` holds the picture's top
// left and bottom right corners. `form` is 1 in x if its alpha is straight, and in y if it is linear.
vec4 host_texel(sampler2D map, vec2 uv, vec4 region, vec4 form) {
  vec4 texel = texture(map, region.xy + uv * (region.zw - region.xy), -0.5);
  float held = form.x > 0.0 ? 1.0 : max(texel.a, 1e-4);
  if (form.y > 0.0) texel.rgb = to_srgb(texel.rgb / held) * held;
  return vec4(texel.rgb * (form.x > 0.0 ? texel.a : 1.0), texel.a);
}
