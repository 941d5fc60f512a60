#include "app/editor/ui/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <glm/common.hpp>
#include <utility>

namespace sandsweep::editor {
namespace {

float row_height() { return px(26); }

void note_widget(const std::string& name) {
  if (ImGui::IsItemVisible()) frame_notes().widgets[name] = last_box();
}

std::string with_icon(const char* icon, const std::string& text) {
  return icon == nullptr ? text : icon + ("  " + text);
}

std::string shortened(std::string_view text, float width, Font font) {
  if (text_size(text, font).x <= width + 1) return std::string(text);
  const char* end = nullptr;
  font_of(font)->CalcTextSizeA(size_of(font), std::max(width - text_size("…", font).x, 1.0F), 0, text.data(),
                               text.data() + text.size(), &end);
  return std::string(text.substr(0, static_cast<size_t>(end - text.data()))) + "…";
}

// ImGui would wrap between a quote and its comma, and never in Chinese. That may wrap between any two
// characters, but not before punctuation.
std::string with_line_breaks(std::string_view text, float width, Font font) {
  constexpr std::string_view kClosers = "，。；：、？）”";
  const auto starts_word = [&](size_t at) {
    const auto lead = static_cast<uint8_t>(text[at]);
    if (lead >= 0xE3 && lead <= 0xEF) return kClosers.find(text.substr(at, 3)) == std::string_view::npos;
    return text[at - 1] == ' ' || text[at - 1] == '\n';
  };
  std::string broken;
  size_t line = 0;
  for (size_t start = 0, end = 0; start < text.size(); start = end) {
    end = start + 1;
    while (end < text.size() && !starts_word(end)) ++end;
    const size_t last = text.find_last_not_of(" \n", end - 1);
    const bool has_ink = last != std::string_view::npos && last >= start;
    if (has_ink && start > line && text_size(text.substr(line, last + 1 - line), font).x > width - 1) {
      if (broken.ends_with(' ')) broken.pop_back();
      broken += '\n';
      line = start;
    }
    broken += text.substr(start, end - start);
    if (broken.ends_with('\n')) line = end;
  }
  return broken;
}

// Under the pointer, it would hide a slider's value and the rows below. So in a side panel it goes beside
// that.
void place_tooltip() {
  const glm::vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const glm::vec2 corner = vec(ImGui::GetWindowPos());
  const Box panel{corner, corner + vec(ImGui::GetWindowSize())};
  const Box item = last_box();
  if (panel.size().x > screen.x * 0.4F || panel.size().y < px(100) || item.size().x < px(60)) return;
  const bool to_left = panel.centre().x > screen.x / 2;
  const bool upward = item.centre().y > screen.y * 0.7F;
  ImGui::SetNextWindowPos(
      {to_left ? panel.low.x - px(6) : panel.high.x + px(6), upward ? item.high.y : item.low.y},
      ImGuiCond_Always, im(glm::vec2(to_left, upward)));
}

int grow_text(ImGuiInputTextCallbackData* data) {
  auto& text = *static_cast<std::string*>(data->UserData);
  text.resize(static_cast<size_t>(data->BufTextLen));
  data->Buf = text.data();
  return 0;
}

}  // namespace

FrameNotes& frame_notes() {
  static FrameNotes notes;
  return notes;
}

void redraw_in(double seconds) {
  double& at = frame_notes().redraw_at;
  const double wanted = ImGui::GetTime() + seconds;
  at = at == 0 ? wanted : std::min(at, wanted);
}

Box last_box() { return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}; }

void fill(const Box& box, ImU32 colour, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), colour, rounding);
}

glm::vec2 text_size(std::string_view text, Font font) {
  need_glyphs(text);
  return vec(font_of(font)->CalcTextSizeA(size_of(font), FLT_MAX, 0, text.data(), text.data() + text.size()));
}

