#include "app/editor/feel/feel_charts.hpp"

#include <algorithm>

#include "app/editor/ui/track.hpp"
#include "app/tuning/feel/heat_map.hpp"

namespace sandsweep::editor {
namespace {

using feel::Milestone;
using feel::Unit;

constexpr float kMargin = 10;

std::string number(double amount, Unit unit) { return fixed(amount, unit == Unit::kSwipes ? 0 : 1); }

std::string spread_text(const feel::Spread& spread, Unit unit) {
  if (!std::isfinite(spread.median)) return tr("Not reached");
  const std::string low = number(spread.low, unit);
  const std::string high = std::isfinite(spread.high) ? number(spread.high, unit) : "…";
  return amount_text(spread.median, unit) + (low == high ? "" : "  (" + low + "–" + high + ")");
}

// A ring, a diamond and a disc, so that colour is free to tell the players apart.
void draw_event_mark(glm::vec2 at, Milestone milestone, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (milestone == Milestone::kGlimpse) {
    list.AddCircle(im(at), px(3), colour, 12, px(1) + 0.3F);
  } else if (milestone == Milestone::kRecognised) {
    list.AddNgonFilled(im(at), px(4), colour, 4);
  } else {
    list.AddCircleFilled(im(at), px(4) + 0.5F, colour);
  }
}

void draw_curve(const Box& plot, const Series& series, const FeelAxis& axis, bool featured) {
  if (series.digs.empty()) return;
  const double length = std::min(feel::longest(series.digs, axis.unit), axis.end);
  const double step = axis.unit == Unit::kSwipes ? std::ceil(axis.end / 200) : axis.end / 80;
  const auto y = [&](double share) { return plot.high.y - plot.size().y * static_cast<float>(share); };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::vector<ImVec2> line;
  feel::Spread before;
  for (int i = 0; i <= static_cast<int>(std::ceil(length / step)); ++i) {
    const feel::Spread now = feel::progress_spread(series.digs, i * step, axis.unit);
    const float x = axis.x(plot, i * step);
    if (featured && i > 0) {
      // Smoothed edges would show as seams between the strips.
      const ImDrawListFlags flags = list.Flags;
      list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
      list.AddQuadFilled({line.back().x, y(before.high)}, {x, y(now.high)}, {x, y(now.low)},
                         {line.back().x, y(before.low)}, faded(series.colour, 48));
      list.Flags = flags;
    }
    line.emplace_back(x, y(now.median));
    before = now;
  }
  list.AddPolyline(line.data(), static_cast<int>(line.size()), faded(series.colour, featured ? 255 : 190), 0,
                   featured ? px(2) : px(1) + 0.3F);
}

}  // namespace

FeelAxis::FeelAxis(std::span<const Series> all, Unit shown) : unit(shown) {
  for (const Series& series : all) end = std::max(end, feel::longest(series.digs, unit));
  // 1, 2, 5, 10 and so on.
  for (int i = 0; end / step > 6; ++i) step *= i % 3 == 1 ? 2.5 : 2;
  end = std::ceil(end / step) * step;
}

float FeelAxis::x(const Box& box, double amount) const {
  return box.low.x + box.size().x * static_cast<float>(std::min(amount / end, 1.0));
}

std::string amount_text(double amount, Unit unit) {
  if (unit == Unit::kSeconds) return tr("{} s", {number(amount, unit)});
  return tr(amount == 1 ? "{} swipe" : "{} swipes", {number(amount, unit)});
}

void draw_progress_curves(std::span<const Series> all, size_t featured, const FeelAxis& axis) {
  hotspot("feel/curves", {0, px(104)});
  const Box box = last_box();
  tooltip(tr("How much of the prize shows as the dig goes on. The band holds eight typical players in ten."));
  fill(box, kSurround, px(6));
  const Box plot{box.low + px(kMargin, 8), box.high - px(kMargin, 19)};
  for (int i = 0; i * axis.step <= axis.end; ++i) {
    const float x = std::round(axis.x(plot, i * axis.step));
    fill({{x, plot.low.y}, {x + 1, plot.high.y}}, kRaised, 0);
    draw_text({{x - px(20), plot.high.y}, {x + px(20), box.high.y}}, fixed(i * axis.step, 0), kDim, 0.5F,
              Font::kSmall);
  }
  for (const float y : {plot.low.y, plot.high.y}) fill({{plot.low.x, y}, {plot.high.x, y + 1}}, kField, 0);
  draw_text({plot.low + px(3, 1), plot.low + px(60, 16)}, "100%", kFaint, 0, Font::kSmall);
  for (size_t i = 0; i < all.size(); ++i) {
    if (i != featured) draw_curve(plot, all[i], axis, false);
  }
  draw_curve(plot, all[featured], axis, true);
}

void draw_event_legend() {
  ImGui::Dummy({free_width(), px(16)});
  const Box box = last_box();
  float spare = box.size().x;
  for (const char* label : kEventLabels) spare -= text_size(tr(label), Font::kSmall).x + px(12);
  float x = box.low.x;
  for (const Milestone milestone : feel::kMilestones) {
    const std::string label = tr(kEventLabels[static_cast<size_t>(milestone)]);
    draw_event_mark({x + px(4), box.centre().y + px(1)}, milestone, kDim);
    draw_text({{x + px(12), box.low.y}, box.high}, label, kDim, 0, Font::kSmall);
    x += text_size(label, Font::kSmall).x + px(12) + std::max(spare / 2, px(4));
  }
}

bool spread_row(const Series& series, const FeelAxis& axis, bool selected) {
  const bool clicked = list_row(series.id, selected, px(36));
  const Box row = last_box().inset(px(kMargin), 0);
  const Box title{row.low + px(0, 2), {row.high.x, row.low.y + px(20)}};
  const std::string outcome =
      series.digs.empty()
          ? "…"
          : spread_text(feel::spread_of(series.digs, Milestone::kComplete, axis.unit), axis.unit);
  draw_text({title.low, title.high - glm::vec2(text_size(outcome, Font::kSmall).x + px(8), 0)}, series.name,
            series.colour);
  draw_text(title, outcome, kText, 1, Font::kSmall);
  const float y = row.high.y - px(9);
  fill({{row.low.x, y}, {row.high.x, y + 1}}, kHover, 0);
  if (series.digs.empty()) return clicked;

  std::string details;
  for (const Milestone milestone : feel::kMilestones) {
    const feel::Spread spread = feel::spread_of(series.digs, milestone, axis.unit);
    details += (details.empty() ? "" : "\n") + tr(kEventLabels[static_cast<size_t>(milestone)]) + ": " +
               spread_text(spread, axis.unit);
    if (!std::isfinite(spread.low)) continue;
    fill({{axis.x(row, spread.low), y - px(2)}, {axis.x(row, spread.high), y + px(3)}},
         faded(series.colour, 100), px(2));
    if (std::isfinite(spread.median))
      draw_event_mark({axis.x(row, spread.median), y + 0.5F}, milestone, series.colour);
  }
  tooltip(details, tr("Click to play it on the timeline."));
  return clicked;
}

void draw_heat_legend() {
  ImGui::Dummy({free_width(), px(24)});
  const Box box = last_box();
  draw_ramp({box.low, {box.high.x, box.low.y + px(5)}}, feel::heat_colour);
  const Box labels{box.low + px(0, 7), box.high};
  draw_text(labels, tr("Clears first"), kDim, 0, Font::kSmall);
  draw_text(labels, tr("Clears last"), kDim, 1, Font::kSmall);
}

}  // namespace sandsweep::editor
