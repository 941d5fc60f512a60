#include "presets/format/settings_table.hpp"

#include "presets/format/water/tables.hpp"

namespace sandsweep {
namespace {

using sand::Look;
using sand::Physics;

template <auto kMember>
SettingValue physics(Settings& settings) {
  return value_of(settings.physics.*kMember);
}

template <auto kMember>
SettingValue reveal(Settings& settings) {
  return value_of(settings.reveal.*kMember);
}

template <auto kMember>
SettingValue look(Settings& settings) {
  return value_of(settings.look.*kMember);
}

template <auto kMember>
SettingValue placement(Prize& prize) {
  return &(prize.*kMember);
}

constexpr SettingOption kEdges[] = {{"open", "Falls off"}, {"closed", "Heaps up"}};
constexpr SettingOption kTools[] = {{"soft_brush", "Soft brush"}, {"finger", "Finger"}, {"trowel", "Trowel"}};

constexpr Setting<Settings> kSettings[] = {
    {{"sand.theta", "Spread θ", "°", 0, 90,
      "How far to each side sand fans out. At 0 it goes straight ahead."},
     physics<&Physics::theta>},
    {{"sand.loss", "Loss", "kept", 0, 1,
      "The share of moved sand that survives landing. Lower clears sooner; at 1 none is lost."},
     physics<&Physics::loss>},
    {{"sand.sigma", "Carry σ", "texels", 0.5, 16,
      "How far sand is carried before it lands: about 2σ² texels of a 512-texel canvas."},
     physics<&Physics::sigma>},
    {{"sand.bite", "Bite", "thickness", 0.01, 4,
      "The thickness that one pass of the brush lifts. Fully painted sand has thickness 1."},
     physics<&Physics::bite>},
    {{"sand.drag", "Drag", "per tick", 0.08, 0.9,
      "The share of its speed that thrown sand loses each tick. High drag feels heavy and damp."},
     physics<&Physics::drag>},
    {{"sand.repose", "Repose", "°", 5, 90,
      "The steepest slope that disturbed sand holds. Untouched sand stays as it was painted."},
     physics<&Physics::repose>},
    {{"sand.loss_threshold", "Loss threshold", "thickness", 0, 1,
      "Loss applies only where sand lands on at least this thickness."},
     physics<&Physics::loss_threshold>},
    {{"sand.edges", "Edges", "", 0, 0, "Sand falls off open edges, and heaps against closed ones.", kEdges},
     physics<&Physics::edges>},
    {{"sand.seed", "Seed", "", 0, 999'999'999,
      "Picks the random scatter. The same seed always plays the same."},
     physics<&Physics::seed>},
    {{"sand.wipe", "Wipe only", "", 0, 0,
      "Whether the brush only erases sand and never moves it. That costs far less on a weak phone."},
     physics<&Physics::wipe>},

    {{"brush.radius", "Radius", "of canvas", 0.005, 0.5,
      "The player's brush, as a share of the canvas's shorter side."},
     physics<&Physics::brush_radius>},
    {{"brush.bristles", "Bristles", "", 0, 1,
      "How deeply the brush combs the sand. At 0 it is a smooth finger."},
     physics<&Physics::bristles>},

    {{"tools.first", "Starts with", "", 0, 0,
      "The tool that the player holds until the game changes it. The soft brush is the one set above.",
      kTools},
     physics<&Physics::tool>},
    {{"tools.finger_radius", "Finger radius", "× brush", 0.1, 4,
      "The finger's radius, as a multiple of the soft brush's."},
     physics<&Physics::finger_radius>},
    {{"tools.finger_bite", "Finger bite", "× brush", 0.1, 4,
      "The finger's bite, as a multiple of the soft brush's."},
     physics<&Physics::finger_bite>},
    {{"tools.finger_bristles", "Finger bristles", "", 0, 1, "How deeply the finger combs the sand."},
     physics<&Physics::finger_bristles>},
    {{"tools.trowel_radius", "Trowel radius", "× brush", 0.1, 4,
      "The trowel's radius, as a multiple of the soft brush's."},
     physics<&Physics::trowel_radius>},
    {{"tools.trowel_bite", "Trowel bite", "× brush", 0.1, 4,
      "The trowel's bite, as a multiple of the soft brush's."},
     physics<&Physics::trowel_bite>},
    {{"tools.trowel_bristles", "Trowel bristles", "", 0, 1, "How deeply the trowel combs the sand."},
     physics<&Physics::trowel_bristles>},

    {{"reveal.glimpse", "Glimpse at", "of prize", 0.001, 1,
      "The share of the prize that shows when the glimpse event fires."},
     reveal<&RevealSettings::glimpse>},
    {{"reveal.recognised", "Recognised at", "of prize", 0.001, 1,
      "The share of the prize that shows when the recognised event fires."},
     reveal<&RevealSettings::recognised>},
    {{"reveal.complete", "Complete at", "of prize", 0.001, 1,
      "The share of the prize that shows when the complete event fires."},
     reveal<&RevealSettings::complete>},
    {{"reveal.clear_below", "Clear below", "thickness", 0.001, 0.5,
      "The prize counts as showing under less sand than this."},
     reveal<&RevealSettings::clear_below>},
    {{"reveal.auto_clear", "Auto-clear", "", 0, 0, "Whether the remaining sand is swept away on completion."},
     reveal<&RevealSettings::auto_clear>},
    {{"reveal.time_limit", "Time limit", "seconds", 0, 300,
      "A dig that is not complete after this long is completed and swept clear. At 0 there is no limit."},
     reveal<&RevealSettings::time_limit>},

    {{"look.colour", "Sand", "", 0, 0, "The colour of the sand."}, look<&Look::colour>},
    {{"look.impurity_colour", "Impurity", "", 0, 0,
      "The colour of odd grains and of the patches that they gather in."},
     look<&Look::impurity_colour>},
    {{"look.impurities", "Impurities", "", 0, 1, "How much of the impurity colour is mixed in."},
     look<&Look::impurities>},
    {{"look.grain_size", "Grain size", "texels", 0.4, 6,
      "The width of a grain, in texels of a 512-texel canvas."},
     look<&Look::grain_size>},
    {{"look.grain_contrast", "Grain contrast", "", 0, 1,
      "How much one grain differs from the next. Low reads as powder."},
     look<&Look::grain_contrast>},
    {{"look.clumps", "Clumps", "", 0, 1, "How lumpy the surface is, as in soil or snow."},
     look<&Look::clumps>},
    {{"look.glitter", "Glitter", "", 0, 1, "How many grains catch the light."}, look<&Look::glitter>},
    {{"look.sheen", "Sheen", "", 0, 1, "How much the grains shine like metal."}, look<&Look::sheen>},
    {{"look.prize_relief", "Prize relief", "", 0, 1,
      "How strongly the prize's shape shows through the sand over it."},
     look<&Look::prize_relief>},
    {{"look.light_direction", "Light from", "°", 0, 360,
      "Where the light comes from, clockwise from the top."},
     look<&Look::light_direction>},
    {{"look.light_elevation", "Light height", "°", 10, 90,
      "How high the light stands. Low light throws long shadows."},
     look<&Look::light_elevation>},
    {{"look.light_colour", "Light", "", 0, 0, "The colour of the light."}, look<&Look::light_colour>},
    {{"look.shadow_colour", "Shadow", "", 0, 0, "The colour of the light that reaches into shadows."},
     look<&Look::shadow_colour>},
    {{"look.backdrop", "Backdrop", "", 0, 0, "The colour of the stone under the sand and the prize."},
     look<&Look::backdrop>},
    {{"look.backdrop_roughness", "Backdrop roughness", "", 0, 1, "From polished at 0 to split stone at 1."},
     look<&Look::backdrop_roughness>},
    {{"look.backdrop_streaks", "Backdrop streaks", "", 0, 1,
      "Draws the backdrop out, from stone at 0 to wood at 1."},
     look<&Look::backdrop_streaks>},
    {{"look.texture_size", "Texture size", "texels", 8, 2048,
      "The width of one repeat of the textures, in texels of a 512-texel canvas."},
     look<&Look::texture_size>},
    {{"look.colour_texture_strength", "Colour strength", "", 0, 1,
      "How far the colour texture, if there is one, replaces the sand's colour."},
     look<&Look::colour_texture_strength>},
    {{"look.normal_texture_strength", "Normal strength", "", 0, 4,
      "How steep the bumps of the normal texture are, if there is one."},
     look<&Look::normal_texture_strength>},
};

constexpr TextureSetting kTextures[] = {
    {{"look.colour_texture", "Colour texture", "", 0, 0, "A tiled picture that colours the sand."},
     &Look::colour_texture},
    {{"look.normal_texture", "Normal texture", "", 0, 0,
      "A tiled normal map for the sand's surface, with green pointing up."},
     &Look::normal_texture},
};

constexpr Setting<Prize> kPrizeSettings[] = {
    {{"x", "Across", "of canvas", 0, 1, "The prize's centre, from the left edge."}, placement<&Prize::x>},
    {{"y", "Down", "of canvas", 0, 1, "The prize's centre, from the top edge."}, placement<&Prize::y>},
    {{"size", "Size", "of canvas", 0.01, 4,
      "The prize's longer side, as a share of the canvas's shorter side."},
     placement<&Prize::size>},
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

std::span<const Setting<Settings>> settings_table() { return kSettings; }

std::span<const Setting<Settings>> table_for(const Settings& settings) {
  static const std::vector<Setting<Settings>> water_table = [] {
    std::vector<Setting<Settings>> rows(water_physics_table().begin(), water_physics_table().end());
    rows.insert(rows.end(), water_look_table().begin(), water_look_table().end());
    return rows;
  }();
  return settings.water ? std::span(water_table) : settings_table();
}

Settings defaults_for(const Settings& settings) {
  Settings defaults;
  if (settings.water) defaults.water.emplace();
  return defaults;
}

std::span<const TextureSetting> texture_table() { return kTextures; }
std::span<const Setting<Prize>> prize_table() { return kPrizeSettings; }

}  // namespace sandsweep
