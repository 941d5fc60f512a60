#pragma once

#include <cmath>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/editor/ui/fonts.hpp"
#include "app/editor/ui/language.hpp"
#include "app/editor/ui/theme.hpp"
#include "sim/core/image.hpp"

// Labels given as `const char*` are English: they are translated here, and they identify the widget.
// Text given as a string is shown as it is, so that "##" or "%s" in a user's name stays text.
namespace sandsweep::editor {

struct Box {
  glm::vec2 low{};
  glm::vec2 high{};

  [[nodiscard]] glm::vec2 size() const { return high - low; }
  [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
  [[nodiscard]] Box inset(float x, float y) const { return {low + glm::vec2(x, y), high - glm::vec2(x, y)}; }
  bool operator==(const Box&) const = default;
  [[nodiscard]] bool holds(glm::vec2 at) const {
    return at.x >= low.x && at.y >= low.y && at.x < high.x && at.y < high.y;
  }
};

// What the widgets of one frame leave for the main loop.
struct FrameNotes {
  std::map<std::string, Box> widgets;  // Where each one is, for --inspect.
  bool edit_may_go_on = false;         // A second click or typing may still replace the value.
  bool value_typed = false;            // A slider has the keyboard.
  double redraw_at = 0;                // In ImGui's time; 0 if only input should cause a frame.
};
FrameNotes& frame_notes();
void redraw_in(double seconds);
Box last_box();

// Drawing, with no effect on the layout.
void fill(const Box& box, ImU32 colour, float rounding = px(5));
glm::vec2 text_size(std::string_view text, Font font = Font::kText);
// `align` runs from 0, left, to 1, right. Text that is too long ends in an ellipsis.
void draw_text(const Box& box, std::string_view text, ImU32 colour = kText, float align = 0,
               Font font = Font::kText);
void draw_wrapped_text(const Box& box, std::string_view text, ImU32 colour, Font font);
void draw_picture(const Box& box, const gl::Texture& texture, bool bottom_up = false, float rounding = 0);

void draw_progress_bar(const Box& box, double done);
// A scale of colours, from 0 at the left to 1 at the right.
void draw_ramp(const Box& box, Colour (*colour_at)(double));

// A fixed panel. Always end it with ImGui::End().
void begin_panel(const char* name, const Box& box, glm::vec2 padding, bool scrolls = true);
// A clickable area of the layout. A width of 0 takes the rest of the line.
bool hotspot(const std::string& name, glm::vec2 size);
float free_width();
void gap(float height);

void paragraph(std::string_view text, ImU32 colour = kText, Font font = Font::kText);
void hint(const char* label);
void heading(const char* label);
// A heading that folds. True while it is open.
bool section(const char* label, bool open_at_first);
// For the last widget, after the pointer has rested on it.
void tooltip(const std::string& text, const std::string& keys = "");

enum class Emphasis : uint8_t { kPlain, kPrimary, kQuiet };
struct ButtonStyle {
  const char* icon = nullptr;
  Emphasis emphasis = Emphasis::kPlain;
  float width = 0;  // 0 fits the label.
  bool enabled = true;
};
float button_width(const char* label, const ButtonStyle& style = {});
bool button(const char* label, const ButtonStyle& style = {});
bool icon_button(const char* icon, const char* label, bool enabled = true, bool lit = false,
                 const std::string& keys = "");
bool checkbox(const char* label, bool& value);
void draw_check_mark(glm::vec2 corner, bool checked);
// Call inside a popup.
void close_on_escape();
// A row of a list, to draw on.
bool list_row(const std::string& name, bool selected, float height);
// True when Enter is pressed.
bool text_field(const char* name, std::string& text, float width = 0);

using Labels = std::span<const char* const>;
bool segmented(Labels labels, int& index, float width = 0, Labels icons = {});
bool dropdown(const char* name, std::span<const std::string> choices, int& index, float width = 0);
bool dropdown(const char* name, Labels labels, int& index, float width = 0);
// Starts a line with a label, and leaves the rest for a control.
void field_label(const char* label);

// Lets the two above edit an enum.
template <typename Enum, typename Widget>
bool choose(Enum& value, const Widget& widget) {
  auto index = static_cast<int>(value);
  if (!widget(index)) return false;
  value = static_cast<Enum>(index);
  return true;
}

}  // namespace sandsweep::editor
