#include "app/editor/platform/imgui_input.hpp"

#include <imgui.h>

#include "tests/support/catch.hpp"

using namespace sandsweep::editor;

TEST_CASE("two presses with a slow frame between them are a double-click if they could have been") {
  const auto is_double = [](double maybe_earlier) {
    ImGui::CreateContext();
    ImGuiInput input;
    input.add(
        {{.kind = InputEvent::Kind::kButton, .down = true, .seconds = 10},
         {.kind = InputEvent::Kind::kButton, .seconds = 10.05},
         {.kind = InputEvent::Kind::kButton, .down = true, .seconds = 11, .maybe_earlier = maybe_earlier}});
    while (input.has_more()) input.feed();
    const bool result = ImGui::GetIO().MouseDoubleClickTime > 0;
    ImGui::DestroyContext();
    return result;
  };
  CHECK(is_double(0.9));
  CHECK_FALSE(is_double(0.02));
}
