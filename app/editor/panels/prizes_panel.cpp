#include "app/editor/panels/prizes_panel.hpp"

#include <algorithm>

#include "app/authoring/document/prize_edits.hpp"
#include "app/editor/medium_presenter.hpp"
#include "app/editor/panels/entry_rows.hpp"
#include "app/editor/pool/slot_tab.hpp"
#include "app/editor/prize_actions.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {

void PrizesPanel::draw() {
  const Document& document = workspace_.document();
  // Before any is drawn, since that must last until the frame has been rendered.
  std::erase_if(thumbnails_, [&](const auto& entry) {
    return std::ranges::count(document.prizes, entry.first, &Prize::image) == 0;
  });
  if (document.banner) {
    actions_.buttons({"Open the pool"});
    return draw_slot_tab(workspace_);
  }
  if (button("Add prize…", {.icon = icon::kAdd, .width = free_width()})) actions_["Add prize…"].run();
  if (!document.prizes.empty()) {
    icon_row(actions_, {{icon::kPicture, "Replace prize…"},
                        {icon::kCopy, "Duplicate prize"},
                        {icon::kRename, "Rename prize…"},
                        {icon::kUp, "Raise prize"},
                        {icon::kDown, "Lower prize"},
                        {icon::kRemove, "Remove prize"}});
  }
  if (document.prizes.empty()) return hint(texts_of(document.settings).no_prize_hint);

  draw_list();
  draw_link(PrizePart::kPicture);
  draw_fields({"x", "y", "size"});
  if (has_floor(document.settings)) {
    draw_fields({"angle", "depth"});
    if (section("Height", true)) draw_height();
    if (section("Surface", true)) draw_finish();
  }
  if (document.has_pile() && (!has_floor(document.settings) || section("Mask", true))) {
    draw_painting_button("Paint the mask", "Choose the part of the prize that progress is measured over.",
                         "Count the whole picture again");
  }
  offer_upgrade(actions_, "In model 2 a prize is solid, takes the light, and can be turned and sunk.");
}

const gl::Texture& PrizesPanel::thumbnail_of(const Prize& prize) {
  if (!thumbnails_.contains(prize.image))
    thumbnails_.emplace(prize.image, picture_thumbnail(api_, *prize.image));
  return thumbnails_.at(prize.image);
}

void PrizesPanel::draw_list() {
  const Document& document = workspace_.document();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 2)));
  const float top = ImGui::GetCursorScreenPos().y;
  const size_t count = document.prizes.size();
  bool dragged = false;
  for (size_t index = count; index-- > 0;) {
    const Prize& own = document.prizes[index];
    const bool hidden = document.prize_tags.at(index).hidden;
    const EntryInput input = entry_row("prize/" + std::to_string(index),
                                       {thumbnail_of(own), prize_name(document, index),
                                        hidden ? tr("Not in the dig") : dimensions_text(own.image->size()),
                                        !hidden, index == workspace_.prize()});
    if (input == EntryInput::kEye)
      workspace_.edit(hidden ? "Show prize" : "Hide prize").prize_tags.at(index).hidden = !hidden;
    if (input == EntryInput::kClick) workspace_.select_prize(index);
    if (input == EntryInput::kDoubleClick) actions_["Rename prize…"].run();
    dragged = dragged || input == EntryInput::kDrag;
  }
  ImGui::PopStyleVar();
  gap(0);

  const auto rows_down = static_cast<size_t>(std::max((ImGui::GetMousePos().y - top) / px(50), 0.0F));
  const size_t target = count - 1 - std::min(rows_down, count - 1);
  if (dragged && target != workspace_.prize()) {
    actions_[target > workspace_.prize() ? "Raise prize" : "Lower prize"].run();
    redraw_in(0);
  }
}

void PrizesPanel::draw_link(PrizePart part) {
  const Path file = workspace_.document().link_of(prize(), part).file;
  ImGui::PushID(static_cast<int>(part));
  if (!file.empty() && link_row(file)) workspace_.edit("Stop reloading").link(prize(), {}, part);
  ImGui::PopID();
}

void PrizesPanel::draw_fields(std::initializer_list<std::string_view> keys) {
  Prize changed = prize();
  Prize initial;
  for (const Setting<Prize>& setting : prize_table()) {
    if (std::ranges::count(keys, setting.key) > 0 &&
        setting_field(setting, setting.in(changed), setting.in(initial)))
      workspace_.edit(setting.since == 1 ? "Move prize" : setting.label).prizes[workspace_.prize()] = changed;
  }
}

void PrizesPanel::draw_painting_button(const char* action, const char* help, const char* removal) {
  const Action& paint = actions_[action];
  const Emphasis emphasis = paint.checked() ? Emphasis::kPrimary : Emphasis::kPlain;
  if (button(action, {.icon = icon::kBrush,
                      .emphasis = emphasis,
                      .width = free_width() - px(34),
                      .enabled = paint.enabled()}))
    paint.run();
  tooltip(tr(help), paint.keys());
  ImGui::SameLine();
  actions_.icon_button(icon::kRemove, removal);
}

void PrizesPanel::draw_height() {
  if (prize().height) {
    draw_fields({"relief"});
  } else {
    hint("With no height, the prize lies flat on the ground.");
  }
  menu_button("Make the height", {.icon = icon::kOpen, .width = free_width()}, [this] {
    for (const char* label :
         {"Inflate from the outline", "Make a slab", "Import a height map…", "Import a normal map…"})
      actions_.menu_item(label);
  });
  draw_painting_button("Paint the height", "Engrave or raise the prize with the ordinary brushes.",
                       "Remove the height");
  draw_link(PrizePart::kHeight);
}

void PrizesPanel::draw_finish() {
  if (!prize().finishes) draw_fields({"finish"});
  draw_fields({"relight"});
  const Action& choose_map = actions_["Import a finishes map…"];
  if (button(choose_map.label,
             {.icon = prize().finishes ? icon::kCheck : icon::kPicture, .width = free_width() - px(34)}))
    choose_map.run();
  tooltip(
      tr("A grey picture that gives each part its own finish: black is stone, mid grey is gem and white is "
         "metal."));
  ImGui::SameLine();
  actions_.icon_button(icon::kRemove, "Remove the finishes map");
  draw_link(PrizePart::kFinishes);
}

}  // namespace sandsweep::editor
