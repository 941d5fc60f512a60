#include "app/editor/panels/settings_panel.hpp"

#include <algorithm>

#include "app/editor/checked_edit.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {

using GroupStyle = SettingGroup::Style;

bool SettingsPanel::has(Panel panel) const {
  const Settings& settings = workspace_.document().settings;
  return std::ranges::any_of(table_for(settings), [&](const auto& setting) {
    return setting.group != nullptr && setting.group->panel == panel && setting.applies_to(settings);
  });
}

void SettingsPanel::draw(Panel panel, const Diagram& diagram) {
  const MediumFormat& format = format_of(workspace_.document().settings);
  const bool floored = has_floor(workspace_.document().settings);
  if (panel == Panel::kPayoff && workspace_.document().prizes.empty() && !workspace_.document().banner)
    paragraph(tr("Hints and effects show round a prize. Add one under Prizes."), kDim);
  std::vector<const SettingGroup*> groups;
  for (const Setting<Settings>& setting : format.table()) {
    if (setting.group != nullptr && std::ranges::count(groups, setting.group) == 0)
      groups.insert(setting.group->leads ? groups.begin() : groups.end(), setting.group);
  }
  for (const SettingGroup* group : groups) {
    if (group->panel != panel || group->style == GroupStyle::kUnderTexture) continue;
    const auto has_texture = [&](const TextureSetting& texture) {
      return texture.group == group && (texture.since == 1 || texture.without_floor || floored);
    };
    const auto has_row = [&](const Setting<Settings>& setting) {
      return setting.group == group && setting.applies_to(workspace_.document().settings);
    };
    if (std::ranges::none_of(format.table(), has_row) && std::ranges::none_of(format.textures(), has_texture))
      continue;
    if (group->heading != nullptr && !section(group->heading, group->style == GroupStyle::kOpen)) continue;
    for (const TextureSetting& texture : format.textures()) {
      if (!has_texture(texture)) continue;
      draw_texture(texture);
      if (texture.details != nullptr && texture.of(workspace_.document().settings))
        draw_rows(*texture.details, diagram);
    }
    draw_rows(*group, diagram);
  }
}

void SettingsPanel::draw_rows(const SettingGroup& group, const Diagram& diagram) {
  Settings defaults = defaults_for(workspace_.document().settings);
  for (const Setting<Settings>& setting : table_for(defaults)) {
    if (setting.group != &group || !setting.applies_to(workspace_.document().settings)) continue;
    Settings settings = workspace_.document().settings;
    const SettingValue value = setting.in(settings);
    const SettingValue initial = setting.in(defaults);
    const bool changed = group.style == GroupStyle::kFeatured
                             ? feature_slider(setting, *std::get<double*>(value), *std::get<double*>(initial),
                                              [&](const Box& box) { diagram(setting, settings, box); })
                             : setting_field(setting, value, initial);
    if (changed)
      checked_edit(workspace_, dialogs_, setting.label, [&](Document& draft) { draft.settings = settings; });
  }
}

void SettingsPanel::draw_texture(const TextureSetting& texture) {
  const Image* image = texture.of(workspace_.document().settings).get();
  ImGui::PushID(texture.label);
  hint(texture.label);
  ImGui::Dummy({free_width() - 2 * px(28), px(28)});
  draw_text(last_box(), image ? dimensions_text(image->size()) : tr("None"), image ? kText : kFaint);
  tooltip(tr(texture.help));
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kPicture, "Choose an image")) imports_.import_texture(texture);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kRemove, "Remove the texture", image != nullptr))
    texture.in(workspace_.edit("Texture").settings) = nullptr;
  ImGui::PopID();
}

}  // namespace sandsweep::editor
