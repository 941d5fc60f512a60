#include "app/editor/water/water_settings.hpp"

#include <array>

#include "app/editor/ui/setting_fields.hpp"
#include "presets/format/water/format.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::editor {
namespace {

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

template <typename Item>
void draw_fixture(TankEditor& editor, std::vector<Item> water::Physics::*list, size_t index,
                  std::span<const Setting<Item>> table) {
  Item initial;
  for (const Setting<Item>& setting : table) {
    const water::Physics& physics = editor.scene().physics;
    Item item = (physics.*list)[index];
    if (setting.applies_to(item) &&
        setting_field(fitted(setting, physics, setting.in(item)), setting.in(item), setting.in(initial))) {
      editor.change(setting.label,
                    [&](Document& draft) { (water_of(draft.settings).physics.*list)[index] = item; });
    }
  }
}

}  // namespace

void draw_cost(const water::Physics& physics, Size canvas) {
  const water::Cost cost = water::cost_of(physics);
  gap(2);
  paragraph(
      tr("{} particles, {} steps a tick", {std::to_string(cost.particles), std::to_string(cost.substeps)}),
      kText, Font::kStrong);
  paragraph(tr("An estimated {} ms a tick on one desktop core.", {fixed(cost.desktop_ms, 1)}), kDim,
            Font::kSmall);
  for (const Message& caution : water::cautions(physics))
    paragraph(tr_caution(caution), kAlert, Font::kSmall);
  if (const std::optional<Message> stretch = water::stretch_caution(physics, canvas))
    paragraph(tr_caution(*stretch), kAlert, Font::kSmall);
}

void draw_scene_panel(TankEditor& editor, const Actions& actions) {
  const float width = std::floor((free_width() - px(4)) / 2);
  const std::pair<const char*, const char*> buttons[] = {{"Emitter", "Add emitter"},
                                                         {"Volume", "Add volume"},
                                                         {"Obstacle", "Add obstacle"},
                                                         {"Drain", "Add drain"}};
  bool on_the_left = false;
  for (const auto& [label, action] : buttons) {
    if (button(label, {.icon = icon::kAdd, .width = width, .enabled = actions[action].enabled()}))
      actions[action].run();
    tooltip(tr(action));
    on_the_left = !on_the_left;
    if (on_the_left) ImGui::SameLine(0, px(4));
  }
  if (!editor.document().has_pile()) {
    if (button("Add silt", {.icon = icon::kBrush, .width = free_width()})) actions["Add silt"].run();
    tooltip(tr("Paint silt over the prizes, for the player to rinse away."));
  }

  constexpr std::array kIcons{"\uf043", "\uf1b2", "\uf111", "\uf192"};
  const std::optional<Fixture> selected = editor.selected();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 2)));
  int row = 0;
  for (const Fixture fixture : fixtures_of(editor.document())) {
    if (fixture.kind == FixtureKind::kPrize) continue;
    if (list_row("fixture/" + std::to_string(row++), fixture == selected, px(28))) editor.select(fixture);
    draw_text({last_box().low, last_box().low + px(32, 28)}, kIcons[static_cast<size_t>(fixture.kind)], kDim,
              0.5F);
    draw_text(last_box().inset(px(32), 0), name_of(editor.document(), fixture));
  }
  ImGui::PopStyleVar();
  gap(4);
  if (!selected || selected->kind == FixtureKind::kPrize) {
    hint(
        "Emitters pour water in. Volumes are full at the start. Obstacles stand in its way, and drains let "
        "it out. Select one to set it up.");
    return;
  }
  if (selected->kind == FixtureKind::kEmitter)
    draw_fixture(editor, &water::Physics::emitters, selected->index, water::emitter_table());
  if (selected->kind == FixtureKind::kVolume)
    draw_fixture(editor, &water::Physics::volumes, selected->index, water::volume_table());
  if (selected->kind == FixtureKind::kObstacle)
    draw_fixture(editor, &water::Physics::obstacles, selected->index, water::obstacle_table());
  if (selected->kind == FixtureKind::kDrain)
    draw_fixture(editor, &water::Physics::drains, selected->index, water::drain_table());
  if (button("Remove from the tank", {.icon = icon::kRemove, .width = free_width()}))
    editor.remove_selected();
}

}  // namespace sandsweep::editor
