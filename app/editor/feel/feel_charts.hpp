#pragma once

#include "app/editor/ui/widgets.hpp"
#include "app/tuning/feel/dig.hpp"

// The charts of the Feel panel. They share one axis, of swipes or seconds.
namespace sandsweep::editor {

// One style of player, or one take.
struct Series {
  std::string id;
  std::string name;
  ImU32 colour = kText;
  std::span<const feel::Dig> digs;  // Empty while they are on their way.
};

struct FeelAxis {
  FeelAxis(std::span<const Series> all, feel::Unit shown);

  [[nodiscard]] float x(const Box& box, double amount) const;

  feel::Unit unit;
  double step = 1;
  double end = 1;
};

// As in "8 swipes" or "3.5 s".
std::string amount_text(double amount, feel::Unit unit);

// How much of the prize shows: each series' median, and the spread of the one that is `featured`.
void draw_progress_curves(std::span<const Series> all, size_t featured, const FeelAxis& axis);
void draw_event_legend();
// When each event came. Returns true if it was clicked.
bool spread_row(const Series& series, const FeelAxis& axis, bool selected);
void draw_heat_legend();

}  // namespace sandsweep::editor
