#include "sim/water/surface/mean_surface.hpp"

#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {

void MeanSurface::begin(const Parameters& scene) {
  const Vec3 tank = scene.physics.tank;
  spacing_ = scene.physics.spacing;
  smoothing_ = scene.look.smoothing;
  per_x_ = static_cast<float>(1 / tank.x);
  per_z_ = static_cast<float>(1 / tank.z);
  grid_.reset(tank.x, tank.z, 0.75 * spacing_);
  speeds_.reset(tank.x, tank.z, 2 * spacing_);
}

void MeanSurface::finish(const Particles& particles) {
  for (size_t i = 0; i < particles.size(); ++i) {
    const float speed = speed_of(particles, i);
    if (std::isfinite(speed)) speeds_.add(particles.x[i] * per_x_, particles.z[i] * per_z_, Float4{speed, 1});
  }
  speeds_.blur(2 * spacing_);
  grid_.blur(3.5 * spacing_ * smoothing_);

  const Size size = grid_.size();
  const float brisk = brisk_speed(spacing_);
  const auto area = static_cast<float>(grid_.cell_width() * grid_.cell_height());
  const float strength = smooth_step(0, 0.3F, static_cast<float>(smoothing_));
  Float4* cell = grid_.cells().data();
  for (int z = 0; z < size.height; ++z) {
    for (int x = 0; x < size.width; ++x, ++cell) {
      const Float4 speed = speeds_.at((static_cast<float>(x) + 0.5F) / static_cast<float>(size.width),
                                      (static_cast<float>(z) + 0.5F) / static_cast<float>(size.height));
      const float calm =
          1 - 0.75F * smooth_step(0.1F * brisk, 0.8F * brisk, speed[0] / std::max(speed[1], 1e-6F));
      // A top that stands alone, such as a drop's, covers little and is left as it is.
      const float covered = (*cell)[1] / area;
      *cell = Float4{(*cell)[0] / area / std::max(covered, 1e-6F),
                     strength * calm * smooth_step(0.15F, 0.5F, covered)};
    }
  }
  find_slopes();
}

void MeanSurface::find_slopes() {
  HeapVector<Float4>& cells = grid_.cells();
  const auto width = static_cast<size_t>(grid_.size().width);
  const auto height = static_cast<size_t>(grid_.size().height);
  const auto half_per_width = static_cast<float>(0.5 / grid_.cell_width());
  const auto half_per_height = static_cast<float>(0.5 / grid_.cell_height());
  for (size_t z = 0; z < height; ++z) {
    for (size_t x = 0; x < width; ++x) {
      const size_t i = z * width + x;
      const auto rise = [&](size_t back, size_t on) {
        return cells[i + on][kHeight] - cells[i - back][kHeight];
      };
      cells[i] = {cells[i][kHeight], cells[i][kPull],
                  rise(x > 0 ? 1 : 0, x + 1 < width ? 1 : 0) * half_per_width,
                  rise(z > 0 ? width : 0, z + 1 < height ? width : 0) * half_per_height};
    }
  }
}

}  // namespace sandsweep::water
