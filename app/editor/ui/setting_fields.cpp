#include "app/editor/ui/setting_fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

// Maps a setting's range onto a track.
class Scale {
 public:
  explicit Scale(const SettingInfo& info)
      : least_(info.least),
        most_(info.most),
        logarithmic_(info.least > 0 && info.most > 1 && info.most / info.least >= 50) {}

  [[nodiscard]] float share(double value) const {
    return static_cast<float>(logarithmic_ ? std::log(value / least_) / std::log(most_ / least_)
                                           : (value - least_) / (most_ - least_));
  }

  // Rounded, so that saved numbers are the ones that were shown.
  [[nodiscard]] double value(double share) const {
    const double exact =
        logarithmic_ ? least_ * std::pow(most_ / least_, share) : least_ + share * (most_ - least_);
    const double steps = std::pow(10, decimals(exact));
    return std::clamp(std::round(exact * steps) / steps + 0.0, least_, most_);
  }

  [[nodiscard]] std::string text(double value) const {
    int shown = decimals(value);
    while (shown < 4 && std::abs(std::remainder(value, std::pow(10, -shown))) > 1e-9) ++shown;
    return fixed(value, shown);
  }

 private:
  [[nodiscard]] int decimals(double value) const {
    const double span = logarithmic_ ? value * 5 : most_ - least_;
    if (span >= 50 || (least_ >= 1 && most_ >= 50)) return 0;
    if (span >= 5) return 1;
    return span >= 0.6 ? 2 : 3;
  }

  double least_;
  double most_;
  bool logarithmic_;
};

std::string with_unit(const std::string& number, const SettingInfo& info) {
  const std::string_view unit = info.unit;
  return unit.empty() || unit == "°" ? number + info.unit : number + " " + tr(unit);
}

constexpr double kLongestDoubleClick = 0.45;

// Only one value is typed at a time.
struct Typing {
  ImGuiID field = 0;
  std::string text;
  bool focused = false;
  double before_click = 0;
  double clicked_at = -1;
};

Typing& typing() {
  static Typing state;
  return state;
}

// Forgives spaces, a plus, a unit, and the decimal marks of other keyboards. Not a number if there is none.
double number_typed(std::string text) {
  for (const std::string_view mark : {",", "，", "。"}) {
    if (const size_t at = text.find(mark); at != std::string::npos) text.replace(at, mark.size(), ".");
  }
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '+'; });
  // libc++ has no from_chars for doubles. The editor keeps the C locale for numbers.
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (end == text.c_str()) return NAN;
  return text.ends_with('%') ? number / 100 : number;
}

// Stands in for the slider while its value is typed.
bool type_value(const SettingInfo& info, double& value, float height) {
  Typing& state = typing();
  if (!std::exchange(state.focused, true)) ImGui::SetKeyboardFocusHere();
  const float top = ImGui::GetCursorPosY();
  text_field("typed value", state.text);
  const bool left = ImGui::IsItemDeactivated();
  ImGui::SetCursorPosY(top);
  ImGui::Dummy({1, height});
  frame_notes().edit_may_go_on = !left;
  frame_notes().value_typed = true;
  if (!left) return false;

  state.field = 0;
  const double typed = number_typed(state.text);
  if (!std::isfinite(typed)) return false;
  value = std::clamp(typed, info.least, info.most) + 0.0;
  return true;
}

// The behaviour of both sliders, for the last hotspot.
bool drag(const SettingInfo& info, ImGuiID field, const Box& track, double& value, double initial) {
  const double before = value;
  const Scale scale(info);
  Typing& state = typing();
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    value = state.before_click;
    state = {field, scale.text(value)};
  } else if (ImGui::IsItemActive()) {
    if (ImGui::IsItemActivated()) state = {.before_click = value, .clicked_at = ImGui::GetTime()};
    value = scale.value(std::clamp((ImGui::GetMousePos().x - track.low.x) / track.size().x, 0.0F, 1.0F));
  } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    value = initial;
  }
  const double double_click_left = state.clicked_at + kLongestDoubleClick - ImGui::GetTime();
  if (double_click_left > 0) redraw_in(double_click_left);
  if (double_click_left > 0 || state.field == field) frame_notes().edit_may_go_on = true;
  return value != before;
}

ImGuiID field_of(const SettingInfo& info) {
  return ImGui::GetID(info.key.data(), info.key.data() + info.key.size());
}

bool field(const SettingInfo& info, double& value, double initial) { return slider(info, value, initial); }

bool field(const SettingInfo& info, int& value, int /*initial*/) {
  field_label(info.label);
  ImGui::SetNextItemWidth(free_width());
  ImGui::PushID(info.label);
  const bool changed = ImGui::InputInt("", &value);
  ImGui::PopID();
  tooltip(tr(info.help));
  value = std::clamp(value, static_cast<int>(info.least), static_cast<int>(info.most));
  return changed;
}

