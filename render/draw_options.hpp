#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "render/host_texture.hpp"
#include "sim/water/look.hpp"

namespace sandsweep {

// Each medium offers some of these.
enum class View : uint8_t {
  kShaded,
  kThickness,
  kVelocity,
  kFalseColour,
  kContours,
  kDensity,
  kPressure,
  kSpeed
};
inline constexpr std::array kViewNames{"shaded",   "thickness", "velocity", "false-colour",
                                       "contours", "density",   "pressure", "speed"};

// How much the picture may cost. It never changes the simulation.
enum class Quality : uint8_t { kLow, kMedium, kHigh };
inline constexpr std::array kQualityNames{"low", "medium", "high"};
inline constexpr float kLeastRenderScale = 0.25F;
inline constexpr int kLargestPictureSide = 4096;  // Of one that is kept for a host.

struct DrawOptions {
  // The part of the picture that fills the viewport, from 0 to 1. Swap top and bottom to draw upside down.
  float left = 0;
  float top = 0;
  float right = 1;
  float bottom = 1;
  View view = View::kShaded;
  bool backdrop = true;
  bool prizes = true;
  float sand_opacity = 1;
  // A promise that the viewport still holds this player's last picture, with nothing drawn over it. Then only
  // the sand that changed is drawn. Everything is, if the look, prizes, viewport or other options differ from
  // last time, or the backdrop is hidden.
  bool only_changes = false;
  std::optional<water::Camera> camera;  // Replaces a water preset's own.
  Quality quality = Quality::kMedium;
  // The picture is shaded with this share of the viewport's pixels each way, and then enlarged. At most 1.
  float render_scale = 1;
  // With `only_changes`: the viewport will keep this picture, but does not hold the last.
  bool fresh_target = false;
  PrizeTextures prize_textures{};
  bool textures_changed = false;  // What the host's textures hold, since the last draw.

  // Without what says only how much must be drawn.
  [[nodiscard]] DrawOptions of_picture() const {
    DrawOptions picture = *this;
    picture.only_changes = picture.fresh_target = picture.textures_changed = false;
    return picture;
  }
  [[nodiscard]] bool prizes_changed() const { return textures_changed && any_named(prize_textures); }
  bool operator==(const DrawOptions&) const = default;
};

// What a medium's renderer is asked for. An empty size is not yet known.
struct PictureRequest {
  DrawOptions options;
  Size size;
};

}  // namespace sandsweep
