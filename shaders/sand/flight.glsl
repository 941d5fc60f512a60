int speed_of(ivec2 size) {
  int larger = max(size.x, size.y);
  return max(larger, larger - (larger >> 3) + (min(size.x, size.y) >> 1));
}

// exp(-distance ÷ 2σ²), as (1 - x ÷ 4)⁴.
int still_flying(int covered) {
  int root = 65535 - int((uint(min(covered, landing_reach)) * uint(landing_rate)) >> 16);
  int squared = share_of(root, root);
  return share_of(squared, squared);
}

// Hops run from long to short and stop at the border, so sand on its way out ends on the last texel.
bool spills(Cell cell, ivec2 at) {
  bvec2 outward = greaterThanEqual(uvec2(at + clamp(cell.velocity, -1, 1)), uvec2(canvas));
  return open_edges != 0 && any(outward);
}
