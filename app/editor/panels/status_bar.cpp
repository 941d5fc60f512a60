#include "app/editor/panels/status_bar.hpp"

#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/widgets.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {

void draw_status_field(const std::string& text, float width, ImU32 colour, float align) {
  ImGui::Dummy({width, ImGui::GetWindowHeight()});
  draw_text(last_box(), text, colour, align, Font::kSmall);
  ImGui::SameLine(0, 0);
}

void StatusBar::draw_playing(bool steady) {
  Player& player = preview_.player();
  if (steady && hash().empty()) {
    hash_ = hash_text(player.hash());
    hashed_revision_ = preview_.revision();
  }
  draw_status_field(presenter_of(player.settings()).status_text(player), px(116), kText);
  draw_status_field(tr("Tick {}", {std::to_string(player.tick())}), px(78));
  ImGui::Dummy({px(190), ImGui::GetWindowHeight()});
  if (!hash().empty()) draw_text(last_box(), tr("Hash {}", {hash_}), kDim, 0, Font::kSmall);
  tooltip(tr("The runtime reports this same hash for the exported preset and gesture, on any device."));
  ImGui::SameLine(0, 0);
}

}  // namespace sandsweep::editor
