#include "app/authoring/paint/dab_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numeric>
#include <utility>

#include "app/authoring/paint/symmetry.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep {
namespace {

constexpr int kSide = TiledMap::kSide;
constexpr float kFull = 65535;
static_assert(kPaperSide % kSide == 0 && kSide % kernels::kLanes == 0);

float slope_of(double degrees, Size canvas) {
  const double unit_height =
      static_cast<double>(sand::kUnitHeight) * std::max(canvas.shorter(), 1) / sand::kReferenceSide;
  const double angle = std::fmin(std::fmax(degrees, 1), 89);
  return static_cast<float>(kFull * std::tan(glm::radians(angle)) / unit_height);
}

// `padded` is `radius` larger than `size` on every side.
void box_blur(const std::vector<float>& padded, Size size, int radius, std::vector<float>& blurred) {
  const int window = 2 * radius + 1;
  const int stride = size.width + 2 * radius;
  const double weight = 1.0 / (window * window);
  blurred.resize(static_cast<size_t>(size.width) * static_cast<size_t>(size.height));
  std::vector<double> column_sums(static_cast<size_t>(stride) + 1);
  double* sums = column_sums.data();
  for (int y = 1 - window; y < size.height; ++y) {
    const float* entering = padded.data() + (y + window - 1) * stride;
    for (int x = 0; x < stride; ++x) sums[x] += entering[x];
    if (y < 0) continue;
    float* out = blurred.data() + y * size.width;
    double sum = std::accumulate(sums, sums + window, 0.0);
    for (int x = 0; x < size.width; ++x) {
      out[x] = static_cast<float>(sum * weight);
      sum += sums[x + window] - sums[x];
    }
    const float* leaving = padded.data() + y * stride;
    for (int x = 0; x < stride; ++x) sums[x] -= leaving[x];
  }
}

}  // namespace

DabPainter::DabPainter(Brush brush, const TiledMap& layer, double repose_degrees)
    : brush_(std::move(brush)),
      before_(layer),
      repose_slope_(slope_of(repose_degrees, layer.size())),
      tooth_(paper_tooth(brush_.paper, brush_.grain_size)),
      changes_(tile_index(0, (layer.size().height + kSide - 1) / kSide)),
      flatten_levels_(kMaxSpokes) {}

template <typename Mask, typename Apply>
void DabPainter::for_each_block(const Dab& dab, TiledMap& layer, const Mask& mask, const Apply& apply) {
  const glm::mat2 to_tip = glm::inverse(dab.axes);
  const bool pours = brush_.pours();
  alignas(64) FloatTile coverage;
  TiledMap::for_each_tile(footprint_.box(), [&](int column, int row, const Rect& part) {
    if (brush_.mode == PaintMode::kSubtract && before_.tile(column, row) == nullptr) return;
    const size_t first = TiledMap::place(part.left, part.top);
    const TiledMap::Tile& before = before_.tile_or_blank(column, row);
    std::unique_ptr<FloatTile>& change = changes_[tile_index(column, row)];
    if (!change && !pours) change = std::make_unique<FloatTile>();
    kernels::Block block{.rect = part,
                         .spans = footprint_.spans_from(part.top),
                         .mask = coverage.data(),
                         .tooth = &tooth_->at(part.left % kPaperSide, part.top % kPaperSide),
                         .before = &before[first],
                         .change = pours ? nullptr : &(*change)[first]};
    mask(block, kernels::Placement{to_tip * (glm::vec2(part.left, part.top) + 0.5F - dab.centre), to_tip});
    if (const int outside = part.right - layer.size().width; outside > 0) {
      for (int y = 0; y < part.height(); ++y) {
        std::fill_n(block.mask + y * kSide + part.width() - outside, outside, 0.0F);
      }
    }

    if (layer.tile(column, row) != before_.tile(column, row)) {
      block.painted = &layer.edit(column, row)[first];
      apply(block);
      return;
    }
    // A tile stays shared with the history until a dab really changes it.
    TiledMap::Tile trial = before;
    block.painted = &trial[first];
    apply(block);
    if (trial != before) layer.edit(column, row) = trial;
  });
}

void DabPainter::paint(const Dab& dab, size_t copy, TiledMap& layer) {
  if (brush_.pours()) return pour(dab, layer);

  const Tips& tips = brush_.tips();
  const float thinnest = std::min(glm::length(dab.axes[0]), glm::length(dab.axes[1]));
  float reach = 1;
  glm::vec2 corner(1);
  const TipLevel* level = tips.empty() ? nullptr : &tips.level(dab.turn, thinnest);
  if (level != nullptr) {
    // Filtering spreads the paint by up to a texel of the level.
    const glm::vec2 blur = 1.0F / level->texels_per_unit;
    corner = glm::vec2(level->quads.width() - 1, level->quads.height() - 1) * blur / 2.0F;
    reach = tips.reach() + glm::length(blur);
  }
  footprint_.cover(dab.centre, dab.axes, reach, corner, layer.size());
  const Rect& box = footprint_.box();
  if (box.empty()) return;

  const auto hardness = static_cast<float>(brush_.hardness);
  const auto mask = [&](const kernels::Block& block, const kernels::Placement& placement) {
    if (level != nullptr) return kernels::image_mask(block, placement, *level, hardness);
    // However hard the tip, its edge is a texel wide.
    kernels::round_mask(block, placement, glm::mix(1.0F, 1 / thinnest, hardness));
  };
  const float force = static_cast<float>(brush_.flow) * dab.pressure;
  kernels::Contact contact{force * dab.share, dab.bite, static_cast<float>(brush_.grain),
                           static_cast<float>(brush_.opacity)};
  if (brush_.mode == PaintMode::kAdd || brush_.mode == PaintMode::kSubtract) {
    for_each_block(dab, layer, mask, [&](const kernels::Block& block) {
      kernels::deposit(block, contact, brush_.mode == PaintMode::kAdd ? 1 : -1);
    });
    return;
  }
  // A smudge moves sand by the distance between dabs, which already accounts for their overlap.
  contact.strength =
      brush_.mode == PaintMode::kSmudge ? std::sqrt(force) : 1 - std::exp(-6 * contact.strength);
  aim(dab, copy, box);
  for_each_block(dab, layer, mask, [&](const kernels::Block& block) {
    const float* target =
        target_.data() + (block.rect.top - box.top) * box.width() + (block.rect.left - box.left);
    kernels::blend_toward(block, contact, target, box.width());
  });
}

