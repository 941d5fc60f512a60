#include "render/water/splat_maps.hpp"

#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {

void SplatMaps::update(const Frame& frame, const Framing& framing) {
  update_thickness(frame, framing);
  update_columns(frame.particles, frame.scene.physics);
}

// It spans the tank and not the viewport, so that it is the same through any window.
void SplatMaps::update_thickness(const Frame& frame, const Framing& framing) {
  const Particles& particles = frame.particles;
  const Physics& physics = frame.scene.physics;
  ImagePoint low = framing.aside_of({});
  ImagePoint high = low;
  for_each_corner({}, physics.tank, [&](Vec3 corner) {
    const ImagePoint aside = framing.aside_of(corner);
    low = {std::min(low.x, aside.x), std::min(low.y, aside.y)};
    high = {std::max(high.x, aside.x), std::max(high.y, aside.y)};
  });
  const ImagePoint size{high.x - low.x, high.y - low.y};
  to_thickness_ = {static_cast<float>(framing.extent.x / size.x / framing.size.width),
                   static_cast<float>(framing.extent.y / size.y / framing.size.height),
                   static_cast<float>((framing.corner.x - low.x) / size.x),
                   static_cast<float>((framing.corner.y - low.y) / size.y)};

  const double spacing = physics.spacing / framing.scale;
  grid_.reset(size.x, size.y, spacing / 2.5);
  const double amount = std::pow(physics.spacing, 3) / (grid_.cell_width() * grid_.cell_height());
  const std::span<const int64_t> loads = frame.loads();
  const auto murk = static_cast<float>(frame.hidden_by_unit() / std::pow(physics.spacing, 3));
  for (size_t i = 0; i < particles.size(); ++i) {
    const Vec3 point{particles.x[i], particles.y[i], particles.z[i]};
    const ImagePoint aside = framing.aside_of(point);
    const double depth = framing.projection.perspective ? framing.depth_of(point) : 1;
    if (!std::isfinite(aside.x)) continue;
    grid_.add(static_cast<float>((aside.x - low.x) / size.x), static_cast<float>((aside.y - low.y) / size.y),
              Float4{1, loads.empty() ? 0 : static_cast<float>(loads[i]) * murk} *
                  static_cast<float>(amount / (depth * depth)));
  }
  grid_.blur(0.5 * spacing);
  upload(api_, grid_, kThicknessUnit, thickness_);
}

void SplatMaps::update_columns(const Particles& particles, const Physics& physics) {
  grid_.reset(physics.tank.x, physics.tank.z, physics.spacing / 2);
  const float per_x = static_cast<float>(1 / physics.tank.x);
  const float per_z = static_cast<float>(1 / physics.tank.z);
  for (size_t i = 0; i < particles.size(); ++i) {
    const float speed = speed_of(particles, i);
    if (std::isfinite(speed))
      grid_.add(particles.x[i] * per_x, particles.z[i] * per_z,
                Float4{1, speed, particles.vx[i], particles.vz[i]});
  }
  grid_.blur(physics.spacing);

  const float depth =
      static_cast<float>(std::pow(physics.spacing, 3) / (grid_.cell_width() * grid_.cell_height()));
  const float brisk = brisk_speed(physics.spacing);
  calm_ = true;
  for (Float4& cell : grid_.cells()) {
    const Float4 mean = cell / (cell.x + 0.02F);
    const float unrest = std::sqrt(smooth_step(0.03F * brisk, 0.7F * brisk, mean.y));
    calm_ = calm_ && unrest == 0;
    cell = Float4{cell.x * depth, unrest, mean.z, mean.w};
  }
  upload(api_, grid_, kColumnsUnit, columns_);
}

void upload(const gl::Api& api, SplatGrid& grid, Unit unit, std::optional<gl::Texture>& texture) {
  if (!texture || texture->size() != grid.size()) texture.emplace(api, grid.size(), gl::kRgba16f);
  texture->bind(unit);
  texture->upload_to_bound(Rect::of(grid.size()), grid.cells().data());
}

}  // namespace sandsweep::water
