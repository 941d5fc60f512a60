#include "render/water/sheet/maps.hpp"

#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {

void SheetMaps::splat(const Frame& frame) {
  const Physics& physics = frame.scene.physics;
  const Particles& particles = frame.particles;
  const double cell = std::max(physics.spacing / 2, std::max(physics.tank.x, physics.tank.z) / 128);
  for (SplatGrid* grid : {&body_, &drifts_}) grid->reset(physics.tank.x, physics.tank.z, cell);
  const auto per_x = static_cast<float>(1 / physics.tank.x);
  const auto per_z = static_cast<float>(1 / physics.tank.z);
  const double side = std::min(physics.tank.x, physics.tank.z);
  const auto across = static_cast<float>(physics.tank.x / side);
  const auto down = static_cast<float>(physics.tank.z / side);
  const auto volume = static_cast<float>(std::pow(physics.spacing, 3));
  const auto per_area = static_cast<float>(1 / (body_.cell_width() * body_.cell_height()));
  const auto murk = static_cast<float>(frame.hidden_by_unit());
  const auto stream = static_cast<float>(2.5 * physics.spacing);
  const std::span<const int64_t> loads = frame.loads();
  for (size_t i = 0; i < std::min(particles.size(), frame.traces->riders.size()); ++i) {
    // What is in the air is drawn as spray.
    if (particles.y[i] > stream && particles.density[i] < 0.62F * float{kRestDensity}) continue;
    const Traces::Rider& rider = frame.traces->riders[i];
    const float u = particles.x[i] * per_x;
    const float v = particles.z[i] * per_z;
    const float froth = static_cast<float>(rider.froth) / Traces::kFrothTicks;
    body_.add(
        u, v,
        Float4{volume, volume * speed_of(particles, i),
               loads.empty() ? 0 : static_cast<float>(loads[i]) * murk, volume * froth * froth * froth} *
            per_area);
    const auto& [first, second] = rider.origins;
    const Float4 origins{static_cast<float>(first.x), static_cast<float>(first.z),
                         static_cast<float>(second.x), static_cast<float>(second.z)};
    drifts_.add(u, v,
                (Float4{u, v, u, v} - origins / Traces::kSpotSpan) * Float4{across, down, across, down} *
                    (volume * per_area));
  }
  for (SplatGrid* grid : {&body_, &drifts_}) grid->blur(0.8 * physics.spacing);
}

void SheetMaps::note_soaked(const Traces& traces) {
  soaked_.reset(Traces::kSoakedSide, Traces::kSoakedSide, 1);
  std::transform(traces.soaked.begin(), traces.soaked.end(), soaked_.cells().begin(),
                 [](uint8_t wet) { return Float4{static_cast<float>(wet)}; });
  soaked_.blur(1.1);
}

void SheetMaps::find(const Frame& frame) {
  splat(frame);
  note_soaked(*frame.traces);
  const auto spacing = static_cast<float>(frame.scene.physics.spacing);
  const float brisk = brisk_speed(spacing);
  const auto per_width = static_cast<float>(0.5 / body_.cell_width());
  const auto per_height = static_cast<float>(0.5 / body_.cell_height());
  const auto [width, height] = size();
  const size_t count = size().area();
  texels_.resize(3 * count);
  calm_ = true;
  size_t at = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, ++at) {
      const Float4* const own = &body_.cells()[at];
      const float per_depth = 1 / (own->x + 0.02F * spacing);
      const float unrest = std::sqrt(smooth_step(0.03F * brisk, 0.9F * brisk, own->y * per_depth));
      calm_ = calm_ && unrest == 0 && own->z == 0;
      // Calm water would show how unevenly its particles lie.
      const float trust = 0.1F + 0.9F * unrest;
      const float across = (own[x + 1 < width ? 1 : 0].x - own[x > 0 ? -1 : 0].x) * per_width;
      const float down = (own[y + 1 < height ? width : 0].x - own[y > 0 ? -width : 0].x) * per_height;
      const float soaked = soaked_
                               .at((static_cast<float>(x) + 0.5F) / static_cast<float>(width),
                                   (static_cast<float>(y) + 0.5F) / static_cast<float>(height))
                               .x;
      texels_[at] = {own->x, across * trust, down * trust, unrest};
      texels_[count + at] = {own->z, own->w / std::max(own->x, 0.5F * spacing), soaked};
      texels_[2 * count + at] = drifts_.cells()[at] * per_depth;
    }
  }
}

void SheetMaps::upload(int unit) {
  const Size all{size().width, 3 * size().height};
  if (!texture_ || texture_->size() != all) texture_.emplace(api_, all, gl::kRgba16f);
  texture_->bind(unit);
  texture_->upload_to_bound(Rect::of(all), texels_.data());
}

}  // namespace sandsweep::water
