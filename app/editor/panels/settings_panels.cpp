#include "app/editor/panels/settings_panels.hpp"

#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/widgets.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

// θ, loss and σ lead the table.
constexpr size_t kFeatured = 3;

template <typename Wanted>
void draw_settings(Workspace& workspace, const Wanted& wanted) {
  Settings settings = workspace.document().settings;
  Settings defaults;
  for (const Setting<Settings>& setting : settings_table().subspan(kFeatured)) {
    if (wanted(setting) && setting_field(setting, setting.in(settings), setting.in(defaults))) {
      workspace.edit(setting.label).settings = settings;
    }
  }
}

void draw_texture(const TextureSetting& setting, Workspace& workspace, ImportCommands& imports) {
  const auto texture = setting.image;
  const std::shared_ptr<const Image> image = workspace.document().settings.look.*texture;
  ImGui::PushID(setting.label);
  hint(setting.label);
  ImGui::Dummy({free_width() - 2 * px(28), px(28)});
  draw_text(last_box(), image ? dimensions_text(image->size()) : tr("None"), image ? kText : kFaint);
  tooltip(tr(setting.help));
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kPicture, "Choose an image")) imports.import_texture(texture);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kRemove, "Remove the texture", image != nullptr))
    workspace.edit("Texture").settings.look.*texture = nullptr;
  ImGui::PopID();
}

}  // namespace

void draw_tuning_panel(Workspace& workspace, Diagrams& diagrams) {
  Settings settings = workspace.document().settings;
  Settings defaults;
  for (const Setting<Settings>& setting : settings_table().first(kFeatured)) {
    if (feature_slider(setting, *std::get<double*>(setting.in(settings)),
                       *std::get<double*>(setting.in(defaults)),
                       [&](const Box& box) { diagrams.draw(setting.key, settings.physics, box); })) {
      workspace.edit(setting.label).settings = settings;
    }
  }
  const auto group = [&](std::string_view name) {
    draw_settings(workspace, [&](const SettingInfo& setting) { return setting.group() == name; });
  };
  if (section("Sand", true)) group("sand");
  if (section("Player's brush", true)) group("brush");
  if (section("Player's tools", false)) group("tools");
  if (section("Reveal", true)) group("reveal");
}

void draw_look_panel(Workspace& workspace, ImportCommands& imports) {
  const auto named = [&](std::initializer_list<std::string_view> parts, bool match) {
    draw_settings(workspace, [&](const SettingInfo& setting) {
      const auto has = [&](std::string_view part) {
        return setting.key.find(part) != std::string_view::npos;
      };
      return setting.group() == "look" && std::any_of(parts.begin(), parts.end(), has) == match;
    });
  };
  named({"light", "shadow", "backdrop", "texture"}, false);
  if (section("Light", true)) named({"light", "shadow"}, true);
  if (section("Backdrop", false)) named({"backdrop"}, true);
  if (!section("Textures", false)) return;
  const sand::Look& look = workspace.document().settings.look;
  for (const TextureSetting& setting : texture_table()) {
    draw_texture(setting, workspace, imports);
    if (look.*setting.image) named({setting.name()}, true);
  }
  if (look.colour_texture || look.normal_texture) named({"texture_size"}, true);
}

}  // namespace sandsweep::editor
