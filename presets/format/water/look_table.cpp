#include "presets/format/water/format.hpp"

namespace sandsweep::water {
namespace {

template <auto kMember>
SettingValue look(Settings& settings) {
  return value_of(water_of(settings).look.*kMember);
}

template <auto kMember>
SettingValue camera(Settings& settings) {
  return value_of(water_of(settings).look.camera.*kMember);
}

bool orbits(const Settings& settings) {
  return water_of(settings).look.camera.viewpoint == Viewpoint::kOrbit;
}

bool is_sheet(const Settings& settings) { return !orbits(settings) && wants_sheet(water_of(settings)); }
bool has_body(const Settings& settings) { return !is_sheet(settings); }
// From the top, silt and its ground fill the picture.
bool shows_tank(const Settings& settings) { return orbits(settings) || !has_floor(settings); }

std::shared_ptr<const Image>& ground_picture(Settings& settings) {
  return water_of(settings).look.ground_picture;
}

constexpr SettingGroup kAppearance{Panel::kLook, SettingGroup::Style::kPlain};
constexpr SettingGroup kBed{Panel::kLook, SettingGroup::Style::kOpen, "Bed"};
constexpr SettingGroup kGameCamera{Panel::kLook, SettingGroup::Style::kOpen, "Game camera"};

constexpr SettingOption kSurfaces[] = {{"mesh", "Mesh"}, {"screen", "Screen"}, {"sheet", "Sheet", 2}};
constexpr SettingOption kLinings[] = {{"tiles", "Tiles"}, {"stone", "Stone"}};
constexpr SettingOption kViewpoints[] = {{"top", "Top"}, {"orbit", "Orbit"}};

constexpr Setting<Settings> kLookSettings[] = {
    {{"look.surface", "Surface", "", 0, 0,
      "Marching cubes build a mesh on the CPU. The screen-space surface smooths the particles on the GPU. "
      "The sheet is shallow water from the top, with rings and foam; from the side it is the mesh.",
      kSurfaces},
     look<&Look::surface>,
     &kAppearance,
     shows_tank},
    {{"look.smoothing", "Smoothing", "", 0, 1, "How far the particles' bumps are levelled out."},
     look<&Look::smoothing>,
     &kAppearance,
     has_body},
    {{"look.colour", "Liquid", "", 0, 0, "The colour of a white floor seen through the liquid."},
     look<&Look::colour>,
     &kAppearance},
    {{"look.clarity", "Clarity", "m", 0.005, 4,
      "The depth at which the liquid reaches its colour. Deeper liquid is darker."},
     look<&Look::clarity>,
     &kAppearance},
    {{"look.cloudiness", "Cloudiness", "", 0, 1,
      "How much the liquid glows with its own colour and hides the floor, as honey and milk do."},
     look<&Look::cloudiness>,
     &kAppearance},
    {{"look.refraction", "Refraction", "", 1, 1.8, "The refractive index. Water has 1.33 and honey 1.5."},
     look<&Look::refraction>,
     &kAppearance},
    {{"look.gloss", "Gloss", "", 0, 1, "The strength of reflections and highlights."},
     look<&Look::gloss>,
     &kAppearance},
    {{"look.ripples", "Ripples", "", 0, 1, "Fine waves on moving liquid. They are only drawn."},
     look<&Look::ripples>,
     &kAppearance},
    {{"look.caustics", "Caustics", "", 0, 1,
      "The net of light under the liquid. It brightens where the liquid moves."},
     look<&Look::caustics>,
     &kAppearance},
    {in_version_2({"look.foam", "Foam", "", 0, 1, "How much foam, bubbles and spray rough water makes."}),
     look<&Look::foam>, &kAppearance, is_sheet},
    {in_version_2({"look.show_nozzles", "Show nozzles", "", 0, 0,
                   "Whether the nozzles are drawn. Their water always is."}),
     look<&Look::show_nozzles>, &kAppearance},
    {{"look.light_direction", "Light from", "°", 0, 360,
      "Where the light comes from, clockwise from the top."},
     look<&Look::light_direction>,
     &kAppearance},
    {{"look.light_elevation", "Light height", "°", 10, 90,
      "How high the light stands. Low light throws long shadows."},
     look<&Look::light_elevation>,
     &kAppearance},
    {{"look.lining", "Lining", "", 0, 0, "What covers the tank's floor and walls.", kLinings},
     look<&Look::lining>,
     &kAppearance,
     shows_tank},
    {{"look.tile_size", "Tile size", "m", 0.005, 1, "The width of one tile or stone."},
     look<&Look::tile_size>,
     &kAppearance,
     shows_tank},
    {{"look.floor_colour", "Floor", "", 0, 0, "The colour of the tank's floor."},
     look<&Look::floor_colour>,
     &kAppearance},
    {{"look.wall_colour", "Walls", "", 0, 0, "The colour of the tank's walls."},
     look<&Look::wall_colour>,
     &kAppearance,
     shows_tank},
    {{"look.backdrop", "Backdrop", "", 0, 0, "The colour of the room round the tank."},
     look<&Look::backdrop>,
     &kAppearance,
     shows_tank},
    {in_version_2({"look.silt_colour", "Silt", "", 0, 0,
                   "The colour of wet silt and of its clouds. Dry silt is paler."}),
     look<&Look::silt_colour>, &kBed, has_floor},
    {in_version_2({"look.silt_grain", "Grit", "", 0, 1, "From smooth mud at 0 to grit at 1."}),
     look<&Look::silt_grain>, &kBed, has_floor},
    {in_version_2({"look.stone_colour", "Stone colour", "", 0, 0,
                   "The colour of whatever stands steeply out of the floor. Each stone varies from it."}),
     look<&Look::stone_colour>, &kBed, has_floor},

    {{"camera.view", "View", "", 0, 0, "Where the game sees the tank from.", kViewpoints},
     camera<&Camera::viewpoint>,
     &kGameCamera},
    {{"camera.yaw", "Yaw", "°", -180, 180, "How far round the tank the orbit camera stands."},
     camera<&Camera::yaw>,
     &kGameCamera,
     orbits},
    {{"camera.pitch", "Pitch", "°", 0, 89, "How high the orbit camera stands."},
     camera<&Camera::pitch>,
     &kGameCamera,
     orbits},
    {{"camera.zoom", "Zoom", "", 0.5, 4, "At 1 the orbit camera shows the whole tank."},
     camera<&Camera::zoom>,
     &kGameCamera,
     orbits},
};

constexpr TextureSetting kGroundPicture{in_version_2({"look.ground_picture", "Ground picture", "", 0, 0,
                                                      "A picture that is stretched over the tank's floor."}),
                                        ground_picture,
                                        &kBed,
                                        nullptr,
                                        false,
                                        true};

}  // namespace

std::span<const Setting<Settings>> look_table() { return kLookSettings; }
std::span<const TextureSetting> texture_table() { return {&kGroundPicture, 1}; }

}  // namespace sandsweep::water