void DabPainter::pour(const Dab& dab, TiledMap& layer) {
  const bool digs = brush_.mode == PaintMode::kSubtract;
  const float radius = glm::length(dab.axes[0]);
  // A stream that misses the canvas heaps nothing on it.
  const glm::vec2 nearest =
      glm::clamp(dab.centre, glm::vec2(0), glm::vec2(layer.size().width, layer.size().height));
  if (layer.size().shorter() == 0 || glm::distance(nearest, dab.centre) > radius) return;
  // Digging is pouring on the layer turned upside down.
  const float under = mean_before(dab.centre, 2);
  const float ground = digs ? kFull - under : under;
  const auto rounding = static_cast<float>(1 - brush_.hardness);
  const float slope = repose_slope_ * radius;
  const kernels::Cone cone{
      .apex = ground + slope * (std::hypot(1.0F, rounding) - rounding),
      .slope = slope,
      .rounding = rounding,
      .roughness =
          static_cast<float>(brush_.grain * std::min(brush_.grain_size / 3.0, radius / 2.0)) * repose_slope_,
      .ceiling = ground + kFull * static_cast<float>(brush_.opacity)};
  // Sand that lands on a pile runs on down its sides, as far as the floor.
  const float foot = cone.apex / slope + rounding;
  const float reach = std::sqrt(foot * foot - rounding * rounding);
  footprint_.cover(dab.centre, dab.axes, reach, glm::vec2(reach), layer.size());
  for_each_block(
      dab, layer,
      [&](const kernels::Block& block, const kernels::Placement& placement) {
        kernels::cone_mask(block, placement, cone);
      },
      [&](const kernels::Block& block) { kernels::heap(block, digs ? -1 : 1); });
}

void DabPainter::aim(const Dab& dab, size_t copy, const Rect& box) {
  const float radius = glm::length(dab.axes[0]);
  if (brush_.mode == PaintMode::kSmooth) {
    const int spread = 1 + static_cast<int>(radius / 6);
    read(box.grown({spread, spread}), scratch_);
    box_blur(scratch_, {box.width(), box.height()}, spread, target_);
  } else if (brush_.mode == PaintMode::kSmudge) {
    const glm::ivec2 back(glm::round(-dab.travel));
    read({box.left + back.x, box.top + back.y, box.right + back.x, box.bottom + back.y}, target_);
  } else {
    std::optional<float>& level = flatten_levels_[copy];
    if (!level) level = mean_before(dab.centre, radius / 4);
    target_.assign(static_cast<size_t>(box.width()) * static_cast<size_t>(box.height()), *level);
  }
}

void DabPainter::read(const Rect& rect, std::vector<float>& values) const {
  static constexpr FloatTile kNoChange{};
  const Size canvas = before_.size();
  values.resize(static_cast<size_t>(rect.width()) * static_cast<size_t>(rect.height()));
  float* out = values.data();
  for (int y = rect.top; y < rect.bottom; ++y) {
    const int source_y = std::clamp(y, 0, canvas.height - 1);
    for (int x = rect.left; x < rect.right;) {
      const int source_x = std::clamp(x, 0, canvas.width - 1);
      const int run = x != source_x ? 1 : std::min({rect.right, canvas.width, (x / kSide + 1) * kSide}) - x;
      const size_t first = TiledMap::place(source_x, source_y);
      const FloatTile* changed = changes_[tile_index(source_x / kSide, source_y / kSide)].get();
      const float* change = &(changed == nullptr ? kNoChange : *changed)[first];
      const uint16_t* before = &before_.tile_or_blank(source_x / kSide, source_y / kSide)[first];
      for (int i = 0; i < run; ++i) out[i] = static_cast<float>(before[i]) + change[i];
      out += run;
      x += run;
    }
  }
}

float DabPainter::mean_before(glm::vec2 centre, float radius) const {
  const glm::ivec2 last(before_.size().width - 1, before_.size().height - 1);
  float sum = 0;
  for (const float down : {-radius, 0.0F, radius}) {
    for (const float across : {-radius, 0.0F, radius}) {
      const glm::ivec2 at = glm::clamp(glm::ivec2(centre + glm::vec2(across, down)), glm::ivec2(0), last);
      sum += static_cast<float>(before_.at(at.x, at.y));
    }
  }
  return sum / 9;
}

size_t DabPainter::tile_index(int column, int row) const {
  const int index = row * ((before_.size().width + kSide - 1) / kSide) + column;
  return static_cast<size_t>(index);
}

}  // namespace sandsweep
