#include "app/editor/panels/document_panels.hpp"

#include <array>

#include "app/authoring/document/edits.hpp"
#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

constexpr std::array kBlends{"Add", "Subtract", "Max"};

// Draws a picture, a title and a second line on the last row, after `indent`.
void draw_entry(float indent, const gl::Texture& picture, const std::string& title,
                const std::string& detail) {
  const Box row = last_box();
  const Box frame{row.low + glm::vec2(indent, px(4)), row.low + glm::vec2(indent + px(40), px(44))};
  fill(frame, kSurround, px(4));
  draw_picture(fitted_box(frame.inset(px(2), px(2)), picture.size()), picture);
  const Box line{{frame.high.x + px(9), row.low.y + px(5)}, {row.high.x - px(6), row.low.y + px(25)}};
  draw_text(line, title);
  draw_text({line.low + px(0, 18), line.high + px(0, 18)}, detail, kDim, 0, Font::kSmall);
}

// Returns true if the user asked to stop reloading.
bool draw_link(const Path& file) {
  ImGui::Dummy({free_width() - px(28), px(28)});
  draw_text(last_box(), tr("Reloads from {}", {to_text(file.filename())}), kDim, 0, Font::kSmall);
  tooltip(to_text(file));
  ImGui::SameLine(0, 0);
  return icon_button(icon::kLink, "Stop reloading", true, true);
}

}  // namespace

void LayersPanel::draw() {
  const std::pair<const char*, const char*> buttons[] = {
      {icon::kAdd, "New layer"},      {icon::kPicture, "Import image…"}, {icon::kCopy, "Duplicate layer"},
      {icon::kUp, "Raise layer"},     {icon::kDown, "Lower layer"},      {icon::kMerge, "Merge down"},
      {icon::kRemove, "Delete layer"}};
  for (const auto& [symbol, action] : buttons) {
    actions_.icon_button(symbol, action);
    ImGui::SameLine(0, px(3));
  }
  ImGui::NewLine();

  const size_t selected = workspace_.layer();
  Layer layer = workspace_.document().layers[selected];
  field_label("Blend");
  if (choose(layer.blend, [&](int& index) { return dropdown("blend", kBlends, index); })) {
    workspace_.edit("Layer blend").layers[selected] = layer;
  }
  constexpr SettingInfo kOpacity{"layer.opacity", "Opacity", "", 0, 1, "Scales the layer's thickness."};
  if (slider(kOpacity, layer.opacity, 1)) workspace_.edit("Layer opacity").layers[selected] = layer;
  if (selected > 0 && !can_merge_down(workspace_.document(), selected)) {
    hint("To merge down, both layers must be shown and blend alike.");
  }
  if (layer.link && draw_link(layer.link->file))
    workspace_.edit("Stop reloading").layers[selected].link.reset();

  ImGui::BeginChild("layers");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 2)));
  const float top = ImGui::GetCursorScreenPos().y;
  const size_t count = workspace_.document().layers.size();
  bool dragged = false;
  for (size_t index = count; index-- > 0;) dragged = draw_row(index) || dragged;
  const auto rows_down = static_cast<size_t>(std::max((ImGui::GetMousePos().y - top) / px(50), 0.0F));
  const size_t target = count - 1 - std::min(rows_down, count - 1);
  if (dragged && target != selected) {
    const size_t next = target > selected ? selected + 1 : selected - 1;
    std::vector<Layer>& layers = workspace_.edit("Move layer").layers;
    std::swap(layers[selected], layers[next]);
    workspace_.select_layer(next);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

bool LayersPanel::draw_row(size_t index) {
  const Layer& layer = workspace_.document().layers[index];
  const bool clicked = list_row("layer/" + std::to_string(index), index == workspace_.layer(), px(48));
  const Box eye{last_box().low, last_box().low + px(32, 48)};
  const bool on_eye = eye.holds(vec(ImGui::GetMousePos()));
  if (clicked && on_eye)
    workspace_.edit(layer.visible ? "Hide layer" : "Show layer").layers[index].visible = !layer.visible;
  if (ImGui::IsItemClicked() && !on_eye) {
    workspace_.select_layer(index);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) actions_["Rename layer…"].run();
  }

  Thumbnail& thumbnail = thumbnails_[index];
  // Holding on to the tiles during a stroke would make the brush copy them every frame.
  if (!thumbnail.texture || (thumbnail.source != layer.thickness && !workspace_.history().has_draft())) {
    thumbnail.source = layer.thickness;
    const auto sample = [&](int x, int y) { return layer.thickness.at(x, y); };
    thumbnail.texture =
        sand_thumbnail(api_, shrunk(layer.thickness.size(), static_cast<int>(px(36)), sample));
  }
  draw_text(eye, layer.visible ? icon::kShown : icon::kHidden, layer.visible ? kText : kFaint, 0.5F);
  draw_entry(px(32), *thumbnail.texture, layer.name,
             tr(kBlends[static_cast<size_t>(layer.blend)]) + ", " + fixed(layer.opacity * 100, 0) + "%");
  return ImGui::IsItemActive() && !on_eye && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
}

