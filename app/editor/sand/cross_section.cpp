#include "app/editor/sand/cross_section.hpp"

#include <algorithm>
#include <glm/gtc/type_precision.hpp>
#include <utility>

#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/editor/sand/stratum_headers.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/core/pose.hpp"
#include "sim/sand/changing_planes.hpp"

namespace sandsweep::editor {
namespace {

// What lies at one texel, from the bottom up, in the terrain's units.
struct SectionBand {
  int top;
  ImU32 colour;
};

class SectionRow {
 public:
  SectionRow(const Document& document, Player& player, int row)
      : document_(document),
        prizes_(document.banner ? std::vector(player.prizes().begin(), player.prizes().end())
                                : document.shown_prizes()),
        terrain_(player.bed().terrain()),
        row_(row) {
    // Reading the state waits for the GPU, which painting must not.
    if (player.tick() > 0) dug_ = player.planes({0, row, terrain_.size().width, row + 1});
  }

  [[nodiscard]] std::vector<SectionBand> bands_at(int x) const {
    using sand::Plane;
    const std::optional<sand::PlaneValues> now = dug_ ? std::optional(dug_->at(x, 0)) : std::nullopt;
    const int surface = now ? now->height() : terrain_.surface().at(x, row_);
    if (!terrain_.excavated()) return {{surface, faded(kAccent, 190)}};

    const int floor = terrain_.floor(x, row_);
    std::vector<SectionBand> bands{{prize_base(x).value_or(floor), kFaint}, {floor, kCool}};
    const int packed = now ? (*now)[Plane::kPacked] : surface;
    for (size_t stratum = 0; stratum < terrain_.strata(); ++stratum) {
      const int next = stratum + 1 < terrain_.strata() ? terrain_.bottom(stratum + 1, x, row_) : packed;
      bands.push_back({std::min(next, packed), solid(stratum_colour(document_, static_cast<int>(stratum)))});
    }
    if (surface > packed) bands.push_back({surface, loose_colour(x)});
    return bands;
  }

 private:
  // A mixture is a speckle of its strata, which would show as stripes.
  [[nodiscard]] ImU32 loose_colour(int x) const {
    constexpr int kReach = 6;
    glm::ivec4 sum(0);
    for (int near = std::max(x - kReach, 0); near < std::min(x + kReach + 1, terrain_.size().width); ++near) {
      const sand::PlaneValues now = dug_->at(near, 0);
      if (now.height() <= now[sand::Plane::kPacked]) continue;
      const int stratum = now.stratum_on_top(now.height() - terrain_.floor(near, row_));
      const Colour own = stratum_colour(document_, stratum);
      sum += glm::ivec4(own.r, own.g, own.b, 1);
    }
    const glm::u8vec3 mean(sum / sum.w);
    return faded(solid({mean.r, mean.g, mean.b}), 160);
  }

  // The underside of the lowest solid prize that shows there.
  [[nodiscard]] std::optional<int> prize_base(int x) const {
    std::optional<int> base;
    for (const Prize& prize : prizes_) {
      const ImagePoint at = Pose(prize, terrain_.size()).in_picture(x + 0.5, row_ + 0.5);
      if (!prize.height || opacity_on(prize, at).value_or(0) == 0) continue;
      const int own = terrain_.datum() - static_cast<int>(prize.depth * sand::kUnitThickness);
      base = std::min(own, base.value_or(own));
    }
    return terrain_.stones().at(x, row_) == 0 ? base : std::nullopt;
  }

