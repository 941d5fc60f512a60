#include "app/editor/compare/ab_dialog.hpp"

#include "app/editor/compare/shared_track.hpp"
#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {
namespace {

// What the document had before its settings last changed, or else what it has.
Settings earlier_settings(const History& history) {
  const Settings& present = history.document().settings;
  for (size_t step = history.position(); step-- > 0;) {
    const Settings& earlier = history.steps()[step].document.settings;
    if (earlier != present && same_medium(earlier, present) && strata_in(earlier) == strata_in(present))
      return earlier;
  }
  return present;
}

std::string stratum_key(const SettingList& list, size_t index) {
  return list.key + ('.' + std::to_string(index));
}

void draw_stratum_heading(const SettingList& list, size_t index) {
  paragraph(tr(list.item_label, {std::to_string(index + 1)}), kDim, Font::kSmall);
}

class AbDialog : public ReplayDialog {
 public:
  AbDialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline, LastComparison& last,
           ExportSides export_sides)
      : ReplayDialog(tr("Compare A/B")),
        workspace_(workspace),
        last_(last),
        export_sides_(std::move(export_sides)),
        snapshot_(workspace, timeline),
        sides_{Side(api, workspace.document(), snapshot_.take, "A", kAccent),
               Side(api, workspace.document(), snapshot_.take, "B", kCool)},
        track_(sides_, snapshot_.take, snapshot_.telling_tick()) {
    if (std::find(last.begin(), last.end(), snapshot_.preset.settings) != last.end() && last[0] != last[1]) {
      for (size_t i = 0; i < sides_.size(); ++i) sides_[i].settings = last[i];
    } else {
      sides_[1].settings = earlier_settings(workspace.history());
    }
  }

 private:
  bool draw_body(float height) override {
    for (Side& side : sides_) side.update(track_.playhead());
    const int64_t shown = track_.playhead();
    ImGui::BeginChild("sides", {free_width() - px(304), height}, false, ImGuiWindowFlags_NoScrollbar);
    const glm::vec2 card(std::floor((free_width() - px(8)) / 2), height - px(124));
    bool adopted = draw_side(0, card);
    ImGui::SameLine(0, px(8));
    adopted = draw_side(1, card) || adopted;
    track_.draw(has_keys());
    ImGui::EndChild();

    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("inspector", {0, height}, false, ImGuiWindowFlags_NoScrollbar);
    const tuning::Differences differences = tuning::differences(sides_[0].settings, sides_[1].settings);
    draw_differences(differences);
    draw_settings(differences);
    ImGui::EndChild();

    last_ = {sides_[0].settings, sides_[1].settings};
    const auto any = [this](auto waiting) {
      return (sides_[0].timeline().*waiting)() || (sides_[1].timeline().*waiting)();
    };
    if (track_.playing() || track_.playhead() != shown || any(&Timeline::catching_up)) redraw_in(0);
    if (any(&Timeline::busy)) redraw_in(0.2);
    return adopted;
  }

  [[nodiscard]] std::string footnote() const override {
    return snapshot_.note() + " " + tr("Nothing changes until you use a side.");
  }

  [[nodiscard]] float buttons_width() const override {
    return button_width("Export side by side…", {.icon = icon::kExport}) + px(6);
  }

  bool draw_buttons() override {
    const bool clicked = button("Export side by side…",
                                {.icon = icon::kExport, .enabled = !sides_[0].fault() && !sides_[1].fault()});
    ImGui::SameLine(0, px(6));
    if (!clicked) return false;
    FilmSubject subject{snapshot_, {}};
    subject.snapshot.playhead = track_.playhead();
    for (const Side& side : sides_) {
      subject.snapshot.length = std::max(subject.snapshot.length, side.timeline().length());
      subject.scenes.push_back({side.preset(), label_of(side.settings)});
    }
    export_sides_(std::move(subject));
    return true;
  }

  // Its values of the settings that differ.
  [[nodiscard]] std::string label_of(Settings own) const {
    const tuning::Differences differences = tuning::differences(sides_[0].settings, sides_[1].settings);
    std::string label;
    const auto add = [&](const std::string& prefix, const BoundSetting& setting) {
      label += (label.empty() ? "" : "  ·  ") + prefix + tr(setting.info.label) + ' ' + value_text(setting);
    };
    for (const tuning::Row row : differences.rows) add("", {*row, row->in(own)});
    for (const tuning::StratumRow& at : differences.strata) {
      const SettingList& list = format_of(own).lists().front();
      add(tr(list.item_label, {std::to_string(at.stratum + 1)}) + ' ', list.item(own, at.stratum)[at.row]);
    }
    return label;
  }

  // Returns true if the side was adopted.
  bool draw_side(int index, glm::vec2 size) {
    Side& side = sides_[static_cast<size_t>(index)];
    ImGui::BeginGroup();
    const char* use = index == 0 ? "Use A" : "Use B";
    const bool in_use = side.settings == snapshot_.preset.settings;
    const ButtonStyle style{.icon = icon::kCheck, .enabled = !side.fault() && !in_use};
    ImGui::Dummy({size.x - button_width(use, style) - px(6), px(28)});
    const Box line = last_box();
    side.draw_badge({line.low + px(0, 2), line.low + px(24, 26)});
    draw_text({line.low + px(34, 0), line.high}, side.status());
    if (in_use) draw_text(line.inset(px(4), 0), tr("In use"), kDim, 1, Font::kSmall);
    ImGui::SameLine(0, px(6));
    const bool used = button(use, style);
    tooltip(tr("Give the project this side's settings, as one undo step."));
    if (used) adopt(workspace_, use, side.settings);

    if (hotspot(std::string("side/") + side.name, size - px(0, 34))) edited_ = index;
    const Box box = last_box();
    fill(box, kSurround, px(7));
    side.draw_picture_in(box.inset(px(5), px(5)));
    if (edited_ == index) {
      ImGui::GetWindowDrawList()->AddRect(im(box.low + 1.0F), im(box.high - 1.0F), side.colour, px(7), 0,
                                          px(1) + 0.5F);
    }
    ImGui::EndGroup();
    return used;
  }

