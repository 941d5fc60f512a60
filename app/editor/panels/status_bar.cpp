#include "app/editor/panels/status_bar.hpp"

#include "app/editor/ui/widgets.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

// Fields have fixed widths, so that changing numbers do not push their neighbours about.
void draw_field(const std::string& text, float width, ImU32 colour = kDim, float align = 0) {
  ImGui::Dummy({width, ImGui::GetWindowHeight()});
  draw_text(last_box(), text, colour, align, Font::kSmall);
  ImGui::SameLine(0, 0);
}

}  // namespace

void StatusBar::draw_playing(bool steady) {
  Player& player = preview_.player();
  if (steady && hash().empty()) {
    hash_ = hash_text(player.hash());
    hashed_revision_ = preview_.revision();
  }
  draw_field(player.settings().water ? tr("{} particles", {std::to_string(player.particles().size())})
                                     : tr("Revealed {}%", {fixed(player.reveal().progress() * 100, 1)}),
             px(116), kText);
  draw_field(tr("Tick {}", {std::to_string(player.tick())}), px(78));
  ImGui::Dummy({px(190), ImGui::GetWindowHeight()});
  if (!hash().empty()) draw_text(last_box(), tr("Hash {}", {hash_}), kDim, 0, Font::kSmall);
  tooltip(tr("The runtime reports this same hash for the exported preset and gesture, on any device."));
  ImGui::SameLine(0, 0);
}

void StatusBar::draw_painting(std::optional<Point> pointer) {
  const double thickness = pointer ? preview_.painted().at(pointer->x, pointer->y) / 65535.0 : 0;
  draw_field(pointer ? tr("Thickness {}", {fixed(thickness, 3)}) : "", px(116), kText);
  draw_field(pointer ? std::to_string(pointer->x) + ", " + std::to_string(pointer->y) : "", px(268));
}

void StatusBar::draw_common(const std::string& notice, float zoom) {
  const Player& player = preview_.player();
  if (player.settings().water) {
    draw_field(notice, free_width(), kAccent);
    return;
  }
  draw_field(notice, free_width() - px(250), kAccent);
  draw_field(dimensions_text(player.size()), px(90), kDim, 1);
  draw_field(fixed(zoom * 100, 0) + "%", px(60), kDim, 1);
  draw_field(tr(player.backend() == Backend::kGpu ? "GPU solver" : "CPU solver"), px(100), kDim, 1);
}

}  // namespace sandsweep::editor
