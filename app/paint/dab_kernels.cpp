#include "app/paint/dab_kernels.hpp"

#include <cmath>

#include "app/paint/paper.hpp"

// Where the loader can choose between two builds of a function, wide vectors are used if they are there.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SANDSWEEP_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define SANDSWEEP_WIDE
#endif

namespace sandsweep::kernels {
namespace {

constexpr int kStride = TiledMap::kSide;
constexpr float kFull = 65535;

// By value, unlike the standard ones, so that they become single instructions.
inline float least(float a, float b) { return a < b ? a : b; }
inline float most(float a, float b) { return a > b ? a : b; }
inline float unit(float value) { return least(most(value, 0), 1); }
inline float eased(float share) { return share * share * (3 - 2 * share); }

inline uint16_t stored(float thickness) {
  const float halfway_up = least(most(thickness, 0), kFull) + 0.5F;
  return static_cast<uint16_t>(static_cast<int>(halfway_up));
}

// A light press catches only the peaks; a heavy one reaches into the hollows.
inline float caught(float mask, uint8_t tooth, const Contact& contact) {
  const float reached = unit(mask * (2.8F * contact.bite) + static_cast<float>(tooth) * (2.0F / 255) - 1.9F);
  return mask * (contact.strength * (1 - contact.grain) + contact.strength * contact.grain * reached);
}

// Calls `visit` with each texel's column and row, and its place in the tile's arrays.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_texel(const Block& block, const Visit& visit) {
  const int width = block.width & -kLanes;
  const int height = block.height;
  for (int y = 0; y < height; ++y) {
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
    for (int x = 0; x < width; ++x) visit(x, y, y * kStride + x);
  }
}

inline float coordinate(const Placement& placement, int axis, int x, int y) {
  return placement.first[axis] + placement.steps[1][axis] * static_cast<float>(y) +
         placement.steps[0][axis] * static_cast<float>(x);
}

inline float radius_squared(const Placement& placement, int x, int y) {
  const float u = coordinate(placement, 0, x, y);
  const float v = coordinate(placement, 1, x, y);
  return u * u + v * v;
}

}  // namespace

SANDSWEEP_WIDE void round_mask(Block block, Placement placement, float edge) {
  const float steepness = 1 / edge;
  for_each_texel(block, [&](int x, int y, int at) {
    block.mask[at] = eased(unit((1 - std::sqrt(radius_squared(placement, x, y))) * steepness));
  });
}

SANDSWEEP_WIDE void image_mask(Block block, Placement placement, const TipLevel& tip, float hardness) {
  const int columns = tip.quads.width();
  const uint32_t* quads = tip.quads.values().data();
  const glm::vec2 last(columns - 1, tip.quads.height() - 1);
  const glm::mat2 scale(tip.texels_per_unit.x, 0, 0, tip.texels_per_unit.y);
  const Placement in_image{scale * placement.first + last / 2.0F, scale * placement.steps};
  for_each_texel(block, [&](int x, int y, int at) {
    const float u = least(most(coordinate(in_image, 0, x, y), 0), last.x);
    const float v = least(most(coordinate(in_image, 1, x, y), 0), last.y);
    const auto column = static_cast<int>(u);
    const auto row = static_cast<int>(v);
    const uint32_t quad = quads[row * columns + column];
    const auto corner = [&](int shift) {
      return static_cast<float>(static_cast<int>((quad >> shift) & 255));
    };
    const float across = u - static_cast<float>(column);
    const float top = corner(0) + (corner(8) - corner(0)) * across;
    const float bottom = corner(16) + (corner(24) - corner(16)) * across;
    block.mask[at] = (top + (bottom - top) * (v - static_cast<float>(row))) * (1.0F / 255);
  });
  if (hardness >= 1) return;
  // The fade moves out past the image's corners as hardness nears 1.
  const float outer = 1 + hardness * hardness * hardness * hardness;
  const float steepness = 1 / (outer * (1 - hardness * hardness));
  for_each_texel(block, [&](int x, int y, int at) {
    block.mask[at] *= eased(unit((outer - radius_squared(placement, x, y)) * steepness));
  });
}

SANDSWEEP_WIDE void cone_mask(Block block, Placement placement, Cone cone) {
  for_each_texel(block, [&](int x, int y, int at) {
    const float distance = std::sqrt(radius_squared(placement, x, y) + cone.rounding * cone.rounding);
    const float hollow = static_cast<float>(block.tooth[y * kPaperSide + x]) * (cone.roughness / 255);
    block.mask[at] = least(cone.apex - cone.slope * (distance - cone.rounding) - hollow, cone.ceiling);
  });
}

SANDSWEEP_WIDE void deposit(Block block, Contact contact, float sign) {
  // The stroke eases into its limit, since light would show the crease that a plain cut leaves.
  const float limit = contact.opacity * kFull;
  const float easing = 1 / limit;
  for_each_texel(block, [&](int x, int y, int at) {
    const float added = kFull * caught(block.mask[at], block.tooth[y * kPaperSide + x], contact);
    const float laid = least(block.change[at] + added, 1.25F * limit);
    const float excess = most(laid - 0.75F * limit, 0);
    block.change[at] = laid;
    block.painted[at] =
        stored(static_cast<float>(block.before[at]) + sign * (laid - excess * excess * easing));
  });
}

SANDSWEEP_WIDE void heap(Block block, float sign) {
  const float floor = sign > 0 ? 0 : kFull;
  for_each_texel(block, [&](int /*x*/, int /*y*/, int at) {
    const float height = sign * (static_cast<float>(block.painted[at]) - floor);
    block.painted[at] = stored(floor + sign * most(height, block.mask[at]));
  });
}

SANDSWEEP_WIDE void blend_toward(Block block, Contact contact, const float* target, int target_stride) {
  for_each_texel(block, [&](int x, int y, int at) {
    const auto before = static_cast<float>(block.before[at]);
    const float pull = caught(block.mask[at], block.tooth[y * kPaperSide + x], contact);
    block.change[at] += (target[y * target_stride + x] - before - block.change[at]) * pull;
    block.painted[at] = stored(before + block.change[at] * contact.opacity);
  });
}

}  // namespace sandsweep::kernels
