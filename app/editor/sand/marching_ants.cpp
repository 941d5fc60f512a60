#include "app/editor/sand/marching_ants.hpp"

#include <glm/glm.hpp>

namespace sandsweep::editor {
namespace {

constexpr double kAntsStep = 0.15;  // In seconds.
// A draw list numbers its vertices in 16 bits, and the canvas's other overlays need some.
constexpr int kMostAntVertices = 50000;

// Visits the outline's sides that may be in sight, in pixels, with the length that lies before each. Corners
// that are nearer together than `detail` are left out.
template <typename Visit>
void for_each_side(const CanvasView& view, const Box& panel, const Outline& outline, float detail,
                   const Visit& visit) {
  if (outline.empty()) return;
  const auto pixel = [&](size_t index) { return glm::floor(view.to_pixel(outline[index % outline.size()])); };
  glm::vec2 from = pixel(0);
  float length = 0;
  for (size_t i = 1; i <= outline.size(); ++i) {
    const glm::vec2 to = pixel(i);
    if (to == from ||
        (i < outline.size() && glm::distance(from, to) < detail && glm::distance(to, pixel(i + 1)) < detail))
      continue;
    const bool in_sight = glm::all(glm::lessThan(glm::min(from, to), panel.high)) &&
                          glm::all(glm::greaterThanEqual(glm::max(from, to), panel.low));
    if (in_sight && ImGui::GetWindowDrawList()->VtxBuffer.Size < kMostAntVertices) visit(from, to, length);
    length += glm::distance(std::exchange(from, to), to);
  }
}

}  // namespace

void draw_ants(const CanvasView& view, const Box& panel, const Outline& outline) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float dash = px(4);
  const auto marched = static_cast<float>(std::fmod(std::floor(ImGui::GetTime() / kAntsStep), 8)) * dash / 4;
  for_each_side(view, panel, outline, px(4), [&](glm::vec2 from, glm::vec2 to, float before) {
    const float length = glm::distance(from, to);
    const auto at = [&](float along) { return glm::mix(from, to, std::clamp(along / length, 0.0F, 1.0F)); };
    list.AddLine(im(from), im(to), IM_COL32_BLACK, px(1));
    const float first = marched - 2 * dash - std::fmod(before, 2 * dash);
    for (int index = 0; first + static_cast<float>(index) * 2 * dash < length; ++index) {
      const float start = first + static_cast<float>(index) * 2 * dash;
      if (start + dash > 0 && panel.holds(at(start)))
        list.AddLine(im(at(start)), im(at(start + dash)), IM_COL32_WHITE, px(1));
    }
  });
  redraw_in(kAntsStep);
}

void MarchingAnts::draw(const CanvasView& view, const Box& panel, const Selection& selection,
                        bool with_feather) {
  if (std::exchange(traced_, selection) != selection) {
    outlines_ = outlines_of(selection.shape());
    // A sliver may be nowhere half selected, and yet it confines.
    if (outlines_.empty()) outlines_ = outlines_of(selection.shape(), 0);
    feather_.reset();
  }
  for (const Outline& outline : outlines_) draw_ants(view, panel, outline);
  if (!with_feather || selection.feather() * view.zoom() < px(4)) return;
  if (!feather_) {
    feather_ = outlines_of(selection.coverage(), 0.01);
    std::ranges::move(outlines_of(selection.coverage(), 0.99), std::back_inserter(*feather_));
  }
  for (const Outline& outline : *feather_) {
    for_each_side(view, panel, outline, px(6), [](glm::vec2 from, glm::vec2 to, float /*before*/) {
      ImGui::GetWindowDrawList()->AddLine(im(from), im(to), IM_COL32(40, 140, 235, 220), px(1));
    });
  }
}

}  // namespace sandsweep::editor
