#include "app/editor/sand/layers_panel.hpp"

#include <array>

#include "app/authoring/document/edits.hpp"
#include "app/editor/panels/entry_rows.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {
namespace {

constexpr std::array kBlends{"Add", "Subtract", "Max"};

}  // namespace

void LayersPanel::draw() {
  icon_row(actions_, {{icon::kAdd, "New layer"},
                      {icon::kPicture, "Import image…"},
                      {icon::kCopy, "Duplicate layer"},
                      {icon::kUp, "Raise layer"},
                      {icon::kDown, "Lower layer"},
                      {icon::kMerge, "Merge down"},
                      {icon::kRemove, "Delete layer"}});
  draw_fields();
  if (has_floor(workspace_.document().settings)) headers_.draw_add_button();
  ImGui::BeginChild("layers");
  draw_list();
  draw_notes();
  ImGui::EndChild();
}

void LayersPanel::draw_fields() {
  const Document& document = workspace_.document();
  if (has_floor(document.settings)) draw_stratum_field();
  const size_t selected = workspace_.layer();
  Layer layer = document.layers[selected];
  field_label("Blend");
  if (choose(layer.blend, [&](int& index) { return dropdown("blend", kBlends, index); }))
    workspace_.edit("Layer blend").layers[selected] = layer;
  constexpr SettingInfo kOpacity{"layer.opacity", "Opacity", "", 0, 1, "Scales the layer's thickness."};
  if (slider(kOpacity, layer.opacity, 1)) workspace_.edit("Layer opacity").layers[selected] = layer;
}

// They come and go with the selected layer, so they stand under the list, which then keeps still.
void LayersPanel::draw_notes() {
  const Document& document = workspace_.document();
  const size_t selected = workspace_.layer();
  gap(0);
  if (!is_lowest_of_its_stratum(document, selected) && !can_merge_down(document, selected))
    hint("To merge down, both layers must be shown and blend alike.");
  const std::optional<ImageLink>& link = document.layers[selected].link;
  if (link && link_row(link->file)) workspace_.edit("Stop reloading").layers[selected].link.reset();
  offer_upgrade(actions_, "In model 2 the ground has up to four strata, over a floor with stones.");
}

void LayersPanel::draw_stratum_field() {
  const Document& document = workspace_.document();
  std::vector<std::string> names;
  const int top = document.strata() - 1;
  for (int stratum = top; stratum >= kFloor; --stratum) names.push_back(stratum_name(document, stratum));
  int row = top - document.layers[workspace_.layer()].stratum;
  const int before = row;
  field_label("Belongs to");
  if (dropdown("belongs to", std::span<const std::string>(names), row) && row != before)
    workspace_.select_layer(move_layer_to(workspace_.edit("Move layer"), workspace_.layer(), top - row));
}

void LayersPanel::draw_list() {
  const Document& document = workspace_.document();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 2)));
  std::vector<float> middles;  // Of each header and row.
  size_t selected_row = 0;
  bool dragged = false;
  size_t index = document.layers.size();
  for (int stratum = document.strata() - 1; stratum >= kFloor; --stratum) {
    if (has_floor(document.settings)) middles.push_back(headers_.draw(stratum).centre().y);
    while (index > 0 && document.layers[index - 1].stratum == stratum) {
      dragged = draw_row(--index) || dragged;
      if (index == workspace_.layer()) selected_row = middles.size();
      middles.push_back(last_box().centre().y);
    }
  }
  ImGui::PopStyleVar();
  headers_.finish();
  dragging_ = dragged;
  if (!dragged) return;

  const float pointer = ImGui::GetMousePos().y;
  const bool up = selected_row > 0 && pointer < middles[selected_row - 1] + px(12);
  const bool down = selected_row + 1 < middles.size() && pointer > middles[selected_row + 1] - px(12);
  const int step = up ? 1 : -1;
  if ((!up && !down) || !can_step_layer(document, workspace_.layer(), step)) return;
  workspace_.select_layer(step_layer(workspace_.edit("Move layer"), workspace_.layer(), step));
  redraw_in(0);
}

bool LayersPanel::draw_row(size_t index) {
  const Document& document = workspace_.document();
  const Layer& layer = document.layers[index];
  Thumbnail& thumbnail = thumbnails_[index];
  const Colour colour = stratum_colour(document, layer.stratum);
  // Holding on to the tiles during a stroke would make the brush copy them every frame.
  const bool stale = thumbnail.source != layer.thickness || thumbnail.colour != colour;
  if (!thumbnail.texture || (stale && (dragging_ || !workspace_.history().has_draft()))) {
    const auto sample = [&](int x, int y) { return layer.thickness.at(x, y); };
    const ThicknessMap small = shrunk(layer.thickness.size(), static_cast<int>(px(36)), sample);
    thumbnail = {layer.thickness, colour, sand_thumbnail(api_, small, colour)};
  }
  const std::string detail =
      tr(kBlends[static_cast<size_t>(layer.blend)]) + ", " + fixed(layer.opacity * 100, 0) + "%";
  const EntryInput input =
      entry_row("layer/" + std::to_string(index),
                {*thumbnail.texture, layer.name, detail, layer.visible, index == workspace_.layer()});
  if (input == EntryInput::kEye)
    workspace_.edit(layer.visible ? "Hide layer" : "Show layer").layers[index].visible = !layer.visible;
  if (input == EntryInput::kClick) {
    workspace_.select_layer(index);
    on_chosen_();
  }
  if (input == EntryInput::kDoubleClick) actions_["Rename layer…"].run();
  return input == EntryInput::kDrag;
}

}  // namespace sandsweep::editor
