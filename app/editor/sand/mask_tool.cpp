#include "app/editor/sand/mask_tool.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "app/authoring/document/mask_stroke.hpp"
#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/sand/prize_overlays.hpp"
#include "app/editor/ui/floating.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {

void MaskTool::stroke_to(glm::dvec2 texel) {
  const Pose pose(prize(), workspace_.document().size());
  const auto unturned = [&](glm::dvec2 place) {
    const ImagePoint at = pose.unturned(place.x, place.y);
    return glm::dvec2(at.x, at.y);
  };
  paint_mask(*stroke_, pose.frame(), unturned(std::exchange(last_, texel)), unturned(texel), size_ / 2,
             erasing_ == 0);
  tinted_.reset();
}

bool MaskTool::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return false;
  stroke_ = mask_to_paint(prize());
  stroke_to(last_ = view_.to_texel(event.at));
  return true;
}

void MaskTool::move(const InputEvent& event) {
  if (stroke_) stroke_to(view_.to_texel(event.at));
}

void MaskTool::release(double /*seconds*/) {
  if (!stroke_) return;
  workspace_.edit("Paint the mask").prizes[workspace_.prize()].mask =
      std::make_shared<const PaintedMask>(*std::exchange(stroke_, std::nullopt));
}

void MaskTool::cancel() {
  stroke_.reset();
  tinted_.reset();
}

bool MaskTool::draw(const Box& panel, bool pointing) {
  if (tinted_ != prize()) {
    tinted_ = prize();
    const Image tint = (stroke_ ? *stroke_ : mask_to_paint(prize())).map([](uint8_t level) {
      return Pixel<uint8_t>{40, 220, 200, static_cast<uint8_t>(level >= 128 ? 130 : 0)};
    });
    tint_.emplace(api_, tint.size(), gl::kRgba8);
    tint_->upload(Rect::of(tint.size()), tint.values().data());
  }
  draw_over_prize(view_, Pose(prize(), workspace_.document().size()), *tint_);
  if (pointing) draw_finger(vec(ImGui::GetMousePos()), static_cast<float>(size_ / 2) * view_.zoom());
  draw_banner(panel, tr("Progress counts only the tinted part of the prize"));

  bool done = false;
  floating("mask", {panel.low + px(10, 10), panel.low + px(420, 38)}, [&] {
    segmented(std::array{"Add", "Erase"}, erasing_, px(140));
    ImGui::SameLine(0, px(6));
    done = button("Done", {.emphasis = Emphasis::kPrimary});
    ImGui::SameLine(0, px(6));
    slider({"mask.size", "Size", "texels", 4, 400, "The width of the brush that paints the mask."}, size_,
           48);
  });
  return done;
}

}  // namespace sandsweep::editor
