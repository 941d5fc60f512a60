#include "app/editor/pool/pool_marks.hpp"

#include <algorithm>

#include "app/editor/feel/feel_charts.hpp"

namespace sandsweep::editor {
namespace {

ImU32 rarity_colour(size_t index, size_t count) {
  constexpr std::array kBetween{kCool, IM_COL32(186, 140, 240, 255), IM_COL32(120, 206, 150, 255),
                                IM_COL32(226, 130, 176, 255)};
  if (index == 0) return kDim;
  return index + 1 == count ? kAccent : kBetween[(index - 1) % kBetween.size()];
}

std::string range_text(const feel::Spread& spread, feel::Unit unit) {
  const int decimals = unit == feel::Unit::kSeconds ? 1 : 0;
  const auto end = [&](double amount) { return std::isfinite(amount) ? fixed(amount, decimals) : "∞"; };
  return amount_text(spread.median, unit) + "  (" + end(spread.low) + "–" + end(spread.high) + ")";
}

}  // namespace

const FlagLook& look_of(tuning::PrizeFlag flag) {
  static constexpr std::array<FlagLook, tuning::kPrizeFlags.size()> kLooks{
      {{icon::kShown, "It pokes out of the untouched pile, or off the canvas. Give it less relief or scale."},
       {"\uf05e", "Some players cannot finish it. Raise it, or complete it at a smaller share."},
       {"\uf05b", "It misses its rarity's target."},
       {icon::kPhone, "Steady brushing of its first pull is too much for a cheap phone."}}};
  return kLooks[static_cast<size_t>(flag)];
}

void draw_rarity(const Box& box, const BannerRules& rules, size_t index, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddCircleFilled({box.low.x + px(4), box.centre().y}, px(4),
                                              rarity_colour(index, rules.rarities.size()));
  draw_text({box.low + px(14, 0), box.high}, rules.rarities[index].name, colour);
}

void draw_spread_bar(const Box& box, const PoolRow& row) {
  constexpr double kSwipesWithoutTarget = 30;
  const double end = row.target ? 2 * row.target->amount : kSwipesWithoutTarget;
  const auto x = [&](double amount) {
    return std::round(box.low.x + box.size().x * static_cast<float>(std::min(amount / end, 1.0)));
  };
  const float middle = std::round(box.centre().y);
  fill({{box.low.x, middle - 1}, {box.high.x, middle + 1}}, kHover, 0);
  if (row.target) fill({{x(end / 2), box.low.y}, {x(end / 2) + 1, box.high.y}}, kFaint, 0);
  if (!row.reading) return;
  const feel::Spread& spread = row.reading->in(row.target ? row.target->unit : feel::Unit::kSwipes);
  const bool off = row.reading->has(tuning::PrizeFlag::kMissesTarget) ||
                   row.reading->has(tuning::PrizeFlag::kCannotFinish);
  const ImU32 fresh = off ? kAlert : kAccent;
  const ImU32 colour = row.stale ? kFaint : fresh;
  fill({{x(spread.low) - px(2), middle - px(3)}, {x(spread.high) + px(2), middle + px(3)}},
       faded(colour, 120), px(3));
  ImGui::GetWindowDrawList()->AddCircleFilled({x(spread.median) + 0.5F, middle}, px(4) + 0.5F, colour);
}

std::string cost_text(const tuning::PrizeReading& reading) {
  return tr("GPU {} ms, CPU {} ms, {}", {fixed(reading.cost.gpu_ms, 2), fixed(reading.cost.cpu_ms, 2),
                                         bytes_text(reading.cost.memory_bytes)});
}

std::string reading_text(const PoolRow& row) {
  if (!row.reading) return tr("Not measured yet");
  std::string text = std::isfinite(row.reading->swipes.median)
                         ? range_text(row.reading->swipes, feel::Unit::kSwipes) + '\n' +
                               range_text(row.reading->seconds, feel::Unit::kSeconds)
                         : tr("Not finished");
  if (row.reading->finished < 1)
    text += '\n' + tr("{}% of simulated players finish", {fixed(std::floor(row.reading->finished * 100), 0)});
  return text;
}

}  // namespace sandsweep::editor
