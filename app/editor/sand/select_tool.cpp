#include "app/editor/sand/select_tool.hpp"

#include <GLFW/glfw3.h>

#include <glm/glm.hpp>

#include "app/authoring/select/warp.hpp"
#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {

double SelectTool::feather() const {
  return workspace_.selection().empty() ? feather_ : workspace_.selection().feather();
}

Combine SelectTool::combine_for(bool shift, bool alt) const {
  if (shift) return alt ? Combine::kIntersect : Combine::kAdd;
  return alt ? Combine::kSubtract : how_;
}

bool SelectTool::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return false;
  workspace_.commit();
  const glm::vec2 at = view_.to_texel(event.at);
  const bool shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
  const Combine how = combine_for(shift, (event.modifiers & GLFW_MOD_ALT) != 0);
  const Selection& selection = workspace_.selection();
  drag_ = {.how = how,
           .moves = how == Combine::kReplace && selection.holds(glm::floor(at)),
           .shift_is_spent = shift && !selection.empty(),
           .path = {at}};
  return true;
}

void SelectTool::move(const InputEvent& event) {
  if (!drag_) return;
  const glm::vec2 at = view_.to_texel(event.at);
  const bool shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
  drag_->shift_is_spent = drag_->shift_is_spent && shift;
  drag_->constrained = shift && !drag_->shift_is_spent;
  drag_->travelled = drag_->travelled || glm::distance(at, drag_->path.front()) * view_.zoom() > px(3);
  drag_->path.push_back(at);
}

void SelectTool::cancel() { drag_.reset(); }

Framing SelectTool::dragged_by() const {
  if (!drag_ || !drag_->moves || !drag_->travelled) return {};
  return Framing().moved(drag_->path.back() - drag_->path.front(), drag_->constrained);
}

Outline SelectTool::drawn_outline() const {
  if (shape == SelectShape::kLasso) return drag_->path;
  const glm::vec2 from = glm::round(drag_->path.front());
  glm::vec2 span = glm::round(drag_->path.back()) - from;
  if (drag_->constrained) span = glm::sign(span) * std::max(std::abs(span.x), std::abs(span.y));
  if (shape == SelectShape::kRectangle)
    return {from, from + glm::vec2(span.x, 0), from + span, from + glm::vec2(0, span.y)};
  Outline ellipse;
  for (int degrees = 0; degrees < 360; degrees += 2) {
    const float angle = glm::radians(static_cast<float>(degrees));
    ellipse.push_back(from + span * (1.0F + glm::vec2(std::cos(angle), std::sin(angle))) / 2.0F);
  }
  return ellipse;
}

void SelectTool::release(double /*seconds*/) {
  if (!drag_) return;
  feather_ = feather();
  if (!drag_->travelled) {
    if (drag_->how == Combine::kReplace) workspace_.select("Select none", {});
  } else if (drag_->moves) {
    if (dragged_by() != Framing())
      workspace_.select("Move the selection", carried(workspace_.selection(), dragged_by()));
  } else {
    const ThicknessMap drawn = polygon_shape(drawn_outline(), workspace_.document().size());
    workspace_.select("Select", workspace_.selection().combined(drawn, drag_->how, feather_));
  }
  workspace_.commit();
  drag_.reset();
}

void SelectTool::draw(const Box& panel, bool in_hand, bool aiming) {
  const bool drawing = drag_ && drag_->travelled && !drag_->moves;
  // Only the outline follows a drag. The selection is moved when that ends.
  const glm::vec2 offset = glm::vec2(dragged_by().shift) * view_.zoom();
  CanvasView moved = view_;
  moved.place_at({view_.canvas_box().low + offset, view_.canvas_box().high + offset},
                 workspace_.document().size());
  if (!drawing || drag_->how != Combine::kReplace) ants_.draw(moved, panel, workspace_.selection(), in_hand);
  if (drawing) draw_ants(view_, panel, drawn_outline());
  if (!in_hand || !aiming) return;

  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  const Combine how = drag_ ? drag_->how : combine_for(ImGui::GetIO().KeyShift, ImGui::GetIO().KeyAlt);
  const bool moves =
      drag_ ? drag_->moves
            : how == Combine::kReplace && workspace_.selection().holds(glm::floor(view_.to_texel(mouse)));
  constexpr std::array kSigns{"", "+", "-", "×"};
  draw_pointer_note(mouse, moves ? icon::kMove : kSigns[static_cast<size_t>(how)]);
}

void SelectTool::draw_options(const Actions& actions) {
  gap(4);
  choose(shape, [](int& index) { return segmented(std::array{"Rectangle", "Ellipse", "Lasso"}, index); });
  field_label("Mode");
  choose(how_, [](int& index) {
    return dropdown("selection mode", std::array{"Replace", "Add", "Subtract", "Intersect"}, index);
  });
  constexpr SettingInfo kFeather{"selection.feather",
                                 "Feather",
                                 "texels",
                                 0,
                                 kWidestFeather,
                                 "How far the selection fades on either side of its outline."};
  if (double value = feather(); slider(kFeather, value, 0)) {
    feather_ = value;
    const Selection& selection = workspace_.selection();
    if (!selection.empty()) workspace_.select("Feather", Selection(selection.shape(), value));
  }
  hint("Shift adds and Alt subtracts. Drag inside the outline to move it. A click selects nothing.");
  gap(4);
  actions.buttons({"Select all", "Select none"});
  actions.buttons({"Invert selection"});
  actions.buttons({"Select the prizes"});
  gap(4);
  actions.buttons({"Fill…", "Erase selected"});
}

}  // namespace sandsweep::editor
