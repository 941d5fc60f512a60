#pragma once

#include <optional>

#include "render/gl/texture.hpp"
#include "render/water/frame.hpp"
#include "render/water/framing.hpp"
#include "render/water/units.hpp"
#include "sim/water/surface/splat_grid.hpp"

namespace sandsweep::water {

// Makes or resizes the texture if need be, and leaves it bound to `unit`.
void upload(const gl::Api& api, SplatGrid& grid, Unit unit, std::optional<gl::Texture>& texture);

// Two small, smooth pictures of where the water is. Core ES 3.0 cannot add floats up in a target, so the CPU
// does, which also spares the GPU a great deal of overdraw.
class SplatMaps {
 public:
  explicit SplatMaps(const gl::Api& api) : api_(api) {}

  // Leaves both bound to their units. The thickness is the metres of water along each of the camera's rays,
  // and then its silt, in which 1 hides a prize. The columns are seen from above: the water's depth, its
  // unrest from 0 to 1, and its flow along x and z.
  void update(const Frame& frame, const Framing& framing);

  // The scale and the offset from a texel of the framing's target to a place in the thickness.
  [[nodiscard]] const std::array<float, 4>& to_thickness() const { return to_thickness_; }
  [[nodiscard]] const SplatGrid& columns() const { return grid_; }
  // No column has any unrest.
  [[nodiscard]] bool calm() const { return calm_; }

 private:
  void update_thickness(const Frame& frame, const Framing& framing);
  void update_columns(const Particles& particles, const Physics& physics);

  const gl::Api& api_;
  SplatGrid grid_;
  std::optional<gl::Texture> thickness_;
  std::optional<gl::Texture> columns_;
  std::array<float, 4> to_thickness_{};
  bool calm_ = true;
};

}  // namespace sandsweep::water
