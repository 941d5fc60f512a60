#include "presets/format/water/tables.hpp"

namespace sandsweep {
namespace {

using water::Camera;
using water::Look;

template <auto kMember>
SettingValue look(Settings& settings) {
  return value_of(settings.water->look.*kMember);
}

template <auto kMember>
SettingValue camera(Settings& settings) {
  return value_of(settings.water->look.camera.*kMember);
}

constexpr SettingOption kSurfaces[] = {{"mesh", "Mesh"}, {"screen", "Screen"}};
constexpr SettingOption kLinings[] = {{"tiles", "Tiles"}, {"stone", "Stone"}};
constexpr SettingOption kViewpoints[] = {{"top", "Top"}, {"orbit", "Orbit"}};

constexpr Setting<Settings> kLookSettings[] = {
    {{"look.surface", "Surface", "", 0, 0,
      "Marching cubes build a mesh on the CPU. The screen-space surface smooths the particles on the GPU.",
      kSurfaces},
     look<&Look::surface>},
    {{"look.smoothing", "Smoothing", "", 0, 1, "How far the particles' bumps are levelled out."},
     look<&Look::smoothing>},
    {{"look.colour", "Liquid", "", 0, 0, "The colour of a white floor seen through the liquid."},
     look<&Look::colour>},
    {{"look.clarity", "Clarity", "m", 0.005, 4,
      "The depth at which the liquid reaches its colour. Deeper liquid is darker."},
     look<&Look::clarity>},
    {{"look.cloudiness", "Cloudiness", "", 0, 1,
      "How much the liquid glows with its own colour and hides the floor, as honey and milk do."},
     look<&Look::cloudiness>},
    {{"look.refraction", "Refraction", "", 1, 1.8, "The refractive index. Water has 1.33 and honey 1.5."},
     look<&Look::refraction>},
    {{"look.gloss", "Gloss", "", 0, 1, "The strength of reflections and highlights."}, look<&Look::gloss>},
    {{"look.ripples", "Ripples", "", 0, 1, "Fine waves on moving liquid. They are only drawn."},
     look<&Look::ripples>},
    {{"look.caustics", "Caustics", "", 0, 1,
      "The net of light under the liquid. It brightens where the liquid moves."},
     look<&Look::caustics>},
    {{"look.light_direction", "Light from", "°", 0, 360,
      "Where the light comes from, clockwise from the top."},
     look<&Look::light_direction>},
    {{"look.light_elevation", "Light height", "°", 10, 90,
      "How high the light stands. Low light throws long shadows."},
     look<&Look::light_elevation>},
    {{"look.lining", "Lining", "", 0, 0, "What covers the tank's floor and walls.", kLinings},
     look<&Look::lining>},
    {{"look.tile_size", "Tile size", "m", 0.005, 1, "The width of one tile or stone."},
     look<&Look::tile_size>},
    {{"look.floor_colour", "Floor", "", 0, 0, "The colour of the tank's floor."}, look<&Look::floor_colour>},
    {{"look.wall_colour", "Walls", "", 0, 0, "The colour of the tank's walls."}, look<&Look::wall_colour>},
    {{"look.backdrop", "Backdrop", "", 0, 0, "The colour of the room round the tank."},
     look<&Look::backdrop>},

    {{"camera.view", "View", "", 0, 0, "Where the game sees the tank from.", kViewpoints},
     camera<&Camera::viewpoint>},
    {{"camera.yaw", "Yaw", "°", -180, 180, "How far round the tank the orbit camera stands."},
     camera<&Camera::yaw>},
    {{"camera.pitch", "Pitch", "°", 0, 89, "How high the orbit camera stands."}, camera<&Camera::pitch>},
    {{"camera.zoom", "Zoom", "", 0.5, 4, "At 1 the orbit camera shows the whole tank."},
     camera<&Camera::zoom>},
};

}  // namespace

std::span<const Setting<Settings>> water_look_table() { return kLookSettings; }

}  // namespace sandsweep
