#include "app/editor/pool/rarities_tab.hpp"

#include <algorithm>

#include "app/editor/dialogs/small_dialogs.hpp"
#include "app/editor/feel/feel_charts.hpp"
#include "app/editor/pool/pool_marks.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/tuning/pool/banner_warnings.hpp"
#include "presets/format/keyed_settings.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kRarityTargetHelp = "How long a typical player should take over each of its prizes.";
constexpr SettingInfo kRaritySwipes{"rarity/target", "Target", "swipes", 1, 60, kRarityTargetHelp};
constexpr SettingInfo kRaritySeconds{"rarity/target", "Target", "seconds", 0.5, 30, kRarityTargetHelp};
constexpr double kUsualRaritySwipes = 8;
constexpr double kUsualRaritySeconds = 4;

// A label such as "Colour" can stand in several groups.
std::string label_in_group(const Setting<Settings>& setting) {
  const char* heading = setting.group->heading;
  return heading == nullptr ? tr(setting.label) : tr(heading) + " · " + tr(setting.label);
}

}  // namespace

void RaritiesTab::draw_list() {
  const Document& document = workspace_.document();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (size_t index = 0; index < rarities().size(); ++index) {
    const Rarity& own = rarities()[index];
    if (list_row("rarity/" + std::to_string(index), index == choice_.rarity(), px(28)))
      choice_.choose_rarity(index);
    const Box row = last_box().inset(px(8), 0);
    std::string detail =
        "×" + std::to_string(std::ranges::count(document.pool->entries, own.name, &PoolEntry::rarity));
    if (const auto target = tuning::target_of(own))
      detail += "  ·  " + amount_text(target->amount, target->unit);
    draw_rarity({row.low, row.high - glm::vec2(text_size(detail, Font::kSmall).x + px(6), 0)},
                *document.banner, index);
    draw_text(row, detail, kDim, 1, Font::kSmall);
  }
  ImGui::PopStyleVar();
  gap(0);
}

void RaritiesTab::ask_for_name(const char* title, const std::string& name,
                               const std::function<void(Document&, const std::string&)>& edit) {
  // A dropped file can open another document under the dialog.
  dialogs_.open(name_dialog(
      title, name, [this, title, edit, rules = workspace_.document().banner](const std::string& typed) {
        if (workspace_.document().banner != rules) return;
        dialogs_.attempt("That name cannot be used",
                         [&](Warnings& /*warnings*/) { edit(workspace_.edit(title), typed); });
      }));
}

void RaritiesTab::draw_buttons() {
  const size_t count = rarities().size();
  const size_t index = choice_.rarity();
  const auto next = [](const char* symbol, const char* label, bool enabled) {
    ImGui::SameLine(0, px(3));
    return icon_button(symbol, label, enabled);
  };
  if (icon_button(icon::kAdd, "Add rarity", count < kMaxRarities)) {
    ask_for_name("Add rarity", "", [this](Document& draft, const std::string& name) {
      add_rarity(draft, name);
      choice_.choose_rarity(rarities().size() - 1);
    });
  }
  if (next(icon::kRename, "Rename rarity", count > 0)) {
    ask_for_name("Rename rarity", rarity().name,
                 [index](Document& draft, const std::string& name) { rename_rarity(draft, index, name); });
  }
  const auto move_to = [&](size_t other) {
    swap_rarities(workspace_.edit("Reorder rarities"), index, other);
    choice_.choose_rarity(other);
  };
  if (next(icon::kUp, "Make it commoner", count > 0 && index > 0)) move_to(index - 1);
  if (next(icon::kDown, "Make it rarer", count > 0 && index + 1 < count)) move_to(index + 1);
  if (next(icon::kRemove, "Remove rarity", count > 1)) {
    if (std::ranges::count(workspace_.document().pool->entries, rarity().name, &PoolEntry::rarity) > 0)
      dialogs_.notify(tr("Its prizes have gone to {}.", {rarities()[index == 0 ? 1 : index - 1].name}));
    remove_rarity(workspace_.edit("Remove rarity"), index);
  }
}

