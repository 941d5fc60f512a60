#include "render/water/screen_surface.hpp"

#include "embedded/shaders.hpp"
#include "render/water/splat_maps.hpp"
#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {
namespace {

constexpr float kRadius = 0.8F;  // In spacings: wide enough for a layer of spheres to have no holes.

gl::Program filter_program(const gl::Api& api, std::string_view fragment) {
  return {api, embedded::common_rects_vert(), fragment, {"depths"}};
}

}  // namespace

ScreenSurface::Targets::Targets(const gl::Api& api, Size size)
    : depth(api, size, gl::kDepth16),
      depths{gl::Target(api, size, gl::kR32ui), gl::Target(api, size, gl::kR32ui)},
      spheres({&depths[0].texture}, &depth),
      surface(api, size, gl::kRgba32ui) {}

ScreenSurface::ScreenSurface(const gl::Api& api)
    : api_(api),
      spheres_(api, embedded::water_sphere_vert(), embedded::water_sphere_depth_frag(), {}),
      trim_(filter_program(api, embedded::water_trim_frag())),
      smooth_(filter_program(api, embedded::water_smooth_frag())),
      normals_(api, embedded::common_rects_vert(), embedded::water_normals_frag(),
               {"depths", nullptr, nullptr, "levels"}),
      batch_(api) {}

// Particles beside a wall or the floor get a mirror image behind it. Cut to the tank, the water then meets
// them level and shows a flat face there.
void ScreenSurface::list_balls(const Frame& frame) {
  const Physics& physics = frame.scene.physics;
  const auto spacing = static_cast<float>(physics.spacing);
  const std::array sides{static_cast<float>(physics.tank.x), static_cast<float>(physics.tank.y),
                         static_cast<float>(physics.tank.z)};
  HeapVector<SphereBatch::Sphere>& list = batch_.list;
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
  upload(api_, mean_surface_.grid(), kLevelsUnit, mean_surface_texture_);
}

void ScreenSurface::add_passes(const Parameters& scene, const Plan& plan, gl::RectBatch& rects) {
  const double texels =
      std::min(scene.physics.spacing / plan.layer.pixel * plan.small.width / plan.layer.size.width, 64.0);
  passes_.clear();
  const auto add = [&](const gl::Program& program, double job) {
    rects.add(Rect::of(plan.small), plan.small, static_cast<int>(job));
    passes_.push_back({&program, rects.end_pass()});
  };
  const auto smooth = [&](double share) {
    const double stride = std::round(std::max(0.75 * texels * scene.look.smoothing * share, 1.0));
    add(smooth_, 2 * stride);
    add(smooth_, 2 * stride + 1);
  };
  add(trim_, 16 * 0.7 * texels);
  if (plan.quality != Quality::kLow) add(trim_, 16 * 0.36 * texels);
  if (plan.quality == Quality::kHigh) smooth(0.4);
  smooth(1);
  smooth(plan.quality == Quality::kHigh ? 0.2 : 0.3);
  add(normals_, 0);
}

void ScreenSurface::draw(const Frame& frame, const Plan& plan, const SceneValues& values,
                         const gl::RectBatch& rects) {
  if (!small_ || small_->depth.size() != plan.small) small_.emplace(api_, plan.small);
  list_balls(frame);
  find_levels(frame);
  constexpr std::array<GLuint, 4> kAir{0x447A0000};  // The bits of the shaders' kFar.
  small_->spheres.bind();
  api_.ClearBufferuiv(GL_COLOR, 0, kAir.data());
  gl::begin_depth_test(api_);
  values.give_to(spheres_);
  batch_.draw();
  gl::end_depth_test(api_);

  rects.bind();
  api_.ActiveTexture(GL_TEXTURE0);
  for (size_t i = 0; i < passes_.size(); ++i) {
    const Pass& pass = passes_[i];
    const gl::Target& target = pass.program == &normals_ ? small_->surface : small_->depths[(i + 1) % 2];
    api_.BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.name());
    api_.BindTexture(GL_TEXTURE_2D, small_->depths[i % 2].texture.name());
    if (i == 0 || pass.program != passes_[i - 1].program) values.give_to(*pass.program);
    rects.draw(pass.range);
  }
  small_->surface.texture.bind(kSmallUnit);
}

}  // namespace sandsweep::water
