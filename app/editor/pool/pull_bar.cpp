#include "app/editor/pool/pull_bar.hpp"

#include <charconv>

namespace sandsweep::editor {

void PullBar::draw_seed() {
  text_field("pull/seed", typed_, px(56));
  tooltip(tr("The pull's seed. It varies the pile, the stones, and the prize's place and angle."));
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    uint32_t seed = 0;
    const char* end = typed_.data() + typed_.size();
    const std::from_chars_result read = std::from_chars(typed_.data(), end, seed);
    if (read.ec == std::errc() && read.ptr == end) {
      choice_.set_seed(seed);
    } else {
      dialogs_.notify(tr("A seed is a whole number from 0 to {}.", {std::to_string(UINT32_MAX)}));
    }
  }
  if (!ImGui::IsItemActive()) typed_ = std::to_string(choice_.seed());
  ImGui::SameLine(0, px(2));
  actions_.icon_button(icon::kRefresh, "Same prize, next seed");
}

void PullBar::draw() {
  const float label = std::round(text_size(tr("Seed")).x);
  const float controls = px(28 + 56 + 30 + 18) + button_width("Next pull") + button_width("Ten-pull");
  actions_.icon_button("\uf144", "Watch a typical player");
  ImGui::SameLine(0, px(6));
  // In a narrow bar, the name goes first and then the label.
  if (const float room = free_width() + px(34) - controls - px(6); room >= label) {
    ImGui::Dummy({room, px(28)});
    const size_t count = workspace_.document().pull.prizes.size();
    const PoolEntry* prize = choice_.current();
    if (prize != nullptr && room > label + px(50)) {
      draw_text({last_box().low, last_box().high - glm::vec2(label + px(12), 0)},
                count > 1 ? tr("{} prizes", {std::to_string(count)}) : prize->id);
    }
    draw_text(last_box(), tr("Seed"), kDim, 1);
    ImGui::SameLine(0, px(6));
  }
  draw_seed();
  for (const char* name : {"Next pull", "Ten-pull"}) {
    const Action& action = actions_[name];
    ImGui::SameLine(0, px(6));
    if (button(name, {.enabled = action.enabled()})) action.run();
    tooltip(tr("Pull at random, with the next seed. The real odds stay on the game's server."),
            action.keys());
  }
}

}  // namespace sandsweep::editor