bool field(const SettingInfo& info, bool& value, bool /*initial*/) {
  const bool changed = checkbox(info.label, value);
  tooltip(tr(info.help));
  return changed;
}

bool field(const SettingInfo& info, uint8_t& value, uint8_t /*initial*/) {
  std::vector<const char*> labels;
  labels.reserve(info.options.size());
  for (const SettingOption& option : info.options) labels.push_back(option.label);
  field_label(info.label);
  // Several settings may have one label.
  ImGui::PushID(info.key.data(), info.key.data() + info.key.size());
  const bool changed = choose(value, [&](int& index) {
    return labels.size() > 3 ? dropdown(info.label, Labels(labels), index) : segmented(labels, index);
  });
  ImGui::PopID();
  tooltip(tr(info.help));
  return changed;
}

bool field(const SettingInfo& info, Colour& value, Colour initial) {
  const Colour before = value;
  field_label(info.label);
  if (hotspot(std::string(info.key), {0, px(28)})) ImGui::OpenPopup(info.label);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) value = initial;
  fill(last_box().inset(0, px(2)), ImGui::IsItemHovered() ? kDim : kHover);
  fill(last_box().inset(1, px(2) + 1), IM_COL32(value.r, value.g, value.b, 255), px(4));
  tooltip(tr(info.help));
  if (ImGui::BeginPopup(info.label)) {
    close_on_escape();
    const auto level = [](uint8_t byte) { return static_cast<float>(byte) / 255; };
    const auto byte = [](float share) {
      return static_cast<uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
    };
    std::array rgb{level(value.r), level(value.g), level(value.b)};
    ImGui::SetNextItemWidth(px(220));
    ImGui::ColorPicker3("##colour", rgb.data(),
                        ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                            ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    value = {byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
    ImGui::EndPopup();
  }
  return value != before;
}

}  // namespace

bool slider(const SettingInfo& info, double& value, double initial) {
  const ImGuiID id = field_of(info);
  if (typing().field == id) return type_value(info, value, px(26));
  hotspot(std::string(info.key), {0, px(26)});
  const Box box = last_box();
  const bool changed = drag(info, id, box, value, initial);

  const Scale scale(info);
  fill(box, ImGui::IsItemHovered() || ImGui::IsItemActive() ? kHover : kField);
  ImGui::PushClipRect(im(box.low), {box.low.x + std::round(scale.share(value) * box.size().x), box.high.y},
                      true);
  fill(box, kFill);
  ImGui::PopClipRect();
  const bool off = info.zero_is_none && value == 0;
  const std::string shown = off ? tr("None") : with_unit(scale.text(value), info);
  const Box inner = box.inset(px(9), 0);
  draw_text({inner.low, inner.high - glm::vec2(text_size(shown, Font::kSmall).x + px(6), 0)}, tr(info.label));
  draw_text(inner, shown, kText, 1, Font::kSmall);
  tooltip(tr(info.help), tr("Double-click to type. Right-click to reset."));
  return changed;
}

bool feature_slider(const SettingInfo& info, double& value, double initial,
                    const std::function<void(const Box&)>& diagram) {
  const Scale scale(info);
  ImGui::Dummy({free_width(), px(18)});
  draw_text(last_box(), tr(info.label), kText, 0, Font::kStrong);
  draw_text(last_box(), with_unit(scale.text(value), info), kAccent, 1, Font::kStrong);

  const ImGuiID id = field_of(info);
  bool changed = false;
  if (typing().field == id) {
    changed = type_value(info, value, px(22));
  } else {
    hotspot(std::string(info.key), {0, px(22)});
    const Box track = last_box().inset(px(8), px(9));
    changed = drag(info, id, track, value, initial);
    const glm::vec2 knob(track.low.x + scale.share(value) * track.size().x, track.centre().y);
    fill(track.inset(-px(8), 0), kHover, px(2));
    fill({track.low - px(8, 0), {knob.x, track.high.y}}, kAccent, px(2));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddCircleFilled(im(knob), px(8), lit ? IM_COL32_WHITE : kText);
    tooltip(tr("Double-click to type. Right-click to reset."));
  }
  if (diagram) {
    ImGui::Dummy(im(px(76, 52)));
    diagram(last_box());
    ImGui::SameLine(0, px(8));
  }
  hint(info.help);
  gap(2);
  return changed;
}

bool setting_field(const SettingInfo& info, SettingValue value, SettingValue initial) {
  return std::visit([&](auto* own) { return field(info, *own, *std::get<decltype(own)>(initial)); }, value);
}

}  // namespace sandsweep::editor
