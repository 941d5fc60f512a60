#include "app/editor/sand/transform_tool.hpp"

#include <GLFW/glfw3.h>

#include <glm/glm.hpp>

#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::editor {
namespace {

// The corners come first, clockwise.
constexpr std::array<glm::dvec2, 8> kFrameHandles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

double bearing_in_degrees(glm::dvec2 offset) { return glm::degrees(std::atan2(offset.y, offset.x)); }

}  // namespace

glm::vec2 TransformTool::pixel_of(glm::dvec2 handle) const {
  return view_.to_pixel(transformer_.framing().handle(handle));
}

TransformTool::Grip TransformTool::grip_at(glm::vec2 pixel) const {
  const auto distance = [&](glm::dvec2 handle) { return glm::distance(pixel_of(handle), pixel); };
  const glm::dvec2 nearest = std::ranges::min(kFrameHandles, {}, distance);
  // However small the box, its middle still moves it.
  if (distance(nearest) < std::min(px(9), distance({0, 0}))) return {Grip::Kind::kStretch, nearest};
  if (transformer_.framing().holds(view_.to_texel(pixel))) return {};
  return {Grip::Kind::kTurn};
}

bool TransformTool::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT || !transformer_.take_up()) return false;
  drag_ = {grip_at(event.at), view_.to_texel(event.at), transformer_.framing(), transformer_.framing()};
  return true;
}

void TransformTool::move(const InputEvent& event) {
  if (!drag_) return;
  const auto& [grip, from, before, wanted] = *drag_;
  const glm::dvec2 at = view_.to_texel(event.at);
  const bool shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
  if (grip.kind == Grip::Kind::kMove) {
    drag_->wanted = before.moved(at - from, shift);
  } else if (grip.kind == Grip::Kind::kStretch) {
    drag_->wanted = before.stretched(grip.handle, before.handle(grip.handle) + at - from, shift,
                                     (event.modifiers & GLFW_MOD_ALT) != 0);
  } else {
    drag_->wanted = before.turned(
        bearing_in_degrees(at - before.centre()) - bearing_in_degrees(from - before.centre()), shift);
  }
}

void TransformTool::release(double /*seconds*/) {
  update(true);
  drag_.reset();
  transformer_.settle();
}

void TransformTool::cancel() {
  if (drag_) drag_->wanted = drag_->before;
  release(0);
}

void TransformTool::update(bool in_hand) {
  if (!in_hand) transformer_.apply();
  if (!transformer_.current()) drag_.reset();
  if (drag_) return transformer_.aim(drag_->wanted);
  // One of the panel's sliders may still be held.
  if (!ImGui::IsAnyItemActive()) transformer_.settle();
}

std::string TransformTool::obstacle() const {
  if (!workspace_.document().layers[workspace_.layer()].visible)
    return tr("This layer is hidden. Show it to transform it.");
  return tr(workspace_.selection().empty() ? "This layer is empty."
                                           : "This layer has nothing in the selection.");
}

std::string TransformTool::note_for(const Grip& grip) const {
  const Framing& framing = transformer_.framing();
  if (grip.kind == Grip::Kind::kMove)
    return drag_ ? fixed(framing.shift.x, 0) + ", " + fixed(framing.shift.y, 0) : icon::kMove;
  if (grip.kind == Grip::Kind::kTurn) return drag_ ? fixed(framing.degrees, 1) + "°" : icon::kRedo;
  return drag_ ? fixed(framing.scale.x * 100, 0) + "% × " + fixed(framing.scale.y * 100, 0) + "%" : "";
}

void TransformTool::draw(const Box& panel, bool aiming) {
  if (!transformer_.take_up()) return draw_banner(panel, obstacle());
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  const Grip grip = drag_ ? drag_->grip : grip_at(mouse);
  std::vector<ImVec2> corners;
  for (const glm::dvec2 corner : std::span(kFrameHandles).first(4))
    corners.push_back(im(glm::floor(pixel_of(corner)) + 0.5F));
  trace(corners, kAccent);
  for (const glm::dvec2 handle : kFrameHandles) {
    const glm::vec2 at = glm::floor(pixel_of(handle));
    const bool lit = aiming && grip.handle == handle;
    const Box box{at - px(4, 4), at + px(4, 4) + 1.0F};
    fill(box.inset(-px(1), -px(1)), kOnAccent, px(2));
    fill(box, lit ? IM_COL32_WHITE : kAccent, px(1));
    const glm::ivec2 name(handle);
    frame_notes().widgets["handle/" + std::to_string(name.x) + "," + std::to_string(name.y)] = box;
  }
  if (aiming) draw_pointer_note(mouse, note_for(grip));
}

void TransformTool::draw_options(const Actions& actions) {
  gap(4);
  if (!transformer_.take_up()) return paragraph(obstacle(), kDim, Font::kSmall);
  constexpr const char* kSizeHelp = "The size of the box.";
  constexpr const char* kShiftHelp = "How far it has been moved.";
  const glm::dvec2 canvas(workspace_.document().size().width, workspace_.document().size().height);
  Framing framing = transformer_.framing();
  const glm::dvec2 sides = glm::abs(framing.scale) * framing.size;
  glm::dvec2 shown = glm::round(sides);
  glm::dvec2 shift = glm::round(framing.shift) + 0.0;
  bool changed = slider({"transform.x", "Across", "texels", -canvas.x, canvas.x, kShiftHelp}, shift.x, 0);
  changed |= slider({"transform.y", "Down", "texels", -canvas.y, canvas.y, kShiftHelp}, shift.y, 0);
  if (changed) framing.shift = shift;
  if (slider({"transform.width", "Width", "texels", 1, 2 * kMaxCanvasSide, kSizeHelp}, shown.x,
             framing.size.x)) {
    framing.scale.x *= shown.x / sides.x;
    changed = true;
  }
  if (slider({"transform.height", "Height", "texels", 1, 2 * kMaxCanvasSide, kSizeHelp}, shown.y,
             framing.size.y)) {
    framing.scale.y *= shown.y / sides.y;
    changed = true;
  }
  changed |= slider({"transform.angle", "Angle", "°", -180, 180, "Turns it clockwise about its centre."},
                    framing.degrees, 0);
  if (changed) transformer_.aim(framing.settled());

  hint(
      "Drag inside the box to move it, a handle to scale it, and outside to turn it. Shift constrains, Alt "
      "scales about the centre, and the arrow keys nudge.");
  gap(4);
  actions.buttons({"Flip horizontally"});
  actions.buttons({"Flip vertically"});
  gap(4);
  actions.buttons({"Cancel transform"});
  actions.buttons({"Apply transform"}, Emphasis::kPrimary);
  if (workspace_.document().layers[workspace_.layer()].link)
    paragraph(tr("Changing this layer ends its link to the image file."), kAccent, Font::kSmall);
}

}  // namespace sandsweep::editor
