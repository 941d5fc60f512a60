// The call of sandsweep.h that only water has.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/water/format.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

sandsweep_result sandsweep_set_camera(sandsweep_player* player, int32_t orbit, double yaw, double pitch,
                                      double zoom) {
  return with(player, [&](Player& dig) {
    static_cast<void>(dig.liquid());  // It refuses another medium.
    require(all_finite(yaw, pitch, zoom), "the camera's angles and zoom must be finite");
    Settings settings = dig.settings();
    const auto within = [&](const char* key, double value) {
      const SettingInfo& row = *find_setting(settings, key);
      return std::clamp(value, row.least, row.most);
    };
    water_of(settings).look.camera = {
        .viewpoint = orbit != 0 ? water::Viewpoint::kOrbit : water::Viewpoint::kTop,
        .yaw = std::remainder(yaw, 360),
        .pitch = within("camera.pitch", pitch),
        .zoom = within("camera.zoom", zoom)};
    if (settings != dig.settings()) dig.set_settings(settings);
  });
}