void draw_text(const Box& box, std::string_view text, ImU32 colour, float align, Font font) {
  const std::string shown = shortened(text.substr(0, text.find('\n')), box.size().x, font);
  const glm::vec2 at = glm::round(box.low + (box.size() - text_size(shown, font)) * glm::vec2(align, 0.5F));
  ImGui::GetWindowDrawList()->AddText(font_of(font), size_of(font), im(at), colour, shown.c_str());
}

void draw_wrapped_text(const Box& box, std::string_view text, ImU32 colour, Font font) {
  need_glyphs(text);
  const std::string lines = with_line_breaks(text, box.size().x, font);
  ImGui::GetWindowDrawList()->AddText(font_of(font), size_of(font), im(box.low), colour, lines.c_str(),
                                      nullptr, box.size().x);
}

void draw_picture(const Box& box, const gl::Texture& texture, bool bottom_up, float rounding) {
  const float top = bottom_up ? 1 : 0;
  ImGui::GetWindowDrawList()->AddImageRounded(texture_id(texture.name()), im(box.low), im(box.high), {0, top},
                                              {1, 1 - top}, IM_COL32_WHITE, rounding);
}

void draw_progress_bar(const Box& box, double done) {
  fill(box, kField, px(3));
  fill({box.low, {box.low.x + box.size().x * static_cast<float>(done), box.high.y}}, kAccent, px(3));
}

void draw_ramp(const Box& box, Colour (*colour_at)(double)) {
  constexpr int kStrips = 16;
  const auto x = [&](int strip) {
    return box.low.x + std::round(box.size().x * static_cast<float>(strip) / kStrips);
  };
  const auto colour = [&](int strip) {
    const Colour own = colour_at(static_cast<double>(strip) / kStrips);
    return IM_COL32(own.r, own.g, own.b, 255);
  };
  for (int strip = 0; strip < kStrips; ++strip) {
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor({x(strip), box.low.y}, {x(strip + 1), box.high.y},
                                                        colour(strip), colour(strip + 1), colour(strip + 1),
                                                        colour(strip));
  }
}