void RaritiesTab::draw_target() {
  Rarity own = rarity();
  int unit = own.swipes > 0 ? 0 : 1 + static_cast<int>(own.seconds == 0);
  if (segmented(std::array{"Swipes", "Seconds", "No target"}, unit)) {
    own.swipes = unit == 0 ? kUsualRaritySwipes : 0;
    own.seconds = unit == 1 ? kUsualRaritySeconds : 0;
  }
  if (unit == 0 && slider(kRaritySwipes, own.swipes, kUsualRaritySwipes)) own.swipes = std::round(own.swipes);
  if (unit == 1) slider(kRaritySeconds, own.seconds, kUsualRaritySeconds);
  if (own != rarity())
    change_rules(workspace_.edit("Target"),
                 [&](BannerRules& rules) { rules.rarities[choice_.rarity()] = own; });
}

void RaritiesTab::draw_payoff() {
  Settings banner = workspace_.document().settings;
  Settings own = settings_for(rarity(), banner);
  const SettingGroup* group = nullptr;
  for (const Setting<Settings>& setting : payoff_table()) {
    if (!setting.applies_to(own)) continue;
    if (std::exchange(group, setting.group) != setting.group && group->heading != nullptr)
      hint(group->heading);
    // Several rows have the same label.
    ImGui::PushID(&setting);
    if (setting_field(setting, setting.in(own), setting.in(banner)))
      tune_rarity(workspace_.edit(setting.label), choice_.rarity(), own);
    ImGui::PopID();
  }
}

void RaritiesTab::draw_overrides() {
  Settings banner = workspace_.document().settings;
  Settings own = settings_for(rarity(), banner);
  const std::vector<KeyedSetting> usual = keyed_settings(banner);
  const std::vector<KeyedSetting> rows = keyed_settings(own);
  for (const Override& each : std::vector(rarity().settings)) {
    if (is_payoff(each)) continue;
    const BoundSetting& setting = setting_at(rows, each.key);
    ImGui::PushID(each.key.c_str());
    ImGui::BeginChild("field", {free_width() - px(31), px(28)}, false, ImGuiWindowFlags_NoScrollbar);
    if (setting_field(setting.info, setting.value, setting_at(usual, each.key).value))
      tune_rarity(workspace_.edit(setting.info.label), choice_.rarity(), own);
    ImGui::EndChild();
    ImGui::SameLine(0, px(3));
    if (icon_button(icon::kRemove, "Use the banner's", true, false, each.key))
      remove_override(workspace_.edit("Use the banner's"), choice_.rarity(), each.key);
    ImGui::PopID();
  }
}

void RaritiesTab::draw_new_override() {
  const Settings own = settings_for(rarity(), workspace_.document().settings);
  std::vector<std::string> keys{""};
  std::vector<std::string> labels{tr("Override a setting…")};
  for (const Setting<Settings>& setting : table_for(own)) {
    if (setting.group == nullptr || setting.group->panel == Panel::kPayoff || !setting.applies_to(own) ||
        std::ranges::count(rarity().settings, setting.key, &Override::key) > 0)
      continue;
    keys.emplace_back(setting.key);
    labels.push_back(label_in_group(setting));
  }
  int index = 0;
  if (dropdown("rarity/override", labels, index) && index > 0)
    add_override(workspace_.edit("Override a setting"), choice_.rarity(), keys[static_cast<size_t>(index)]);
}

void RaritiesTab::draw_giveaways() {
  BannerRules rules = *workspace_.document().banner;
  for (Rarity& other : rules.rarities) {
    if (other.name != rarity().name) other.settings.clear();
  }
  const Preset banner{.settings = workspace_.document().settings,
                      .banner = std::make_shared<const BannerRules>(std::move(rules))};
  for (const Message& warning : tuning::giveaway_warnings(banner)) {
    paragraph(tr_caution(warning), kAlert, Font::kSmall);
    frame_notes().widgets["rarity/giveaway"] = last_box();
  }
}

void RaritiesTab::draw() {
  draw_list();
  draw_buttons();
  if (rarities().empty()) return;
  draw_target();
  if (section("Its own settings", true)) {
    draw_overrides();
    draw_new_override();
  }
  draw_giveaways();
  if (section("Its payoff", true)) draw_payoff();
}

}  // namespace sandsweep::editor
