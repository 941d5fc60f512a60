#include "app/editor/compare/replay_dialog.hpp"

#include <utility>

#include "app/editor/medium_presenter.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

float dialog_width() { return std::min(ImGui::GetIO().DisplaySize.x * 100 / px(100) - 76, 1700.0F); }

std::string text_of(const SettingInfo& info, double value) {
  const std::string_view unit = info.unit;
  const bool short_unit = unit == "°" || unit == "m" || unit == "s";
  return number_text(value) + (unit == "°" ? "°" : short_unit ? " " + tr(unit) : "");
}

std::string text_of(const SettingInfo& /*info*/, int value) { return std::to_string(value); }
std::string text_of(const SettingInfo& /*info*/, bool value) { return tr(value ? "On" : "Off"); }
std::string text_of(const SettingInfo& info, uint8_t value) { return tr(info.options[value].label); }

std::string text_of(const SettingInfo& /*info*/, Colour value) {
  constexpr size_t kDigits = 6;
  const std::string digits = hash_text(static_cast<uint64_t>(value.r << 16 | value.g << 8 | value.b));
  return "#" + digits.substr(digits.size() - kDigits);
}

}  // namespace

TakeSnapshot::TakeSnapshot(const Workspace& workspace, const Timeline& timeline)
    : preset(workspace.document().to_preset()),
      take(timeline.gesture().empty() ? tuning::stand_in_take(preset) : resample(timeline.gesture())),
      recorded(!timeline.gesture().empty()),
      take_number(timeline.take_index() + 1),
      playhead(timeline.playhead()),
      length(recorded ? timeline.length() : tuning::nominal_length(preset.settings, take)) {}

std::string TakeSnapshot::note() const {
  if (recorded) return tr("This plays take {}.", {std::to_string(take_number)});
  return tr(texts_of(preset.settings).no_take_note);
}

int64_t TakeSnapshot::telling_tick() const {
  const int64_t last_lift = tuning::nominal_length(preset.settings, take);
  if (playhead > 0 && playhead < last_lift) return playhead;
  return tuning::tuning_of(preset.settings).telling_tick(last_lift);
}

ReplayDialog::ReplayDialog(std::string heading) : Dialog(std::move(heading), dialog_width()) {}

bool ReplayDialog::draw() {
  width = dialog_width();
  has_keys_ = !ImGui::IsWindowAppearing() && !ImGui::IsAnyItemActive() &&
              !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  const float screen = std::min(ImGui::GetIO().DisplaySize.y, px(1100));
  bool done = draw_body(std::round(screen - ImGui::GetCursorPosY() - px(84)));
  gap(0);
  const ButtonStyle close{.width = px(88)};
  ImGui::Dummy({free_width() - buttons_width() - close.width - px(6), px(28)});
  draw_text(last_box(), footnote(), kDim, 0, Font::kSmall);
  ImGui::SameLine(0, px(6));
  done = draw_buttons() || done;
  return button("Close", close) || done || (has_keys_ && pressed(ImGuiKey_Escape));
}

void adopt(Workspace& workspace, const char* label, const Settings& settings) {
  workspace.commit();
  workspace.edit(label).settings = settings;
  workspace.commit();
}

std::string value_text(tuning::Row row, const Settings& settings) {
  return std::visit([row](const auto* value) { return text_of(*row, *value); }, row->of(settings));
}

std::string value_text(const BoundSetting& setting) {
  return std::visit([&](const auto* value) { return text_of(setting.info, *value); }, setting.value);
}

Size size_in_pixels(const Box& box) {
  return {std::max(static_cast<int>(box.size().x), 1), std::max(static_cast<int>(box.size().y), 1)};
}

void draw_fault(const Box& box, const Message& fault) {
  fill(box, faded(kSurround, 215));
  ImGui::PushClipRect(im(box.low), im(box.high), true);
  draw_wrapped_text(box.inset(px(10), px(10)), tr_caution(fault), kAlert, Font::kSmall);
  ImGui::PopClipRect();
}

}  // namespace sandsweep::editor
