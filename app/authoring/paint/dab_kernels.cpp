#include "app/authoring/paint/dab_kernels.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/paint/paper.hpp"

// Where the loader can choose between two builds of a function, wide vectors are used if they are there.
// TSan is not yet running when it chooses.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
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
inline float caught(float mask, uint16_t tooth, const Contact& contact) {
  const float reached = unit(mask * (2.8F * contact.bite) + static_cast<float>(tooth) * (2 / kFull) - 1.9F);
  return mask * (contact.strength * (1 - contact.grain) + contact.strength * contact.grain * reached);
}

// Calls `visit` with each texel's column and row, and its place in the tile's arrays.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_texel(const Block& block, const Visit& visit) {
  const Rect rect = block.rect;
  for (int y = 0; y < rect.height(); ++y) {
    const int first = std::max(block.spans[y].left, rect.left) - rect.left;
    const int count = (std::min(block.spans[y].right, rect.right) - rect.left - first) & -kLanes;
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
    for (int i = 0; i < count; ++i) visit(first + i, y, y * kStride + first + i);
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
  // Positions in the image have 16 bits of fraction.
  const glm::ivec2 last = glm::ivec2(columns - 1, tip.quads.height() - 1) * 65536;
  const glm::vec2 scale = tip.texels_per_unit * 65536.0F;
  const glm::ivec2 first = glm::ivec2(placement.first * scale) + last / 2;
  const glm::ivec2 across(placement.steps[0] * scale);
  const glm::ivec2 down(placement.steps[1] * scale);
  for_each_texel(block, [&](int x, int y, int at) {
    const int u = std::min(std::max(first.x + down.x * y + across.x * x, 0), last.x);
    const int v = std::min(std::max(first.y + down.y * y + across.y * x, 0), last.y);
    const uint32_t quad = quads[(v >> 16) * columns + (u >> 16)];
    // One multiplication blends the upper pair and the lower pair.
    const uint32_t lefts = quad & 0x00FF00FF;
    const uint32_t rights = (quad >> 8) & 0x00FF00FF;
    const uint32_t rows = (lefts << 8) + (rights - lefts) * static_cast<uint32_t>((u >> 8) & 255);
    const auto top = static_cast<int>(rows & 0xFFFF);
    const auto bottom = static_cast<int>(rows >> 16);
    block.mask[at] =
        static_cast<float>(top * 256 + (bottom - top) * ((v >> 8) & 255)) * (1.0F / (255 * 65536));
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
    const float hollow = static_cast<float>(block.tooth[y * kPaperSide + x]) * (cone.roughness / kFull);
    block.mask[at] = least(cone.apex - cone.slope * (distance - cone.rounding) - hollow, cone.ceiling);
  });
}

SANDSWEEP_WIDE void deposit(Block block, Contact contact, float sign) {
  // The stroke eases into its limit, since light would show the crease that a plain cut leaves.
  const float limit = contact.opacity * kFull;
  const float easing = 1 / limit;
  // For the same reason it fills a share of the room that is left, so crossing strokes get no flat top.
  const float filling = sign > 0 ? 1 / kFull : 0;
  for_each_texel(block, [&](int x, int y, int at) {
    const float added = kFull * caught(block.mask[at], block.tooth[y * kPaperSide + x], contact);
    const float laid = least(block.change[at] + added, 1.25F * limit);
    const float excess = most(laid - 0.75F * limit, 0);
    block.change[at] = laid;
    const auto before = static_cast<float>(block.before[at]);
    block.painted[at] = stored(before + (sign - filling * before) * (laid - excess * excess * easing));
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
