#include "presets/format/water_tables.hpp"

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
constexpr SettingOption kViewpoints[] = {{"top", "Top"}, {"orbit", "Orbit"}};

constexpr Setting<Settings> kSettings[] = {
    {{"look.surface", "Surface", "", 0, 0,
      "Marching cubes build a mesh on the CPU. The screen-space surface is all on the GPU.", kSurfaces},
     look<&Look::surface>},
    {{"look.colour", "Water", "", 0, 0, "The colour that deep water takes on."}, look<&Look::colour>},

    {{"camera.view", "View", "", 0, 0, "Where the game sees the tank from.", kViewpoints},
     camera<&Camera::viewpoint>},
    {{"camera.yaw", "Yaw", "°", -180, 180, "How far round the tank the orbit camera stands."},
     camera<&Camera::yaw>},
    {{"camera.pitch", "Pitch", "°", 0, 89, "How high the orbit camera stands."}, camera<&Camera::pitch>},
    {{"camera.zoom", "Zoom", "", 0.5, 4, "At 1 the orbit camera shows the whole tank."},
     camera<&Camera::zoom>},
};

}  // namespace

std::span<const Setting<Settings>> water_look_table() { return kSettings; }

}  // namespace sandsweep
