#include "app/editor/dialogs/canvas_dialog.hpp"

#include <array>
#include <utility>

#include "app/editor/ui/thumbnails.hpp"
#include "app/editor/ui/widgets.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::editor {
namespace {

struct Shape {
  const char* label;
  Size size;
};
constexpr std::array<Shape, 6> kShapes{{{"Square", {512, 512}},
                                        {"Tablet 3:4", {512, 683}},
                                        {"Phone 9:16", {432, 768}},
                                        {"Phone 9:19.5", {384, 832}},
                                        {"Phone 9:20", {378, 840}},
                                        {"Wide 16:9", {768, 432}}}};

class CanvasDialog : public Dialog {
 public:
  CanvasDialog(bool resizing, Size size, std::function<void(Size, bool)> then)
      : Dialog(tr(resizing ? "Canvas size" : "New project"), 600),
        resizing_(resizing),
        size_(size),
        then_(std::move(then)) {}

  bool draw() override {
    const float width_each = (free_width() - 5 * ImGui::GetStyle().ItemSpacing.x) / 6;
    for (const Shape& shape : kShapes) {
      if (&shape != kShapes.data()) ImGui::SameLine();
      if (hotspot(shape.label, {width_each, px(104)})) size_ = shape.size;
      const Box box = last_box();
      const ImU32 unchosen = ImGui::IsItemHovered() ? kHover : kField;
      fill(box, size_ == shape.size ? kSelected : unchosen);
      fill(fitted_box({box.low + px(18, 12), box.high - px(18, 32)}, shape.size),
           size_ == shape.size ? kAccent : kDim, px(3));
      draw_text({{box.low.x, box.high.y - px(28)}, box.high}, tr(shape.label), kText, 0.5F, Font::kSmall);
    }
    gap(2);
    for (const auto& [label, side] : {std::pair("Width", &size_.width), {"Height", &size_.height}}) {
      field_label(label);
      ImGui::SetNextItemWidth(free_width());
      ImGui::PushID(label);
      ImGui::InputInt("", side, 0);
      ImGui::PopID();
    }
    if (resizing_) checkbox("Scale the painting to fit", scale_to_fit_);

    const bool valid = size_.shorter() >= 1 && std::max(size_.width, size_.height) <= kMaxCanvasSide;
    paragraph(tr("Each side can be from 1 to 2048 texels. These shapes fit a cheap phone's memory."),
              valid ? kDim : kAlert, Font::kSmall);
    const int answer = dialog_buttons({"Cancel", resizing_ ? "Resize" : "Create"}, valid);
    if (answer == 1) then_(size_, scale_to_fit_);
    return answer >= 0;
  }

 private:
  bool resizing_;
  Size size_;
  bool scale_to_fit_ = true;
  std::function<void(Size, bool)> then_;
};

}  // namespace

std::unique_ptr<Dialog> new_canvas_dialog(const std::function<void(Size)>& then) {
  return std::make_unique<CanvasDialog>(false, kShapes[0].size,
                                        [then](Size size, bool /*scale_to_fit*/) { then(size); });
}

std::unique_ptr<Dialog> resize_canvas_dialog(Size size, std::function<void(Size, bool)> then) {
  return std::make_unique<CanvasDialog>(true, size, std::move(then));
}

}  // namespace sandsweep::editor
