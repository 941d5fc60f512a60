#include "app/editor/sand/stratum_headers.hpp"

#include <algorithm>
#include <utility>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/sand/materials.hpp"
#include "app/authoring/sand/strata_edits.hpp"
#include "app/editor/action_tables.hpp"
#include "app/editor/panels/entry_rows.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {
namespace {

sand::StratumSettings stratum_in(const Document& document, int stratum) {
  return sand::strata_of(sand_of(document.settings)).at(static_cast<size_t>(stratum));
}

bool is_silt(const Document& document) { return format_of(document.settings).pile_is_optional(); }

const char* hardness_note(double hardness) {
  if (hardness >= 0.95) return "Needs the pick";
  return hardness >= 0.6 ? "Needs the trowel" : "Brushes away";
}

const ReadyMaterial* material_menu() {
  const ReadyMaterial* chosen = nullptr;
  for (const ReadyMaterial& material : ready_materials()) {
    if (menu_row(material.name, tr(material.name), tr(hardness_note(material.settings.physics.hardness))))
      chosen = &material;
    fill({last_box().low + px(6, 6), last_box().low + px(19, 19)}, solid(material.settings.look.colour),
         px(3));
  }
  return chosen;
}

}  // namespace

std::string stratum_name(const Document& document, int stratum) {
  if (stratum == kFloor) return tr("Floor and stones");
  if (is_silt(document)) return tr("Silt");
  const ReadyMaterial* material = material_like(stratum_in(document, stratum));
  return tr("Stratum {}", {std::to_string(stratum + 1)}) +
         (material == nullptr ? "" : " · " + tr(material->name));
}

Colour stratum_colour(const Document& document, int stratum) {
  const auto colour_at = [&](const char* key) {
    return *std::get<Colour*>(find_setting(document.settings, key)->of(document.settings));
  };
  if (stratum == kFloor) return colour_at("look.stone_colour");
  return is_silt(document) ? colour_at("look.silt_colour")
                           : sand_of(document.settings).look.material(static_cast<size_t>(stratum)).colour;
}

void StratumHeaders::draw_add_button() {
  if (is_silt(workspace_.document())) return;
  const bool possible = can_add_stratum(workspace_.document());
  menu_button("Add stratum", {.icon = icon::kAdd, .width = free_width(), .enabled = possible}, [this] {
    if (const ReadyMaterial* material = material_menu())
      workspace_.select_layer(
          add_stratum(workspace_.edit("Add stratum"), material->settings, tr(material->name)));
  });
  tooltip(possible ? tr("Lay another material on top, with its own look and hardness.")
                   : tr("A project can hold at most {} strata and {} layers.",
                        {std::to_string(sand::kMaxStrata), std::to_string(kMaxLayers)}));
}

Box StratumHeaders::draw(int stratum) {
  const Document& document = workspace_.document();
  const std::string name = stratum == kFloor ? "floor" : "stratum/" + std::to_string(stratum);
  ImGui::PushID(stratum);
  const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
  const Box box{corner, corner + glm::vec2(free_width(), px(28))};
  if (hotspot(name, box.size() - px(28, 0)))
    unfolded_ = unfolded_ == stratum ? std::nullopt : std::optional(stratum);
  const bool open = unfolded_ == stratum;
  fill(box, ImGui::IsItemHovered() ? kHover : kField);
  fill({box.low + px(8, 6), box.low + px(24, 22)}, solid(stratum_colour(document, stratum)), px(4));
  draw_text({box.low + px(32, 0), box.high - px(52, 0)}, stratum_name(document, stratum), kText, 0,
            Font::kStrong);
  draw_text({box.high - px(54, 28), box.high - px(28, 0)}, icon::kSettings, open ? kAccent : kDim, 0.5F);
  const char* const own_help = is_silt(document) ? "Click for the silt's look."
                                                 : "Click for this stratum's material, hardness and look.";
  tooltip(tr(stratum == kFloor ? "Solid ground and stones, which no tool moves. Click for its settings."
                               : own_help));
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kAdd, "New layer here", document.layers.size() < kMaxLayers)) {
    pending_ = [this, stratum] {
      Document& draft = workspace_.edit("New layer");
      workspace_.select_layer(add_layer(draft, new_layer(draft, stratum)));
    };
  }
  frame_notes().widgets[name + "/new layer"] = last_box();
  if (open) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(6, 4)));
    gap(0);
    stratum == kFloor ? draw_floor_settings() : draw_settings(stratum);
    gap(0);
    ImGui::PopStyleVar();
  }
  ImGui::PopID();
  return box;
}

void StratumHeaders::finish() {
  if (!pending_) return;
  std::exchange(pending_, {})();
  redraw_in(0);
}

void StratumHeaders::draw_order_buttons(int stratum) {
  const int strata = workspace_.document().strata();
  const auto swap_with = [this, stratum](int other) {
    pending_ = [this, stratum, other] {
      workspace_.select_layer(
          swap_strata(workspace_.edit("Reorder strata"), stratum, other, workspace_.layer()));
      unfolded_ = other;
    };
  };
  if (icon_button(icon::kUp, "Raise stratum", stratum + 1 < strata)) swap_with(stratum + 1);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kDown, "Lower stratum", stratum > 0)) swap_with(stratum - 1);
  ImGui::SameLine(0, 0);
  if (!icon_button(icon::kRemove, "Delete the stratum and its layers", strata > 1)) return;
  pending_ = [this, stratum] {
    remove_stratum(workspace_.edit("Delete stratum"), stratum);
    unfolded_.reset();
  };
}

void StratumHeaders::draw_settings(int stratum) {
  if (is_silt(workspace_.document())) return draw_fields({"look.silt_colour", "look.silt_grain"});
  menu_button("Material", {.icon = icon::kOpen, .width = free_width() - px(90)}, [&] {
    if (const ReadyMaterial* material = material_menu())
      set_stratum(workspace_.edit("Material"), stratum, material->settings);
  });
  ImGui::SameLine();
  draw_order_buttons(stratum);

  // A right click goes back to the material that it started from.
  Settings settings = workspace_.document().settings;
  Settings initial = defaults_for(settings);
  if (const ReadyMaterial* material = material_like(stratum_in(workspace_.document(), stratum)))
    sand::set_strata(sand_of(initial), {&material->settings, 1});
  const std::vector<BoundSetting> rows = sand::strata_list().item(settings, static_cast<size_t>(stratum));
  const std::vector<BoundSetting> defaults = sand::strata_list().item(initial, 0);
  for (size_t row = 0; row < rows.size(); ++row) {
    if (setting_field(rows[row].info, rows[row].value, defaults[row].value))
      workspace_.edit(rows[row].info.label).settings = settings;
  }
}

void StratumHeaders::draw_floor_settings() {
  hint("Paint stones and uneven ground here. They displace the sand, and show where they rise above it.");
  draw_fields({"floor.height", "look.stone_colour"});
}

void StratumHeaders::draw_fields(std::initializer_list<const char*> keys) {
  Settings settings = workspace_.document().settings;
  Settings initial = defaults_for(settings);
  for (const char* key : keys) {
    const Setting<Settings>* setting = find_setting(settings, key);
    if (setting_field(*setting, setting->in(settings), setting->in(initial)))
      workspace_.edit(setting->label).settings = settings;
  }
}

}  // namespace sandsweep::editor
