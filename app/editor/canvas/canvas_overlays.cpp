#include "app/editor/canvas/canvas_overlays.hpp"

#include <array>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

#include "app/authoring/paint/preview.hpp"

namespace sandsweep::editor {
namespace {

constexpr ImU32 kLight = IM_COL32(255, 255, 255, 215);
constexpr ImU32 kDark = IM_COL32(0, 0, 0, 110);

void trace_box(const Box& box, ImU32 colour) {
  trace({im(box.low), {box.high.x, box.low.y}, im(box.high), {box.low.x, box.high.y}}, colour);
}

void trace_cross(glm::vec2 at) {
  for (const glm::vec2 arm : {px(4, 0), px(0, 4)}) trace({im(at - arm), im(at + arm)}, kLight);
}

}  // namespace

void trace(const std::vector<ImVec2>& points, ImU32 colour) {
  const ImDrawFlags closed = points.size() > 2 ? ImDrawFlags_Closed : ImDrawFlags_None;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(points.data(), static_cast<int>(points.size()), kDark, closed, px(1) + 2);
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, closed, px(1));
}

void draw_pointer_note(glm::vec2 pointer, const std::string& text) {
  if (text.empty()) return;
  const glm::vec2 corner = pointer + px(14, 14);
  const Box box{corner, corner + text_size(text, Font::kSmall) + px(12, 6)};
  fill(box, faded(kSurround, 225));
  draw_text(box, text, kText, 0.5F, Font::kSmall);
}

void draw_brush_outline(const CanvasView& view, glm::vec2 pointer, const Brush& brush,
                        const Symmetry& symmetry, Size canvas) {
  const std::vector<glm::vec2> outline = brush_outline(brush);
  ImU32 colour = kLight;
  for (const glm::mat2& transform : symmetry_transforms(symmetry)) {
    std::vector<ImVec2> points;
    points.reserve(outline.size());
    for (const glm::vec2& offset : outline) {
      points.push_back(
          im(view.to_pixel(transformed_about_centre(view.to_texel(pointer) + offset, transform, canvas))));
    }
    trace(points, std::exchange(colour, faded(kLight, 90)));
  }
  trace_cross(pointer);
}

void draw_symmetry_guides(const CanvasView& view, const Symmetry& symmetry) {
  const Box box = view.canvas_box();
  const auto ray = [&](float turns) {
    const glm::vec2 toward =
        rotation(turns * 2 * std::numbers::pi_v<float>) * glm::vec2(0, -glm::length(box.size()));
    ImGui::GetWindowDrawList()->AddLine(im(box.centre()), im(box.centre() + toward), faded(kLight, 70),
                                        px(1));
  };
  ImGui::PushClipRect(im(box.low), im(box.high), true);
  const bool both = symmetry.kind == SymmetryKind::kMirrorBoth;
  for (const float half : {0.0F, 0.5F}) {
    if (both || symmetry.kind == SymmetryKind::kMirrorX) ray(half);
    if (both || symmetry.kind == SymmetryKind::kMirrorY) ray(half + 0.25F);
  }
  for (int spoke = 0; symmetry.kind == SymmetryKind::kRadial && spoke < symmetry.spokes; ++spoke) {
    ray(static_cast<float>(spoke) / static_cast<float>(symmetry.spokes));
  }
  ImGui::PopClipRect();
}

void draw_finger(glm::vec2 at, float radius) {
  ImGui::GetWindowDrawList()->AddCircle(im(at), radius, faded(kDark, 60), 64, px(1) + 2);
  ImGui::GetWindowDrawList()->AddCircle(im(at), radius, faded(kLight, 170), 64, px(1));
}

void draw_recorded_fingers(const CanvasView& view, const TouchTracker& tracker, float radius) {
  if (!tracker.touching()) return;
  const Box box = view.canvas_box();
  for (const Sweep& sweep : tracker.sweeps()) {
    draw_finger(box.low + box.size() * glm::vec2(sweep.to.x, sweep.to.y) / float{kCanvasSpan}, radius);
  }
}

void draw_safe_area(const CanvasView& view) {
  const Box box = view.canvas_box();
  const bool upright = box.size().y >= box.size().x;
  const Box safe{box.low + box.size() * (upright ? glm::vec2(0.04F, 0.07F) : glm::vec2(0.07F, 0.04F)),
                 box.high - box.size() * (upright ? glm::vec2(0.04F, 0.04F) : glm::vec2(0.07F, 0.055F))};
  for (const Box& unsafe : {Box{box.low, {box.high.x, safe.low.y}},
                            {{box.low.x, safe.high.y}, box.high},
                            {{box.low.x, safe.low.y}, {safe.low.x, safe.high.y}},
                            {{safe.high.x, safe.low.y}, {box.high.x, safe.high.y}}}) {
    fill(unsafe, faded(kAlert, 40), 0);
  }
  trace_box(safe, faded(kAlert, 200));
}

void draw_legend(const Box& panel, View view) {
  constexpr std::array kLegends{
      "", "Black is bare and white is thickness 1. Heaps above that turn orange.",
      "Hue is the heading of moving sand, with red to the right. Brighter is faster.",
      "Dark is thin and bright is thick.", "A line for every 0.1 of thickness."};
  // Silt may be painted under a view of its particles.
  if (view == View::kShaded || static_cast<size_t>(view) >= kLegends.size()) return;
  draw_banner({panel.low, {panel.high.x, panel.low.y + px(112)}}, tr(kLegends[static_cast<size_t>(view)]));
}

void draw_banner(const Box& panel, const std::string& text) {
  const glm::vec2 half = text_size(text) / 2.0F + px(16, 7);
  const glm::vec2 centre(panel.centre().x, panel.high.y - px(44));
  const Box banner{centre - half, centre + half};
  frame_notes().widgets["banner"] = banner;
  fill(banner, faded(kSurround, 225), half.y);
  draw_text(banner, text, kText, 0.5F);
}

}  // namespace sandsweep::editor
