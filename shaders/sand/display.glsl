// The root undoes the gamma of 2. Bright values roll off instead of clipping.
mediump vec3 to_display(mediump vec3 linear) {
  mediump vec3 excess = max(linear - 0.56, 0.01);
  return clamp(linear * inversesqrt(max(linear, 0.0) + excess * excess), 0.0, 1.0);
}
