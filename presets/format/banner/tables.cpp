#include "presets/format/banner/banner.hpp"

namespace sandsweep {
namespace {

template <typename Owner, auto kMember>
SettingValue member_of(Owner& owner) {
  return value_of(owner.*kMember);
}

constexpr Setting<Slot> kSlotSettings[] = {
    {{"x", "Across", "of canvas", 0, 1, "The prize's centre, from the left edge."},
     member_of<Slot, &Slot::x>},
    {{"y", "Down", "of canvas", 0, 1, "The prize's centre, from the top edge."}, member_of<Slot, &Slot::y>},
    {{"size", "Size", "of canvas", 0.02, 1, "The longer side of each prize's outline."},
     member_of<Slot, &Slot::size>},
    {{"angle", "Angle", "°", -180, 180, "How far the prize is turned, clockwise."},
     member_of<Slot, &Slot::angle>},
    {{"cover", "Cover", "thickness", 0.05, 0.85,
      "The least sand over any prize, and around it. Lumpy sand needs more to hide one."},
     member_of<Slot, &Slot::cover>},
    {{"spread", "Ten-pull spread", "of canvas", 0.4, 1, "The part of the canvas that a ten-pull lies in."},
     member_of<Slot, &Slot::spread>}};

constexpr Setting<Variation> kVariationSettings[] = {
    {{"bend", "Bend", "of canvas", 0, 0.2, "How far a pull's seed pushes the pile about."},
     member_of<Variation, &Variation::bend>},
    {{"bend_floor", "Bend the floor", "", 0, 0,
      "Whether the painted floor and its stones move with the pile. The ground's picture does not."},
     member_of<Variation, &Variation::bend_floor>},
    {{"drifts", "Drifts", "thickness", 0, 0.5, "How much sand a pull's seed adds and takes away."},
     member_of<Variation, &Variation::drifts>},
    {{"stones", "Stones", "", 0, 40, "How many stones a pull's seed scatters, where there is room."},
     member_of<Variation, &Variation::stones>},
    {{"stone_size", "Stone size", "of canvas", 0.02, 0.2, "The length of the largest of those stones."},
     member_of<Variation, &Variation::stone_size>},
    {{"shift", "Shift", "of canvas", 0, 0.3, "How far a pull's seed moves the prize from the slot."},
     member_of<Variation, &Variation::shift>},
    {{"turn", "Turn", "°", 0, 180, "How far a pull's seed turns the prize, either way."},
     member_of<Variation, &Variation::turn>}};

constexpr Setting<Rarity> kRaritySettings[] = {
    {{"swipes",
      "Swipes",
      "",
      0,
      80,
      "How many swipes a typical player should need. 0 is no target.",
      {},
      true},
     member_of<Rarity, &Rarity::swipes>},
    {{"seconds", "Seconds", "", 0, 60, "The same in seconds, instead.", {}, true},
     member_of<Rarity, &Rarity::seconds>},
    {{"depth", "Depth", "thickness", -1, 3, "How far a prize that is only a picture is sunk."},
     member_of<Rarity, &Rarity::depth>}};

constexpr Setting<Fit> kFitSettings[] = {
    {{"scale", "Scale", "", 0.25, 1.5, "The prize's size, as a share of the slot's."},
     member_of<Fit, &Fit::scale>},
    {{"x", "Across", "of slot", -0.5, 0.5, "How far the prize lies to the right of the slot."},
     member_of<Fit, &Fit::x>},
    {{"y", "Down", "of slot", -0.5, 0.5, "How far the prize lies below the slot."}, member_of<Fit, &Fit::y>},
    {{"angle", "Angle", "°", -180, 180, "How far the prize is turned, clockwise."},
     member_of<Fit, &Fit::angle>},
    {{"relief", "Relief", "thickness", 0, 2, "The thickness that white in the prize's height stands for."},
     member_of<Fit, &Fit::relief>},
    {{"depth", "Depth", "thickness", -1, 3,
      "How far the prize is sunk, or below 0 raised. It always stays under the slot's cover."},
     member_of<Fit, &Fit::depth>},
    {{"finish", "Finish", "", 0, 0, "How the prize takes the light.", kFinishOptions},
     member_of<Fit, &Fit::finish>},
    {{"relight", "Relight", "", 0, 1,
      "How far the prize is lit from its height. Turn it down for a picture that is already lit."},
     member_of<Fit, &Fit::relight>},
    {{"complete",
      "Complete at",
      "of prize",
      0,
      1,
      "The share of this prize that shows when it is complete. At 0 it is the banner's.",
      {},
      true},
     member_of<Fit, &Fit::complete>}};

}  // namespace

std::span<const Setting<Slot>> slot_table() { return kSlotSettings; }
std::span<const Setting<Variation>> variation_table() { return kVariationSettings; }
std::span<const Setting<Rarity>> rarity_table() { return kRaritySettings; }
std::span<const Setting<Fit>> fit_table() { return kFitSettings; }

}  // namespace sandsweep
