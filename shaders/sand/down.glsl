// The including shader defines settle().
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  uvec4 texel = hop(at);
  // No sand came or went in either half, so the state holds this already. Writing costs more than the rest.
  if ((texel.y | ((texel.z | texel.w) >> 3)) == 0u) discard;

  result = texel;
  if (level != 0) return;

  Cell cell = unpack(texel);
  if (spills(cell, at)) {
    int spilled = cell.moving;
    cell.moving = 0;
    result = with_spill(pack(cell), spilled);
  } else {
    result = pack(settle(cell, at));
  }
}
