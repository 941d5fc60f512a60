#include "app/editor/sand/player_bar.hpp"

#include <array>

#include "app/editor/ui/floating.hpp"

namespace sandsweep::editor {

void draw_player_bar(const Box& panel, const Player& player, Timeline& timeline, const Actions& actions) {
  constexpr std::array kToolLabels{"Soft brush", "Finger", "Trowel", "Pick", "Blower"};
  static_assert(kToolLabels.size() == kToolCount);
  // Model 1 has nothing for the last two to do, so the way to model 2 stands in their place.
  const Action& upgrade = actions["Upgrade…"];
  const bool all_tools = !upgrade.enabled() || player.tool() >= DigTool::kPick;
  const Labels tools =
      Labels(kToolLabels).first(all_tools ? kToolCount : static_cast<size_t>(DigTool::kPick));

  const ButtonStyle skip{.icon = icon::kSkip, .enabled = player.reveal().ending() == Ending::kNone};
  const ButtonStyle offer{.icon = icon::kUpgrade};
  const float buttons =
      px(6) + button_width("Skip", skip) + (all_tools ? 0 : px(6) + button_width(upgrade.label, offer));
  float words = 0;
  for (const char* tool : tools) words += text_size(tr(tool)).x;
  const auto with_margins = [&](float margin) {
    return std::round(words) + px(margin) * static_cast<float>(tools.size());
  };
  const float width = std::clamp(panel.size().x - px(20) - buttons, px(60), with_margins(26));

  floating("player", {panel.low + px(10, 10), panel.low + px(10, 38) + glm::vec2(width + buttons, 0)}, [&] {
    DigTool tool = player.tool();
    const auto chooser = [&](int& index) {
      return width < with_margins(10) ? dropdown("player's tool", tools, index, width)
                                      : segmented(tools, index, width);
    };
    if (choose(tool, chooser)) timeline.change_tool(Window::now(), tool);
    tooltip(tr("Change tool during the dig, as the game can. The take records it."));
    ImGui::SameLine(0, px(6));
    if (button("Skip", skip)) timeline.skip(Window::now());
    tooltip(tr("End the dig and sweep the sand away, as a game's skip button does."));
    if (all_tools) return;
    ImGui::SameLine(0, px(6));
    if (button(upgrade.label, offer)) upgrade.run();
    tooltip(tr("This is a model 1 dig. Model 2 has strata, solid prizes, the pick and the blower."));
  });
}

}  // namespace sandsweep::editor
