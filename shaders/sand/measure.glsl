// Tallies uncovered mask, mass, and spilled and moving sand, in 8×2 parts for each tile of 32×16 texels. The
// parts interleave, so that neighbouring fragments fetch neighbouring texels. `job` is this tick's first row.
// The including shader defines the floor, the shelter and the sand that slid off the canvas, as uvec3 under(vec2 uv).
uniform usampler2D mask;  // For each part two texels, with a word for each prize and a bit for each texel.
flat in int job;

const ivec2 kParts = ivec2(8, 2);
const ivec2 kTexels = ivec2(4, 8);  // In each part.

uint sum_of(uvec4 values) { return values.x + values.y + values.z + values.w; }

uvec4 bit_count(uvec4 bits) {
  bits -= (bits >> 1) & 0x55555555u;
  bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
  return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}

void main() {
  ivec2 part = ivec2(gl_FragCoord.xy) - ivec2(0, job);
  ivec2 first = (part & -kParts) * kTexels + (part & (kParts - 1));

  uvec4 columns_in = uvec4(lessThan(first.x + ivec4(0, 1, 2, 3) * kParts.x, ivec4(canvas.x)));

  uint thin = 0u;
  uvec4 mass = uvec4(0);  // By column.
  uvec4 spilled = uvec4(0);
  uvec4 moving = uvec4(0);
  for (int y = 0; y < kTexels.y; ++y) {
    for (int x = 0; x < kTexels.x; ++x) {
      vec2 uv = (vec2(first) + 0.5 + vec2(ivec2(x, y) * kParts)) * texel_size;
      uvec4 texel = textureLod(state, uv, 0.0);
      uvec3 below = under(uv);
      uint thickness = texel.x + texel.y - below.x;
      thin |= thickness < uint(clear_below) + below.y ? 1u << (y * kTexels.x + x) : 0u;
      uint counts = uint(first.y + y * kParts.y < canvas.y);
      mass[x] += thickness * counts;
      spilled[x] += (spill_in(texel) + below.z) * counts;
      moving[x] += texel.y * counts;
    }
  }

  uvec4 first_four = texelFetch(mask, ivec2(2 * part.x, part.y), 0) & thin;
  uvec4 last_four = texelFetch(mask, ivec2(2 * part.x + 1, part.y), 0) & thin;
  uvec4 either = first_four | last_four;
  uint whole = bit_count(uvec4(either.x | either.y | either.z | either.w)).x;
  first_four = bit_count(first_four);
  last_four = bit_count(last_four);
  // Sums take 21 bits and counts 6, so all twelve just fit, with `whole` in two pieces. total.frag unpacks them.
  result.xyz = uvec3(sum_of(mass * columns_in), sum_of(spilled * columns_in), sum_of(moving * columns_in));
  result.xyz |= first_four.xyz << 21;
  result.x |= whole << 27;
  result.w = sum_of(last_four << uvec4(0, 6, 12, 18)) | (first_four.w << 24) | ((whole >> 5) << 30);
}