void begin_panel(const char* name, const Box& box, glm::vec2 padding, bool scrolls) {
  ImGui::SetNextWindowPos(im(box.low));
  ImGui::SetNextWindowSize(im(box.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
  ImGui::PopStyleVar(2);
}

float free_width() { return ImGui::GetContentRegionAvail().x; }

void gap(float height) { ImGui::Dummy({0, px(height)}); }

bool hotspot(const std::string& name, glm::vec2 size) {
  ImGui::PushID(static_cast<int>(std::hash<std::string>()(name)));
  const bool clicked =
      ImGui::InvisibleButton("", im(glm::max({size.x == 0 ? free_width() : size.x, size.y}, glm::vec2(1))));
  ImGui::PopID();
  note_widget(name);
  return clicked;
}

void paragraph(std::string_view text, ImU32 colour, Font font) {
  need_glyphs(text);
  const std::string lines = with_line_breaks(text, free_width(), font);
  const float width = free_width();
  const glm::vec2 at = vec(ImGui::GetCursorScreenPos());
  const char* end = lines.data() + lines.size();
  ImGui::GetWindowDrawList()->AddText(font_of(font), size_of(font), im(at), colour, lines.data(), end, width);
  ImGui::Dummy({width, font_of(font)->CalcTextSizeA(size_of(font), FLT_MAX, width, lines.data(), end).y});
}

void hint(const char* label) { paragraph(tr(label), kDim, Font::kSmall); }

void heading(const char* label) {
  ImGui::Dummy({free_width(), px(22)});
  draw_text(last_box(), tr(label), kText, 0, Font::kStrong);
}

bool section(const char* label, bool open_at_first) {
  gap(1);
  const ImGuiID key = ImGui::GetID(label);
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const bool open = storage.GetBool(key, open_at_first) != hotspot(label, {0, row_height()});
  storage.SetBool(key, open);
  const Box box = last_box();
  fill({box.low - px(0, 3), {box.high.x, box.low.y - px(3) + 1}}, kField, 0);
  draw_text(box, tr(label), ImGui::IsItemHovered() ? kAccent : kText, 0, Font::kStrong);
  draw_text(box, open ? icon::kOpen : icon::kClosed, kDim, 1);
  return open;
}

void tooltip(const std::string& text, const std::string& keys) {
  constexpr double kDelay = 0.55;
  static glm::vec2 resting_on;
  static double resting_since = 0;
  static int resting_frame = 0;
  static int last_frame = 0;
  if (!ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) return;
  const bool left = ImGui::GetFrameCount() - std::exchange(last_frame, ImGui::GetFrameCount()) > 1;
  if (std::exchange(resting_on, last_box().low) != last_box().low || left) {
    resting_since = ImGui::GetTime();
    resting_frame = last_frame;
  }
  // However slow the frames after a click are: ImGui 1.86 aborts if a tooltip appears together with a modal.
  if (ImGui::GetTime() < resting_since + kDelay || last_frame - resting_frame < 3) {
    redraw_in(std::max(resting_since + kDelay - ImGui::GetTime(), 0.0));
    return;
  }
  const float width =
      std::min(std::max(text_size(text).x, text_size(keys, Font::kSmall).x) + px(18), px(300));
  place_tooltip();
  ImGui::SetNextWindowContentSize({width, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(10, 7)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::BeginTooltip();
  if (ImGui::IsWindowAppearing()) redraw_in(0);
  paragraph(text);
  if (!keys.empty()) paragraph(keys, kAccent, Font::kSmall);
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

float button_width(const char* label, const ButtonStyle& style) {
  return style.width > 0 ? style.width
                         : std::round(text_size(with_icon(style.icon, tr(label)), Font::kStrong).x) + px(24);
}

bool button(const char* label, const ButtonStyle& style) {
  const bool clicked = hotspot(label, {button_width(label, style), px(28)});
  const bool hovered = style.enabled && ImGui::IsItemHovered();
  const bool primary = style.enabled && style.emphasis == Emphasis::kPrimary;
  if (primary) {
    fill(last_box(), hovered ? kAccentHover : kAccent);
  } else if (hovered || style.emphasis != Emphasis::kQuiet) {
    fill(last_box(), hovered ? kHover : kField);
  }
  const ImU32 colour = style.enabled ? kText : kFaint;
  draw_text(last_box().inset(px(4), 0), with_icon(style.icon, tr(label)), primary ? kOnAccent : colour, 0.5F,
            primary ? Font::kStrong : Font::kText);
  return clicked && style.enabled;
}

bool icon_button(const char* icon, const char* label, bool enabled, bool lit, const std::string& keys) {
  const bool clicked = hotspot(label, px(28, 28));
  if (lit || (enabled && ImGui::IsItemHovered())) fill(last_box(), lit ? kSelected : kHover);
  const ImU32 colour = lit ? kAccent : kText;
  draw_text(last_box(), icon, enabled ? colour : kFaint, 0.5F);
  tooltip(tr(label), keys);
  return clicked && enabled;
}

void draw_check_mark(glm::vec2 corner, bool checked) {
  const Box mark{corner, corner + px(18, 18)};
  const ImU32 empty = ImGui::IsItemHovered() ? kFaint : kHover;
  fill(mark, checked ? kAccent : empty, px(4));
  if (checked) draw_text(mark, icon::kCheck, kOnAccent, 0.5F, Font::kSmall);
}

void close_on_escape() {
  if (pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

bool checkbox(const char* label, bool& value) {
  const bool clicked = hotspot(label, {0, row_height()});
  value = value != clicked;
  const Box box = last_box();
  draw_check_mark(box.low + px(0, 4), value);
  draw_text({box.low + px(26, 0), box.high}, tr(label));
  return clicked;
}

bool list_row(const std::string& name, bool selected, float height) {
  const bool clicked = hotspot(name, {0, height});
  if (selected || ImGui::IsItemHovered()) fill(last_box(), selected ? kSelected : kField);
  return clicked;
}

bool text_field(const char* name, std::string& text, float width) {
  need_glyphs(text);
  ImGui::SetNextItemWidth(width > 0 ? width : free_width());
  ImGui::PushID(name);
  ImGui::InputText("", text.data(), text.capacity() + 1,
                   ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_AutoSelectAll, grow_text, &text);
  const bool confirmed = ImGui::IsItemDeactivated() && pressed(ImGuiKey_Enter);
  ImGui::PopID();
  note_widget(name);
  return confirmed;
}

bool segmented(Labels labels, int& index, float width, Labels icons) {
  const glm::vec2 start = vec(ImGui::GetCursorScreenPos());
  const float total = width > 0 ? width : free_width();
  fill({start, start + glm::vec2(total, px(28))}, kSurround, px(7));
  std::vector<std::string> texts;
  float spare = total;
  for (size_t i = 0; i < labels.size(); ++i) {
    texts.push_back(with_icon(icons.empty() ? nullptr : icons[i], tr(labels[i])));
    spare -= text_size(texts.back()).x;
  }
  const int before = index;
  ImGui::BeginGroup();
  for (size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const float own = std::round(text_size(texts[i]).x + spare / static_cast<float>(labels.size()));
    const float left = start.x + total - ImGui::GetCursorScreenPos().x;
    if (hotspot(labels[i], {i + 1 == labels.size() ? left : own, px(28)})) index = static_cast<int>(i);
    const bool chosen = before == static_cast<int>(i);
    if (chosen) fill(last_box().inset(px(2), px(2)), kHover);
    const ImU32 colour = ImGui::IsItemHovered() ? kText : kDim;
    draw_text(last_box(), texts[i], chosen ? kAccentHover : colour, 0.5F);
  }
  ImGui::EndGroup();
  return index != before;
}

bool dropdown(const char* name, std::span<const std::string> choices, int& index, float width) {
  if (hotspot(name, {width, px(28)})) ImGui::OpenPopup(name);
  const Box box = last_box();
  fill(box, ImGui::IsItemHovered() ? kHover : kField);
  draw_text({box.low + px(9, 0), box.high - px(20, 0)}, choices[static_cast<size_t>(index)]);
  draw_text(box.inset(px(8), 0), icon::kOpen, kDim, 1);
  if (!ImGui::IsPopupOpen(name)) return false;

  float widest = box.size().x - px(10);
  for (const std::string& choice : choices) widest = std::max(widest, text_size(choice).x + px(24));
  const float height = std::min(static_cast<float>(choices.size()), 12.0F) * row_height() + px(10);
  const bool below = box.high.y + height < ImGui::GetIO().DisplaySize.y;
  ImGui::SetNextWindowPos({box.low.x, below ? box.high.y + px(2) : box.low.y - height - px(2)});
  ImGui::SetNextWindowSize({widest + px(10), height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(5, 5)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  bool chosen = false;
  if (ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) {
    close_on_escape();
    for (size_t i = 0; i < choices.size(); ++i) {
      if (list_row(name + ("/" + std::to_string(i)), index == static_cast<int>(i), row_height())) {
        index = static_cast<int>(i);
        chosen = true;
        ImGui::CloseCurrentPopup();
      }
      draw_text(last_box().inset(px(7), 0), choices[i]);
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  return chosen;
}

bool dropdown(const char* name, Labels labels, int& index, float width) {
  std::vector<std::string> choices;
  for (const char* label : labels) choices.push_back(tr(label));
  return dropdown(name, choices, index, width);
}

void field_label(const char* label) {
  ImGui::Dummy({std::round(free_width() * 0.36F), px(28)});
  draw_text(last_box(), tr(label), kDim);
  ImGui::SameLine();
}

}  // namespace sandsweep::editor
