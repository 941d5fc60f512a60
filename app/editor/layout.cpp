#include "app/editor/layout.hpp"

#include <algorithm>

namespace sandsweep::editor {
namespace {

constexpr float kNarrowest = 250;

}  // namespace

Layout::Layout(Size window, const Preferences& preferences) {
  const glm::vec2 size(window.width, window.height);
  const float widest = std::max((size.x - px(480)) / 2, size.x / 5);
  const auto side = [&](double width) {
    return std::round(std::min(px(std::max(static_cast<float>(width), kNarrowest)), widest));
  };
  const float inner_left = side(preferences.left_width);
  const float inner_right = size.x - side(preferences.right_width);
  const float edge = px(5);
  top = {{0, 0}, {size.x, px(44)}};
  status = {{0, size.y - px(26)}, size};
  left = {{0, top.high.y}, {inner_left - edge, status.low.y}};
  left_edge = {{left.high.x, top.high.y}, {inner_left, status.low.y}};
  right_edge = {{inner_right, top.high.y}, {inner_right + edge, status.low.y}};
  right = {{right_edge.high.x, top.high.y}, {size.x, status.low.y}};
  bottom = {{inner_left, status.low.y - px(128)}, {inner_right, status.low.y}};
  canvas = {{inner_left, top.high.y}, {inner_right, bottom.low.y}};
}

void Layout::widen_left() {
  canvas.low.x = std::round(std::clamp(canvas.high.x * 0.58F, px(430), px(860)));
  left.high = {canvas.low.x, canvas.high.y};
  left_edge = {};
  bottom.low.x = px(11);
}

void Layout::add_pull_bar() {
  pull_bar = {{canvas.low.x, canvas.high.y - px(34)}, canvas.high};
  canvas.high.y = pull_bar.low.y;
}

void Layout::draw_splitters(Preferences& preferences) const {
  const auto splitter = [](const char* name, const Box& box, float pixels, double& width) {
    begin_panel(name, box, {0, 0}, false);
    hotspot(name, box.size());
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
      fill(box, kHover, 0);
    }
    if (ImGui::IsItemActive()) width = std::clamp(std::round(pixels * 100 / px(100)), kNarrowest, 600.0F);
    ImGui::End();
  };
  if (left_edge != Box())
    splitter("left splitter", left_edge, ImGui::GetMousePos().x, preferences.left_width);
  splitter("right splitter", right_edge, status.high.x - ImGui::GetMousePos().x, preferences.right_width);
}

}  // namespace sandsweep::editor
