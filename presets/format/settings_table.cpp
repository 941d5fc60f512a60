#include "presets/format/settings_table.hpp"

#include <stdexcept>

#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

template <auto kMember>
SettingValue reveal(Settings& settings) {
  return value_of(settings.reveal.*kMember);
}

template <auto kMember>
SettingValue placement(Prize& prize) {
  return value_of(prize.*kMember);
}

constexpr SettingGroup kReveal{Panel::kTuning, SettingGroup::Style::kOpen, "Reveal"};

constexpr Setting<Settings> kRevealSettings[] = {
    {{"reveal.glimpse", "Glimpse at", "of prize", 0.001, 1,
      "The share of the prize that shows when the glimpse event fires."},
     reveal<&RevealSettings::glimpse>,
     &kReveal},
    {{"reveal.recognised", "Recognised at", "of prize", 0.001, 1,
      "The share of the prize that shows when the recognised event fires."},
     reveal<&RevealSettings::recognised>,
     &kReveal},
    {{"reveal.complete", "Complete at", "of prize", 0.001, 1,
      "The share of the prize that shows when the complete event fires."},
     reveal<&RevealSettings::complete>,
     &kReveal},
    {{"reveal.clear_below", "Clear below", "thickness", 0.001, 0.5,
      "The prize counts as showing under less sand than this."},
     reveal<&RevealSettings::clear_below>,
     &kReveal},
    {{"reveal.auto_clear", "Auto-clear", "", 0, 0, "Whether the remaining sand is swept away on completion."},
     reveal<&RevealSettings::auto_clear>,
     &kReveal},
    {{"reveal.time_limit",
      "Time limit",
      "seconds",
      0,
      300,
      "A dig that is not complete after this long is completed and swept clear. At 0 there is no limit.",
      {},
      true},
     reveal<&RevealSettings::time_limit>,
     &kReveal},
};

// Those of version 2 need a floor.
constexpr Setting<Prize> kPrizeSettings[] = {
    {{"x", "Across", "of canvas", 0, 1, "The prize's centre, from the left edge."}, placement<&Prize::x>},
    {{"y", "Down", "of canvas", 0, 1, "The prize's centre, from the top edge."}, placement<&Prize::y>},
    {{"size", "Size", "of canvas", 0.01, 4,
      "The prize's longer side, as a share of the canvas's shorter side."},
     placement<&Prize::size>},
    {in_version_2({"angle", "Angle", "°", -180, 180, "How far the prize is turned, clockwise."}),
     placement<&Prize::angle>},
    {in_version_2({"relief", "Relief", "thickness", 0, 4,
                   "The thickness that white in the prize's height stands for."}),
     placement<&Prize::relief>},
    {in_version_2(
         {"depth", "Depth", "thickness", 0, 3,
          "How far the prize is sunk. A deeper one takes longer, and the untouched picture is the same."}),
     placement<&Prize::depth>},
    {in_version_2({"finish", "Finish", "", 0, 0, "How the prize takes the light.", kFinishOptions}),
     placement<&Prize::finish>},
    {in_version_2(
         {"relight", "Relight", "", 0, 1,
          "How far the prize is lit from its height. Turn it down for a picture that is already lit."}),
     placement<&Prize::relight>},
};

constexpr SettingInfo kPrizePictures[] = {
    {"mask", "Mask", "", 0, 0,
     "A grey picture, stretched over the prize's. Progress is measured where it is light, instead of where "
     "the prize is opaque."},
    in_version_2(
        {"height", "Height", "", 0, 0,
         "A grey picture of the prize's height, stretched over the prize's. Without one the prize is flat."}),
    in_version_2(
        {"finishes", "Finishes", "", 0, 0,
         "A grey picture, stretched over the prize's, in place of its finish: black is stone, mid grey is "
         "gem and white is metal."}),
};

}  // namespace

std::array<double, 3> numbers_of(SettingValue value) {
  return std::visit(
      [](const auto* field) -> std::array<double, 3> {
        if constexpr (std::is_same_v<decltype(field), const Colour*>) {
          return {field->r / 255.0, field->g / 255.0, field->b / 255.0};
        } else {
          return {static_cast<double>(*field), 0, 0};
        }
      },
      value);
}

void set_numbers(const BoundSetting& setting, const std::array<double, 3>& numbers) {
  const SettingInfo& info = setting.info;
  const auto within = [&](double number, double least, double most, bool whole) {
    if (number >= least && number <= most && (!whole || number == std::floor(number))) return number;
    throw std::invalid_argument(std::string(info.key) + ": expected a " + (whole ? "whole " : "") +
                                "number from " + number_text(least) + " to " + number_text(most));
  };
  if (Colour* const* colour = std::get_if<Colour*>(&setting.value)) {
    const auto byte = [&](size_t i) {
      return static_cast<uint8_t>(std::lround(within(numbers[i], 0, 1, false) * 255));
    };
    **colour = {byte(0), byte(1), byte(2)};
  } else if (bool* const* flag = std::get_if<bool*>(&setting.value)) {
    **flag = within(numbers[0], 0, 1, true) != 0;
  } else if (uint8_t* const* option = std::get_if<uint8_t*>(&setting.value)) {
    **option =
        static_cast<uint8_t>(within(numbers[0], 0, static_cast<double>(info.options.size() - 1), true));
  } else if (int* const* count = std::get_if<int*>(&setting.value)) {
    **count = static_cast<int>(within(numbers[0], info.least, info.most, true));
  } else {
    *std::get<double*>(setting.value) = within(numbers[0], info.least, info.most, false);
  }
}

std::span<const Setting<Settings>> reveal_table() { return kRevealSettings; }
std::span<const Setting<Prize>> prize_table() { return kPrizeSettings; }
std::span<const SettingInfo> prize_pictures() { return kPrizePictures; }

std::vector<Setting<Settings>> joined(std::initializer_list<std::span<const Setting<Settings>>> tables) {
  std::vector<Setting<Settings>> rows;
  for (const std::span<const Setting<Settings>> table : tables)
    rows.insert(rows.end(), table.begin(), table.end());
  return rows;
}

}  // namespace sandsweep
