// A broad band and a thin one behind it. They bend over the prize's highlights, as if over its relief.
mediump float gleam_on(mediump vec4 prize, mediump float ahead) {
  mediump float band = clamp(1.0 - abs(3.0 * ahead - prize.g + 0.4), 0.0, 1.0);
  mediump float echo = clamp(0.6 - abs(9.0 * ahead + 3.6), 0.0, 1.0);
  return (band * band + echo) * (0.5 * prize.a + prize.g);
}
