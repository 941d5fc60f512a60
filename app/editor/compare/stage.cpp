#include "app/editor/compare/stage.hpp"

#include <utility>

#include "app/tuning/sweeps/take.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

float stage_width() { return std::min(ImGui::GetIO().DisplaySize.x * 100 / px(100) - 76, 1700.0F); }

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

Subject::Subject(const Workspace& workspace, const Timeline& timeline)
    : preset(workspace.document().to_preset()),
      take(timeline.gesture().empty() ? tuning::stand_in_take(preset) : resample(timeline.gesture())),
      recorded(!timeline.gesture().empty()),
      take_number(timeline.take_index() + 1),
      playhead(timeline.playhead()),
      length(recorded ? timeline.length() : tuning::nominal_length(preset.settings, take)) {}

std::string Subject::note() const {
  if (recorded) return tr("This plays take {}.", {std::to_string(take_number)});
  return tr(preset.settings.water ? "Nothing is recorded, so the water plays untouched."
                                  : "Nothing is recorded, so this plays four built-in swipes.");
}

int64_t Subject::telling_tick() const {
  const int64_t last_lift = tuning::nominal_length(preset.settings, take);
  if (playhead > 0 && playhead < last_lift) return playhead;
  // Water has mostly settled by its end, and takes long to get there.
  return preset.settings.water ? std::min<int64_t>(last_lift, kTicksPerSecond) : last_lift;
}

Stage::Stage(std::string heading) : Dialog(std::move(heading), stage_width()) {}

bool Stage::draw() {
  width = stage_width();
  has_keys_ = !ImGui::IsWindowAppearing() && !ImGui::IsAnyItemActive() &&
              !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  const float screen = std::min(ImGui::GetIO().DisplaySize.y, px(1100));
  const bool done = draw_body(std::round(screen - ImGui::GetCursorPosY() - px(84)));
  gap(0);
  const ButtonStyle close{.width = px(88)};
  ImGui::Dummy({free_width() - close.width - px(6), px(28)});
  draw_text(last_box(), footnote(), kDim, 0, Font::kSmall);
  ImGui::SameLine(0, px(6));
  return button("Close", close) || done || (has_keys_ && pressed(ImGuiKey_Escape));
}

void adopt(Workspace& workspace, const char* label, const Settings& settings) {
  workspace.commit();
  workspace.edit(label).settings = settings;
  workspace.commit();
}

std::string value_text(tuning::Row row, const Settings& settings) {
  return std::visit([row](const auto* value) { return text_of(*row, *value); },
                    tuning::read_only(row, settings));
}

std::string water_text(size_t particles, double mean_speed) {
  return tr("{} particles at {} m/s", {std::to_string(particles), fixed(mean_speed, 2)});
}

Size size_in_pixels(const Box& box) {
  return {std::max(static_cast<int>(box.size().x), 1), std::max(static_cast<int>(box.size().y), 1)};
}

void draw_fault(const Box& box, const std::string& fault) {
  fill(box, faded(kSurround, 215));
  ImGui::PushClipRect(im(box.low), im(box.high), true);
  draw_wrapped_text(box.inset(px(10), px(10)), tr_caution(fault), kAlert, Font::kSmall);
  ImGui::PopClipRect();
}

}  // namespace sandsweep::editor
