#include "app/editor/water/water_settings.hpp"

#include <array>

#include "app/editor/ui/setting_fields.hpp"
#include "presets/format/water/tables.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::editor {
namespace {

void draw_group(TankEditor& editor, std::string_view group) {
  Settings defaults = defaults_for(editor.document().settings);
  for (const Setting<Settings>& setting : table_for(defaults)) {
    if (setting.group() != group) continue;
    Settings settings = editor.document().settings;
    const bool orbit_only = group == "camera" && setting.options.empty();
    if (orbit_only && settings.water->look.camera.viewpoint != water::Viewpoint::kOrbit) continue;
    if (setting_field(setting, setting.in(settings), setting.in(defaults)))
      editor.change(setting.label, [&](Document& draft) { draft.settings = settings; });
  }
}

void draw_cost(const water::Physics& physics) {
  const water::Cost cost = water::cost_of(physics);
  gap(2);
  paragraph(
      tr("{} particles, {} steps a tick", {std::to_string(cost.particles), std::to_string(cost.substeps)}),
      kText, Font::kStrong);
  paragraph(tr("An estimated {} ms a tick on one desktop core.", {fixed(cost.desktop_ms, 1)}), kDim,
            Font::kSmall);
  for (const std::string& caution : water::cautions(physics))
    paragraph(tr_caution(caution), kAlert, Font::kSmall);
}

// A slider over the whole range would be too coarse for a small tank.
SettingInfo fitted(SettingInfo info, const water::Physics& physics, SettingValue value) {
  double most = info.most;
  if (info.key == "x" || info.key == "width") most = physics.tank.x;
  if (info.key == "y" || info.key == "height") most = physics.tank.y;
  if (info.key == "z" || info.key == "depth") most = physics.tank.z;
  if (info.key == "radius") most = std::min(physics.tank.x, physics.tank.z) / 2;
  if (info.key == "start" || info.key == "stop") most = physics.duration;
  if (const auto* number = std::get_if<double*>(&value))
    info.most = std::min(std::max(most, **number), info.most);
  return info;
}

bool applies(const SettingInfo& /*info*/, const auto& /*fixture*/) { return true; }

bool applies(const SettingInfo& info, const water::Obstacle& obstacle) {
  if (obstacle.shape == water::Shape::kBox) return info.key != "radius";
  return info.key != "width" && info.key != "height" && info.key != "depth";
}

template <typename Item>
void draw_fixture(TankEditor& editor, std::vector<Item> water::Physics::*list, size_t index,
                  std::span<const Setting<Item>> table) {
  Item initial;
  for (const Setting<Item>& setting : table) {
    const water::Physics& physics = editor.scene().physics;
    Item item = (physics.*list)[index];
    if (applies(setting, item) &&
        setting_field(fitted(setting, physics, setting.in(item)), setting.in(item), setting.in(initial))) {
      editor.change(setting.label,
                    [&](Document& draft) { (draft.settings.water->physics.*list)[index] = item; });
    }
  }
}

}  // namespace

void draw_liquid_panel(TankEditor& editor) {
  if (section("Liquid", true)) draw_group(editor, "water");
  if (section("Tank", true)) draw_group(editor, "tank");
  if (section("Player's finger", true)) draw_group(editor, "brush");
  // Last, so that a warning that appears does not move the slider that is being dragged.
  if (section("Cost", true)) draw_cost(editor.scene().physics);
}

void draw_scene_panel(TankEditor& editor, const Actions& actions) {
  const float spare =
      free_width() - 2 * px(4) - button_width("Emitter") - button_width("Volume") - button_width("Obstacle");
  const std::pair<const char*, const char*> buttons[] = {
      {"Emitter", "Add emitter"}, {"Volume", "Add volume"}, {"Obstacle", "Add obstacle"}};
  for (const auto& [label, action] : buttons) {
    if (button(label, {.icon = icon::kAdd,
                       .width = button_width(label) + std::floor(spare / 3),
                       .enabled = actions[action].enabled()}))
      actions[action].run();
    tooltip(tr(action));
    ImGui::SameLine(0, px(4));
  }
  ImGui::NewLine();

  constexpr std::array kIcons{"\uf043", "\uf1b2", "\uf111"};
  const std::optional<Fixture> selected = editor.selected();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 2)));
  int row = 0;
  for (const Fixture fixture : fixtures_of(editor.document())) {
    if (fixture.sort == Sort::kPrize) continue;
    if (list_row("fixture/" + std::to_string(row++), fixture == selected, px(28))) editor.select(fixture);
    draw_text({last_box().low, last_box().low + px(32, 28)}, kIcons[static_cast<size_t>(fixture.sort)], kDim,
              0.5F);
    draw_text(last_box().inset(px(32), 0), name_of(fixture));
  }
  ImGui::PopStyleVar();
  gap(4);
  if (!selected || selected->sort == Sort::kPrize) {
    hint(
        "Emitters pour water in. Volumes are full at the start. Obstacles stand in its way. Select one to "
        "set it up.");
    return;
  }
  if (selected->sort == Sort::kEmitter)
    draw_fixture(editor, &water::Physics::emitters, selected->index, emitter_table());
  if (selected->sort == Sort::kVolume)
    draw_fixture(editor, &water::Physics::volumes, selected->index, volume_table());
  if (selected->sort == Sort::kObstacle)
    draw_fixture(editor, &water::Physics::obstacles, selected->index, obstacle_table());
  if (button("Remove from the tank", {.icon = icon::kRemove, .width = free_width()}))
    editor.remove_selected();
}

void draw_water_look_panel(TankEditor& editor) {
  draw_group(editor, "look");
  if (section("Game camera", true)) draw_group(editor, "camera");
}

}  // namespace sandsweep::editor
