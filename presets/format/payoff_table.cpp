#include "presets/format/settings_table.hpp"

namespace sandsweep {
namespace {

template <auto kMember>
SettingValue payoff(Settings& settings) {
  return value_of(settings.payoff.*kMember);
}

constexpr SettingOption kMoments[] = {
    {"touch", "First touch"}, {"glimpse", "Glimpse"}, {"recognised", "Recognised"}, {"complete", "Complete"}};

constexpr SettingGroup kGlow{Panel::kPayoff, SettingGroup::Style::kPlain};
constexpr SettingGroup kHints{Panel::kPayoff, SettingGroup::Style::kOpen, "Hints"};
constexpr SettingGroup kEffects{Panel::kPayoff, SettingGroup::Style::kOpen, "Effects"};

template <auto kMember>
constexpr Setting<Settings> strength_row(const char* key, const char* label, const char* help,
                                         const SettingGroup& group) {
  return {in_version_2({key, label, "", 0, 1, help}), payoff<kMember>, &group};
}

template <auto kMember, auto kStrength>
constexpr Setting<Settings> moment_row(const char* key, const SettingGroup& group) {
  return {in_version_2({key, "Starts at", "", 0, 0, "The moment from which it shows.", kMoments}),
          payoff<kMember>, &group, [](const Settings& settings) { return settings.payoff.*kStrength > 0; }};
}

constexpr Setting<Settings> kPayoffSettings[] = {
    {in_version_2({"payoff.colour", "Colour", "", 0, 0, "The colour of the payoff's light and flecks."}),
     payoff<&Payoff::colour>, &kGlow},
    strength_row<&Payoff::haptics>("payoff.haptics", "Haptics", "How strongly the phone pulses.", kGlow),
    strength_row<&Payoff::flecks>("payoff.flecks", "Flecks",
                                  "Bright grains in the deeper sand near the prize.", kHints),
    moment_row<&Payoff::flecks_at, &Payoff::flecks>("payoff.flecks_at", kHints),
    strength_row<&Payoff::cracks>("payoff.cracks", "Lit cracks",
                                  "Light that rises through cracks and furrows over the prize.", kHints),
    moment_row<&Payoff::cracks_at, &Payoff::cracks>("payoff.cracks_at", kHints),
    strength_row<&Payoff::leak>("payoff.leak", "Light leak", "Light from the prize, through thin sand.",
                                kEffects),
    moment_row<&Payoff::leak_at, &Payoff::leak>("payoff.leak_at", kEffects),
    strength_row<&Payoff::glint>("payoff.glint", "Glint", "A gleam that crosses the prize.", kEffects),
    moment_row<&Payoff::glint_at, &Payoff::glint>("payoff.glint_at", kEffects),
    strength_row<&Payoff::burst>("payoff.burst", "Dust burst",
                                 "A ring of dust that flies out from the prize.", kEffects),
    moment_row<&Payoff::burst_at, &Payoff::burst>("payoff.burst_at", kEffects),
    strength_row<&Payoff::blow>("payoff.blow", "Last grains",
                                "Blows the last grains from the prize's engraving, in the picture only.",
                                kEffects),
    moment_row<&Payoff::blow_at, &Payoff::blow>("payoff.blow_at", kEffects),
    strength_row<&Payoff::rise>("payoff.rise", "Rise",
                                "How far the prize rises from its bed once it is complete.", kEffects),
    strength_row<&Payoff::rays>("payoff.rays", "Rays", "Rays of light behind the prize once it is complete.",
                                kEffects),
};

}  // namespace

std::span<const Setting<Settings>> payoff_table() { return kPayoffSettings; }

}  // namespace sandsweep
