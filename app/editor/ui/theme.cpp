#include "app/editor/ui/theme.hpp"

#include <cmath>
#include <utility>

namespace sandsweep::editor {
namespace {

float interface_scale = 1;  // ImGui's own style is global too.

}  // namespace

float px(float length) { return std::round(length * interface_scale); }
glm::vec2 px(float x, float y) { return {px(x), px(y)}; }

void apply_theme(float scale) {
  interface_scale = scale;
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {6, 6};
  style.ScrollbarSize = 10;
  style.WindowRounding = 10;
  style.PopupRounding = 7;
  style.FrameRounding = style.ChildRounding = 5;
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ScaleAllSizes(scale);

  const std::pair<ImGuiCol, ImU32> colours[] = {
      {ImGuiCol_Text, kText},
      {ImGuiCol_TextDisabled, kDim},
      {ImGuiCol_TextSelectedBg, faded(kAccent, 90)},
      {ImGuiCol_WindowBg, kPanel},
      {ImGuiCol_PopupBg, kRaised},
      {ImGuiCol_Border, kHover},
      {ImGuiCol_Separator, kHover},
      {ImGuiCol_FrameBg, kField},
      {ImGuiCol_FrameBgHovered, kHover},
      {ImGuiCol_FrameBgActive, kHover},
      {ImGuiCol_Button, kField},
      {ImGuiCol_ButtonHovered, kHover},
      {ImGuiCol_ButtonActive, kSelected},
      {ImGuiCol_Header, kSelected},
      {ImGuiCol_HeaderHovered, kHover},
      {ImGuiCol_HeaderActive, kSelected},
      {ImGuiCol_CheckMark, kAccent},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, kHover},
      {ImGuiCol_ScrollbarGrabHovered, kFaint},
      {ImGuiCol_ScrollbarGrabActive, kDim},
      {ImGuiCol_NavHighlight, 0},
      {ImGuiCol_ModalWindowDimBg, kVeil},
  };
  for (const auto& [part, colour] : colours) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace sandsweep::editor
