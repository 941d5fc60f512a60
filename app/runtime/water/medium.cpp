#include "app/runtime/water/medium.hpp"

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/water/silt_medium.hpp"
#include "app/runtime/water/water_medium.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep::water {
namespace {

constexpr View kViews[] = {View::kShaded, View::kDensity, View::kPressure, View::kSpeed};
constexpr View kSiltViews[] = {View::kShaded,    View::kDensity,     View::kPressure, View::kSpeed,
                               View::kThickness, View::kFalseColour, View::kContours};

std::unique_ptr<Medium> make_tank(const Preset& preset, Backend /*backend*/, Graphics* graphics,
                                  const Threads& threads, const Groundwork* groundwork) {
  std::unique_ptr<Medium> medium = has_pile(preset.settings)
                                       ? make_silt_medium(preset, threads, groundwork)
                                       : std::make_unique<WaterMedium>(preset.settings, threads);
  if (graphics != nullptr) medium->move_to(*graphics, preset.prizes);
  return medium;
}

constexpr MediumKind tank_kind(std::span<const View> views, bool has_bed, const MediumKind* with_bed) {
  return {.id = SANDSWEEP_KIND_WATER,
          .views = views,
          .has_bed = has_bed,
          .has_liquid = true,
          .has_gpu_solver = false,
          .feels_tilt = true,
          .costly_ticks = true,
          .begin_groundwork = has_bed ? begin_silt_groundwork : nullptr,
          .make = make_tank,
          .duration = [](const Settings& settings) { return last_tick(water_of(settings).physics); },
          .make_cheapest = [](Settings& /*settings*/) {},
          .with_bed = with_bed};
}

constexpr MediumKind kSiltKind = tank_kind(kSiltViews, true, nullptr);

}  // namespace

constexpr MediumKind kKind = tank_kind(kViews, false, &kSiltKind);

}  // namespace sandsweep::water