  void draw_difference(const std::string& key, const std::function<BoundSetting(Settings&)>& setting_in) {
    hotspot("difference/" + key, {0, px(22)});
    Box line = last_box();
    for (Side* side : {&sides_[1], &sides_[0]}) {
      draw_text({{line.high.x - px(68), line.low.y}, line.high}, value_text(setting_in(side->settings)),
                side->colour, 1, Font::kSmall);
      line.high.x -= px(72);
    }
    draw_text(line, tr(setting_in(sides_[0].settings).info.label));
  }

  void draw_differences(const tuning::Differences& differences) {
    heading("Differences");
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kRaised);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(10, 6)));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildBorderSize, 1);  // Without a border, a child has no padding.
    // A fixed height keeps the sliders under it still.
    ImGui::BeginChild("differences", {0, px(102)}, true);
    for (const tuning::Row row : differences.rows)
      draw_difference(std::string(row->key), [&](Settings& own) { return BoundSetting{*row, row->in(own)}; });
    std::optional<size_t> headed;
    for (const tuning::StratumRow& at : differences.strata) {
      const SettingList& list = format_of(sides_[0].settings).lists().front();
      if (std::exchange(headed, at.stratum) != at.stratum) draw_stratum_heading(list, at.stratum);
      const auto bound = [&](Settings& own) { return list.item(own, at.stratum)[at.row]; };
      draw_difference(stratum_key(list, at.stratum) + '.' + bound(sides_[0].settings).info.name(), bound);
    }
    if (differences.others) hint(texts_of(sides_[0].settings).unlisted_difference);
    if (!differences.others && differences.rows.empty() && differences.strata.empty())
      hint("Both sides are the same. Change a setting below to see what it does.");
    ImGui::EndChild();
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
  }

  void draw_settings(const tuning::Differences& differences) {
    gap(2);
    segmented(std::array{"Edit A", "Edit B"}, edited_, free_width() - px(34));
    Side& side = sides_[static_cast<size_t>(edited_)];
    const Settings before = side.settings;
    ImGui::SameLine();
    if (icon_button(icon::kCopy, "Copy the other side's settings", sides_[0].settings != sides_[1].settings))
      side.settings = sides_[static_cast<size_t>(1 - edited_)].settings;

    ImGui::BeginChild("settings");
    ImGui::PushID(edited_);
    Settings defaults = defaults_for(side.settings);
    std::string group;
    for (const Setting<Settings>& row : table_for(side.settings)) {
      if (row.group == nullptr || (row.since > 1 && !row.applies_to(side.settings))) continue;
      if (!group.empty() && group != row.object()) gap(4);
      group = row.object();
      ImGui::PushID(group.c_str());
      setting_field(row, row.in(side.settings), row.in(defaults));
      ImGui::PopID();
      note_field(std::string(row.key), side, std::ranges::count(differences.rows, &row) > 0);
    }
    if (has_floor(side.settings)) draw_strata(side, sides_[static_cast<size_t>(1 - edited_)]);
    ImGui::PopID();
    ImGui::EndChild();
    if (side.settings != before) redraw_in(0);
  }

  // Top first. A right click takes the other side's value.
  static void draw_strata(Side& side, Side& other) {
    const SettingList& list = format_of(side.settings).lists().front();
    for (size_t index = list.size(side.settings); index-- > 0;) {
      const std::string key = stratum_key(list, index);
      ImGui::PushID(key.c_str());
      gap(4);
      draw_stratum_heading(list, index);
      const std::vector<BoundSetting> own = list.item(side.settings, index);
      const std::vector<BoundSetting> theirs = list.item(other.settings, index);
      for (size_t row = 0; row < own.size(); ++row) {
        setting_field(own[row].info, own[row].value, theirs[row].value);
        note_field(key + '.' + own[row].info.name(), side,
                   numbers_of(own[row].value) != numbers_of(theirs[row].value));
      }
      ImGui::PopID();
    }
  }

  static void note_field(const std::string& key, const Side& side, bool differs) {
    const Box box = last_box();
    if (ImGui::IsItemVisible()) frame_notes().widgets["compare/" + key] = box;
    const float left = ImGui::GetWindowPos().x;
    if (differs) fill({{left, box.low.y + px(3)}, {left + px(3), box.high.y - px(3)}}, side.colour, px(1));
  }

  Workspace& workspace_;
  LastComparison& last_;
  ExportSides export_sides_;
  TakeSnapshot snapshot_;
  Sides sides_;
  SharedTrack track_;
  int edited_ = 1;
};

}  // namespace

std::unique_ptr<Dialog> ab_dialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline,
                                  LastComparison& last, ExportSides export_sides) {
  return std::make_unique<AbDialog>(api, workspace, timeline, last, std::move(export_sides));
}

}  // namespace sandsweep::editor
