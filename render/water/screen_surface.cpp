#include "render/water/screen_surface.hpp"

#include "embedded/shaders.hpp"
#include "render/water/splat_maps.hpp"
#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {
namespace {

constexpr double kTexelsPerParticle = 8;

constexpr float kRadius = 0.8F;  // In spacings: wide enough for a layer of spheres to have no holes.

}  // namespace

ScreenSurface::Targets::Targets(const gl::Api& api, Size size)
    : depth(api, size, gl::kDepth24),
      depths{gl::DeepTarget(depth, gl::kR32ui), gl::DeepTarget(depth, gl::kR32ui)},
      surface(depth, gl::kRgba16ui) {}

ScreenSurface::ScreenSurface(const gl::Api& api)
    : api_(api),
      spheres_(api, embedded::water_sphere_vert(), embedded::water_sphere_depth_frag(), {}),
      trim_(api, embedded::common_rects_vert(), embedded::water_trim_frag(), {"depths"}),
      smooth_(api, embedded::common_rects_vert(), embedded::water_smooth_frag(), {"depths"}),
      normals_(api, embedded::common_rects_vert(), embedded::water_normals_frag(), {"depths", "levels"}),
      enlarge_(api, embedded::common_rects_vert(), embedded::water_enlarge_frag(), {"small"}),
      batch_(api),
      rects_(api) {}

Size ScreenSurface::small_size(const Physics& physics, const Framing& framing) {
  const double share = std::clamp(kTexelsPerParticle * framing.pixel / physics.spacing, 0.25, 0.6);
  return {static_cast<int>(std::ceil(framing.size.width * share)),
          static_cast<int>(std::ceil(framing.size.height * share))};
}

// Particles beside a wall or the floor get a mirror image behind it. Cut to the tank, the water then meets
// them level and shows a flat face there.
void ScreenSurface::list_balls(const Frame& frame) {
  const Physics& physics = frame.scene.physics;
  const auto spacing = static_cast<float>(physics.spacing);
  const std::array sides{static_cast<float>(physics.tank.x), static_cast<float>(physics.tank.y),
                         static_cast<float>(physics.tank.z)};
  std::vector<SphereBatch::Sphere>& list = batch_.list;
  list.clear();
  const float brisk = brisk_speed(physics.spacing);
  const Particles& particles = frame.particles;
  for (size_t i = 0; i < particles.size(); ++i) {
    const Float4 centre{particles.x[i], particles.y[i], particles.z[i]};
    const auto add = [&](Float4 at, float radius) { list.push_back({{at.x, at.y, at.z}, radius * spacing}); };
    const Streak streak(particles, i, spacing, brisk);
    const float radius = kRadius - 0.2F * streak.strength;
    if (streak.strength > 0) {
      add(centre - streak.reach, radius);
      add(centre + streak.reach, radius);
    }
    const size_t first = list.size();
    add(centre, radius);
    for (const size_t axis : {0U, 2U, 1U}) {
      const float at = list[first].centre[axis];
      const float wall = axis == 1 || at < sides[axis] / 2 ? 0 : sides[axis];
      const size_t end = list.size();
      if (std::abs(at - wall) > spacing || (axis == 1 && end == first + 1)) continue;
      for (size_t original = first; original < end; ++original) {
        list.push_back(list[original]);
        list.back().centre[axis] = 2 * wall - at;
      }
    }
  }
}

// From the highest particle of each column, unless the column has air in it.
void ScreenSurface::find_levels(const Frame& frame) {
  const Physics& physics = frame.scene.physics;
  const Particles& particles = frame.particles;
  const auto count = [&](double side) {
    return std::clamp(std::round(side / (1.2 * physics.spacing)), 1.0, 512.0);
  };
  const double columns = count(physics.tank.x);
  const double rows = count(physics.tank.z);
  // Each holds that particle's position, and the number of particles.
  tops_.assign(static_cast<size_t>(columns * rows), Float4{});
  const auto index = [](double share, double cells) {
    return std::floor(std::min(std::max(0.0, share * cells), cells - 1));
  };
  for (size_t i = 0; i < particles.size(); ++i) {
    Float4& top = tops_[static_cast<size_t>(index(particles.z[i] / physics.tank.z, rows) * columns +
                                            index(particles.x[i] / physics.tank.x, columns))];
    if (particles.y[i] > top.y) top = Float4{particles.x[i], particles.y[i], particles.z[i], top.w};
    top.w += 1;
  }

  const auto spacing = static_cast<float>(physics.spacing);
  const auto area = static_cast<float>(physics.tank.x * physics.tank.z / (columns * rows));
  mean_surface_.begin(frame.scene);
  for (const Float4& top : tops_) {
    const float filled = top.w * spacing * spacing * spacing / area;
    if (top.w > 0 && top.y < 1.6F * filled + spacing)
      mean_surface_.add(top.x, top.y + 0.4F * spacing, top.z, area);
  }
  mean_surface_.finish(particles);
  upload(api_, mean_surface_.grid(), mean_surface_texture_);
}

void ScreenSurface::draw(const Frame& frame, const Framing& framing, const Rect& wet,
                         const gl::DeepTarget& surface) {
  const Size size = small_size(frame.scene.physics, framing);
  if (!small_ || small_->depth.size() != size) small_.emplace(api_, size);
  list_balls(frame);
  find_levels(frame);
  small_->depths[0].begin();
  spheres_.use();
  batch_.draw();

  const double texels = frame.scene.physics.spacing / framing.pixel * size.width / framing.size.width;
  const double widest = 0.75 * texels * frame.scene.look.smoothing;
  const auto filter = [&](const gl::Program& program, size_t from, int job) {
    small_->depths[1 - from].begin_over_depths();
    small_->depths[from].texture.bind(0);
    program.use();
    rects_.cover(wet, framing.size, job);
  };
  filter(trim_, 0, static_cast<int>(16 * 0.7 * std::min(texels, 64.0)));
  filter(trim_, 1, static_cast<int>(16 * 0.36 * std::min(texels, 64.0)));
  for (const double share : {0.4, 1.0, 0.2}) {
    const int stride = static_cast<int>(std::lround(std::clamp(widest * share, 1.0, 64.0)));
    filter(smooth_, 0, 2 * stride);
    filter(smooth_, 1, 2 * stride + 1);
  }
  small_->surface.begin_over_depths();
  small_->depths[0].texture.bind(0);
  mean_surface_texture_->bind(1);
  normals_.use();
  rects_.cover(wet, framing.size);

  surface.begin();
  small_->surface.texture.bind(0);

  enlarge_.use();
  // This marks the wet pixels in the depth buffer.
  api_.Enable(GL_DEPTH_TEST);
  rects_.cover(wet, framing.size);
  api_.Disable(GL_DEPTH_TEST);
}

}  // namespace sandsweep::water
