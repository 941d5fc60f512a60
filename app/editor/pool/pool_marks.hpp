#pragma once

#include "app/editor/pool/pool_rows.hpp"
#include "app/editor/ui/widgets.hpp"

// How the table and the side tabs show rarities, readings and flags.
namespace sandsweep::editor {

struct FlagLook {
  const char* icon;
  const char* help;
};
const FlagLook& look_of(tuning::PrizeFlag flag);
inline constexpr const char* kStaleIcon = "\uf017";
inline constexpr const char* kStaleHelp = "The prize or the banner has changed since this was measured.";

// A dot and the name. The commonest is grey, and the rarest gold.
void draw_rarity(const Box& box, const BannerRules& rules, size_t index, ImU32 colour = kText);
// Eight typical players in ten, and their median. The target is in the middle.
void draw_spread_bar(const Box& box, const PoolRow& row);
// A frame of it, on the reference phone.
std::string cost_text(const tuning::PrizeReading& reading);
// Its figures in words, on a few lines.
std::string reading_text(const PoolRow& row);

}  // namespace sandsweep::editor