void PrizesPanel::draw() {
  if (button("Add prize…", {.icon = icon::kAdd, .width = free_width() - px(34)}))
    actions_["Add prize…"].run();
  ImGui::SameLine();
  actions_.icon_button(icon::kRemove, "Remove prize");
  const Document& document = workspace_.document();
  if (document.prizes.empty()) {
    hint(texts_of(document.settings).no_prize_hint);
    return;
  }

  for (size_t index = 0; index < document.prizes.size(); ++index) {
    const Prize& prize = document.prizes[index];
    if (list_row("prize/" + std::to_string(index), index == workspace_.prize(), px(48)))
      workspace_.select_prize(index);
    Thumbnail& thumbnail = thumbnails_[index];
    if (!thumbnail.texture || thumbnail.source != prize.image)
      thumbnail = {prize.image, picture_thumbnail(api_, *prize.image)};
    draw_entry(px(4), *thumbnail.texture, tr("Prize {}", {std::to_string(index + 1)}),
               dimensions_text(prize.image->size()));
  }

  Prize prize = document.prizes[workspace_.prize()];
  Prize initial;
  for (const Setting<Prize>& setting : prize_table()) {
    if (setting.since > 1 && !has_floor(document.settings)) continue;
    if (setting_field(setting, setting.in(prize), setting.in(initial))) {
      workspace_.edit("Move prize").prizes[workspace_.prize()] = prize;
    }
  }
  if (document.has_pile()) {
    const Action& mask = actions_["Paint the mask"];
    const Emphasis emphasis = mask.checked() ? Emphasis::kPrimary : Emphasis::kPlain;
    if (button(mask.label, {.icon = icon::kBrush, .emphasis = emphasis, .width = free_width() - px(34)}))
      mask.run();
    tooltip(tr("Choose the part of the prize that progress is measured over."), mask.keys());
    ImGui::SameLine();
    if (icon_button(icon::kRemove, "Count the whole picture again", prize.mask != nullptr))
      workspace_.edit("Remove the mask").prizes[workspace_.prize()].mask = nullptr;
  }
  const Path link = document.link_of(prize).file;
  if (!link.empty() && draw_link(link)) workspace_.edit("Stop reloading").link(prize, {});
}

void HistoryPanel::draw(History& history) {
  ImGui::BeginChild("history");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (size_t position = 0; position < history.steps().size(); ++position) {
    if (list_row("step/" + std::to_string(position), position == history.position(), px(26)))
      history.go_to(position);
    if (position == history.position() && std::exchange(shown_position_, position) != position &&
        !ImGui::IsItemVisible()) {
      ImGui::SetScrollHereY();
    }
    if (!ImGui::IsItemVisible()) continue;
    draw_text(last_box().inset(px(9), 0), position == 0 ? tr("Start") : tr(history.steps()[position].label),
              position > history.position() ? kFaint : kText);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace sandsweep::editor