  const Document& document_;
  std::vector<Prize> prizes_;
  const sand::Terrain& terrain_;
  int row_;
  std::optional<sand::ChangingPlanes> dug_;
};

// It is the same for every row, and grows in steps, so that the picture keeps still.
int section_ceiling(const sand::Terrain& terrain, bool with_heaps) {
  constexpr int kStep = sand::kUnitThickness / 2;
  int highest = 0;
  // This runs in every frame, so on a large canvas it skips rows. A peak between them is cut off.
  const int skip = sketch_step(terrain.size());
  for (int y = 0; terrain.excavated() && y < terrain.size().height; y += skip * skip) {
    const std::span row(&terrain.surface().at(0, y), static_cast<size_t>(terrain.size().width));
    highest = std::max(highest, std::ranges::max(row) - terrain.datum());
  }
  return terrain.datum() + (std::max((highest + kStep - 1) / kStep, 2) + (with_heaps ? 2 : 0)) * kStep;
}

}  // namespace

void draw_cross_section(const Document& document, Player& player, const CanvasView& view, int row,
                        std::optional<int> column, bool playing) {
  const sand::Terrain& terrain = player.bed().terrain();
  row = std::clamp(row, 0, document.size().height - 1);
  const int own_row = row * terrain.size().height / document.size().height;
  ImGui::Dummy({free_width(), px(20)});
  const float title_width = text_size(tr("Cross-section"), Font::kStrong).x + px(12);
  draw_text(last_box(), tr("Cross-section"), kText, 0, Font::kStrong);
  const bool marks_bite = !playing && !player.has_liquid();
  const char* caption = !marks_bite ? "Row {}" : "Row {}. The line is what one swipe lifts.";
  draw_text({last_box().low + glm::vec2(title_width, 0), last_box().high}, tr(caption, {std::to_string(row)}),
            kDim, 1, Font::kSmall);
  ImGui::Dummy(ImGui::GetContentRegionAvail());
  const Box box = last_box();
  frame_notes().widgets["cross-section"] = box;
  tooltip(tr(terrain.excavated()
                 ? "The ground along the row under the pointer. Prizes are blue, the floor is grey, and "
                   "loose sand is dimmer than packed."
                 : "The pile along the row under the pointer. The bar beneath it marks the prize."));
  fill(box, kSurround, px(6));

  const Box plot = box.inset(px(4), px(8));
  const auto ceiling = static_cast<float>(section_ceiling(terrain, playing));
  const auto pixel_of = [&](int height) {
    return std::max(plot.high.y - plot.size().y * static_cast<float>(height) / ceiling, box.low.y);
  };
  const SectionRow section(document, player, own_row);
  const float left = std::max(view.canvas_box().low.x, plot.low.x);
  const float right = std::min(view.canvas_box().high.x, plot.high.x);
  for (int step = 0; left + static_cast<float>(step) + 1 <= right; ++step) {
    const float x = std::round(left) + static_cast<float>(step);
    const int texel = std::clamp(
        static_cast<int>(view.to_share({x + 0.5F, 0}).x * static_cast<float>(terrain.size().width)), 0,
        terrain.size().width - 1);
    float below = plot.high.y + 1;
    for (const SectionBand& band : section.bands_at(texel)) {
      const float top = pixel_of(band.top);
      if (top < below) fill({{x, top}, {x + 1, std::exchange(below, top)}}, band.colour, 0);
    }
    if (!player.prizes().empty() && player.bed().mask().at(texel, own_row) != 0)
      fill({{x, plot.high.y + px(2)}, {x + 1, plot.high.y + px(6)}}, kCool, 0);
  }
  if (marks_bite) {
    // Sand above this line takes more than one pass.
    const double bite = std::min(sand_of(document.settings).physics.bite, 1.0);
    const float line = pixel_of(terrain.datum() + static_cast<int>(bite * sand::kUnitThickness));
    fill({{plot.low.x, line}, {plot.high.x, line + 1}}, faded(kText, 60), 0);
  }
  if (column) {
    const float x = std::round(view.to_pixel({static_cast<float>(*column) + 0.5F, 0}).x);
    fill({{x, box.low.y}, {x + 1, box.high.y}}, faded(kText, 160), 0);
  }
}

}  // namespace sandsweep::editor
