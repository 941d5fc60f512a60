#include "presets/format/sand/strata.hpp"

namespace sandsweep::sand {
namespace {

constexpr SettingInfo kStratumRows[] = {
    {"hardness", "Hardness", "", 0, 1,
     "How the stratum resists while it is packed. At 0.8 it needs the trowel, and at 1 the pick."},
    {"repose", "Repose", "°", 5, 90, "The steepest slope that it holds once it is loose."},
    {"drag", "Drag", "per tick", 0.08, 0.9, "The share of its speed that it loses each tick when thrown."},
    {"colour", "Colour", "", 0, 0, "The colour of its grains."},
    {"impurity_colour", "Impurity", "", 0, 0,
     "The colour of odd grains and of the patches that they gather in."},
    {"impurities", "Impurities", "", 0, 1, "How much of the impurity colour is mixed in."},
    {"grain_size", "Grain size", "texels", 0.4, 6, "The width of a grain, in texels of a 512-texel canvas."},
    {"grain_contrast", "Grain contrast", "", 0, 1,
     "How much one grain differs from the next. Low reads as powder."},
    {"clumps", "Clumps", "", 0, 1, "How lumpy the surface is, as in soil or snow."},
    {"glitter", "Glitter", "", 0, 1, "How many grains catch the light."},
    {"sheen", "Sheen", "", 0, 1, "How much the grains shine like metal."}};

// The scene's settings name these as a stratum's do.
template <typename Moves, typename Looks>
std::vector<BoundSetting> rows_of(Moves& physics, Looks& look) {
  const SettingValue values[] = {
      &physics.hardness,     &physics.repose,  &physics.drag,    &look.colour,
      &look.impurity_colour, &look.impurities, &look.grain_size, &look.grain_contrast,
      &look.clumps,          &look.glitter,    &look.sheen};
  static_assert(std::size(values) == std::size(kStratumRows));
  std::vector<BoundSetting> rows;
  for (const SettingValue& value : values) rows.push_back({kStratumRows[rows.size()], value});
  return rows;
}

std::vector<BoundSetting> rows_at(Parameters& own, size_t index) {
  return index == 0 ? rows_of(own.physics, own.look)
                    : rows_of(own.physics.upper.at(index - 1), own.look.upper.at(index - 1));
}

std::vector<BoundSetting> add_stratum(Settings& settings) {
  Parameters& own = sand_of(settings);
  std::vector<StratumSettings> strata = strata_of(own);
  if (strata.size() < kMaxStrata) strata.push_back(strata.front());
  strata.back().physics.hardness = 0;
  set_strata(own, strata);
  return rows_at(own, strata.size() - 1);
}

constexpr SettingList kStrata{
    "strata",
    nullptr,
    "Stratum {}",
    kMaxStrata,
    [](const Settings& settings) {
      const Physics& physics = sand_of(settings).physics;
      return physics.excavates() ? physics.strata() : 0;
    },
    [](Settings& settings, size_t index) { return rows_at(sand_of(settings), index); },
    add_stratum,
    2};

}  // namespace

std::vector<StratumSettings> strata_of(const Parameters& parameters) {
  std::vector<StratumSettings> strata;
  strata.reserve(kMaxStrata);
  for (size_t index = 0; index < parameters.physics.strata(); ++index)
    strata.push_back({parameters.physics.stratum(index), parameters.look.material(index)});
  return strata;
}

void set_strata(Parameters& parameters, std::span<const StratumSettings> strata) {
  parameters.physics.upper_count = strata.size() - 1;
  parameters.physics.upper = {};
  parameters.look.upper = {};
  for (size_t index = 0; index < strata.size(); ++index) {
    StratumSettings given = strata[index];
    const std::vector<BoundSetting> from = rows_of(given.physics, given.look);
    const std::vector<BoundSetting> to = rows_at(parameters, index);
    for (size_t row = 0; row < from.size(); ++row)
      std::visit([&](auto* field) { *field = *std::get<decltype(field)>(from[row].value); }, to[row].value);
  }
}

const SettingList& strata_list() { return kStrata; }

}  // namespace sandsweep::sand
