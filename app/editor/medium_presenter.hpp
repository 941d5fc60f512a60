#pragma once

#include "app/editor/ui/widgets.hpp"
#include "app/tuning/sweeps/contact_sheet.hpp"

namespace sandsweep::editor {

// A line across a menu.
inline constexpr const char* kMenuRule = "";

// The words and menus that differ by medium, in English.
struct MediumTexts {
  const char* modes_help;
  std::span<const char* const> edit_menu;
  std::span<const char* const> layer_menu;  // If this or the next is empty, there is no such menu.
  std::span<const char* const> select_menu;
  std::span<const char* const> view_menu;
  const char* view_toggle;  // An action beside the list of views, or null.

  const char* no_prize_hint;
  const char* no_take_note;
  const char* curve_caption;        // Null if the timeline's curve is progress, with its events.
  const char* unlisted_difference;  // Between two sides, in what no row of the table shows.
  const char* sheet_hint;
  const char* reference_take_note;
};

// The moment that an example's thumbnail shows.
struct Showcase {
  Gesture take;
  std::optional<int64_t> tick;  // Without it, when the take is finished.
  DrawOptions crop;
};

// How the panels and dialogs that serve every medium show this one. What it returns is translated.
class MediumPresenter {
 public:
  virtual ~MediumPresenter() = default;

  [[nodiscard]] virtual const MediumTexts& texts() const = 0;
  // For the status bar, and for a side of a comparison.
  [[nodiscard]] virtual std::string status_text(const Player& player) const = 0;
  [[nodiscard]] virtual std::string side_text(const Player& player) const = 0;
  // Draws a contact sheet's label, and returns its text.
  virtual std::string draw_outcome(const tuning::Outcome& outcome, const Box& label) const = 0;
  [[nodiscard]] virtual Showcase showcase(const Preset& preset, Size picture) const = 0;
};

const MediumPresenter& presenter_of(const Settings& settings);
inline const MediumTexts& texts_of(const Settings& settings) { return presenter_of(settings).texts(); }

}  // namespace sandsweep::editor
