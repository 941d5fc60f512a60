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

constexpr SettingGroup kAppearance{Panel::kLook, SettingGroup::Style::kPlain};
constexpr SettingGroup kGameCamera{Panel::kLook, SettingGroup::Style::kOpen, "Game camera"};

constexpr SettingOption kSurfaces[] = {{"mesh", "Mesh"}, {"screen", "Screen"}};
constexpr SettingOption kLinings[] = {{"tiles", "Tiles"}, {"stone", "Stone"}};
constexpr SettingOption kViewpoints[] = {{"top", "Top"}, {"orbit", "Orbit"}};

constexpr Setting<Settings> kLookSettings[] = {
    {{"look.surface", "Surface", "", 0, 0,
      "Marching cubes build a mesh on the CPU. The screen-space surface smooths the particles on the GPU.",
      kSurfaces},
     look<&Look::surface>,
     &kAppearance},
    {{"look.smoothing", "Smoothing", "", 0, 1, "How far the particles' bumps are levelled out."},
     look<&Look::smoothing>,
     &kAppearance},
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
     &kAppearance},
    {{"look.tile_size", "Tile size", "m", 0.005, 1, "The width of one tile or stone."},
     look<&Look::tile_size>,
     &kAppearance},
    {{"look.floor_colour", "Floor", "", 0, 0, "The colour of the tank's floor."},
     look<&Look::floor_colour>,
     &kAppearance},
    {{"look.wall_colour", "Walls", "", 0, 0, "The colour of the tank's walls."},
     look<&Look::wall_colour>,
     &kAppearance},
    {{"look.backdrop", "Backdrop", "", 0, 0, "The colour of the room round the tank."},
     look<&Look::backdrop>,
     &kAppearance},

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

}  // namespace

std::span<const Setting<Settings>> look_table() { return kLookSettings; }

}  // namespace sandsweep::water
