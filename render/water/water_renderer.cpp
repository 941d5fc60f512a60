#include "render/water/water_renderer.hpp"

#include <map>

#include "embedded/shaders.hpp"
#include "render/sand/prize_layer.hpp"
#include "render/water/gpu_cost.hpp"
#include "render/water/legend.hpp"
#include "render/water/mesh_surface.hpp"
#include "render/water/scene_block.hpp"
#include "render/water/screen_surface.hpp"
#include "render/water/splat_maps.hpp"
#include "render/water/waves.hpp"

namespace sandsweep::water {
namespace {

// All that the dry picture depends on, except the prizes.
struct Setup {
  Parameters scene;
  DrawOptions options;
  Rect viewport;
  bool operator==(const Setup&) const = default;
};

// As large as the viewport.
struct Targets {
  Targets(const gl::Api& api, Size size)
      : dry(api, size, gl::kRgba8),
        solids(api, size, gl::kR32ui),
        depth(api, size, gl::kDepth24),
        surface(depth, gl::kRgba16ui),
        wet(depth, gl::kRgba8) {}

  gl::Target dry;
  gl::Target solids;
  gl::Texture depth;
  gl::DeepTarget surface;
  gl::DeepTarget wet;
};

// A program that traces rays. It is built for one number of fixtures, and every build is kept, so that
// neither an undo nor a nozzle that is dragged in and out of the water compiles anything twice.
class RayProgram {
 public:
  explicit RayProgram(std::string_view source) : source_(source) {}

  void prepare(const gl::Api& api, const FixtureCounts& counts, int nozzles,
               std::initializer_list<const char*> samplers) {
    const std::string defines = "\n#define SPHERES " + std::to_string(counts.spheres) + "\n#define BOXES " +
                                std::to_string(counts.boxes) + "\n#define NOZZLES " + std::to_string(nozzles);
    if (!builds_.contains(defines))
      builds_.try_emplace(defines, api, embedded::common_rects_vert(),
                          std::string(source_).insert(source_.find('\n'), defines), samplers);
    current_ = &builds_.at(defines);
  }

  void use() const { current_->use(); }

 private:
  std::string_view source_;
  std::map<std::string, gl::Program> builds_;
  const gl::Program* current_ = nullptr;
};

// The pixels that the tank and its nozzles may cover.
Rect tank_pixels(const SceneBlock& block, const Physics& physics, const Framing& framing) {
  const Vec3 rim{block.rim, block.rim, block.rim};
  Rect pixels = framing.pixels_of(Vec3{0, -block.rim, 0} - rim, physics.tank + rim);
  for (size_t i = 0; i < physics.emitters.size(); ++i) {
    const SceneBlock::Vec4f& mouth = block.nozzles[2 * i];
    const Vec3 centre{mouth[0], mouth[1], mouth[2]};
    const Vec3 reach = Vec3{1, 1, 1} * std::hypot(mouth[3], block.nozzles[2 * i + 1][3]);
    pixels = pixels.joined(framing.pixels_of(centre - reach, centre + reach));
  }
  return pixels.grown({2, 2});
}

// The pixels that the water, its shadow or the spheres of the screen-space surface may cover.
Rect wet_pixels(const Frame& frame, const Framing& framing) {
  if (frame.particles.size() == 0) return {};
  const Physics& physics = frame.scene.physics;
  const auto range = [&](std::span<const float> values, double side) {
    std::array<double, 2> ends{side, 0};
    for (const float value : values)
      ends = {std::min<double>(ends[0], value), std::max<double>(ends[1], value)};
    const double reach = 4 * physics.spacing;
    const double overhang = 1.5 * physics.spacing;
    return std::array{std::max(ends[0] - reach, -overhang), std::min(ends[1] + reach, side + overhang)};
  };
  const std::array x = range(frame.particles.x, physics.tank.x);
  const std::array y = range(frame.particles.y, physics.tank.y);
  const std::array z = range(frame.particles.z, physics.tank.z);
  return framing.pixels_of({x[0], std::min(y[0], 0.0), z[0]}, {x[1], y[1], z[1]})
      .clipped(Rect::of(framing.size));
}

double measure(View view, const Frame& frame, size_t i) {
  const Particles& particles = frame.particles;
  if (view == View::kDensity) return particles.density[i];
  if (view == View::kPressure) return pressure_of(frame.scene.physics, particles.density[i]);
  return length({particles.vx[i], particles.vy[i], particles.vz[i]});
}

bool has_area(const DrawOptions& options) {
  return std::isnormal((options.right - options.left) * (options.bottom - options.top));
}

}  // namespace

class WaterRenderer::Passes {
 public:
  explicit Passes(const gl::Api& api)
      : api_(api),
        lining_(api, kLiningSize, gl::kRgba8),
        openness_(api, kOpennessSize, gl::kRgba8),
        waves_(api, waves_image().size(), gl::kRgba8, waves_image().values().data()),
        maps_(api),
        find_openness_(api, embedded::common_rects_vert(), embedded::water_openness_frag(), {}),
        backdrop_(api, embedded::common_rects_vert(), embedded::water_backdrop_frag(), {}),
        shadow_(api, embedded::common_rects_vert(), embedded::water_shadow_frag(), {"solids", "columns"}),
        copy_(api, embedded::common_rects_vert(), embedded::water_copy_frag(), {"dry"}),
        finish_(api, embedded::common_rects_vert(), embedded::water_finish_frag(), {"dry", "wet", "solids"}),
        block_(api),
        rects_(api) {
    lining_.texture.repeat();
    waves_.repeat();
  }

  void set_prizes(std::span<const Prize> prizes) {
    prizes_.assign(prizes.begin(), prizes.end());
    prizes_stale_ = true;
    setup_.reset();
  }

  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
    Setup setup{frame.scene, options, host.viewport()};
    setup.options.only_changes = false;
    // Until this draw is over, the targets hold no known picture.
    const bool as_before = std::exchange(setup_, std::nullopt) == setup;
    if (setup.viewport.empty() || !has_area(options)) return;

    const Framing framing(frame.scene, options, {setup.viewport.width(), setup.viewport.height()});
    const bool ripples_move = options.view == View::kShaded && !maps_.calm() && frame.tick != tick_;
    const bool unchanged = as_before && frame.revision == revision_ && !ripples_move;
    if (!as_before) prepare(frame.scene, framing.size);
    if (!unchanged && options.view == View::kShaded)
      maps_.update(frame.particles, frame.scene.physics, framing);
    const SceneBlock block = block_for(frame, options, framing);
    gl::set_block(block_, block);
    if (!unchanged) {
      if (!as_before) draw_dry(tank_pixels(block, frame.scene.physics, framing), framing.size);
      wet_ = wet_pixels(frame, framing);
      if (wet_.empty()) wet_ = {};
      options.view == View::kShaded ? draw_water(frame, framing) : draw_particles(frame, options.view);
    }
    if (!unchanged || !options.only_changes || !options.backdrop) finish(options, framing.size, host);
    setup_ = std::move(setup);
    revision_ = frame.revision;
    tick_ = frame.tick;
  }

 private:
  [[nodiscard]] SceneBlock block_for(const Frame& frame, const DrawOptions& options,
                                     const Framing& framing) const {
    SceneBlock block = scene_block(frame.scene, options, framing, frame.tick);
    block.to_thickness = maps_.to_thickness();
    // A little sharper than the mipmaps' own choice. The lining holds eight tiles.
    const auto detail = [](int texels, double metres) {
      return static_cast<float>(std::log2(0.8 * texels / metres));
    };
    block.detail = {detail(kLiningSize.width, 8 * frame.scene.look.tile_size),
                    detail(prize_layer_->texture().size().width, frame.scene.physics.tank.x)};
    return block;
  }

  void prepare(const Parameters& scene, Size viewport) {
    if (!targets_ || targets_->depth.size() != viewport) targets_.emplace(api_, viewport);
    const FixtureCounts counts = count_fixtures(scene.physics);
    solid_depth_.prepare(api_, counts, counts.nozzles, {});
    dry_.prepare(api_, counts, counts.nozzles, {"lining", "prizes", "openness", "solids"});
    shade_.prepare(api_, counts, counts.low_nozzles,
                   {"lining", "prizes", "openness", "solids", "surfaces", "thickness", "columns", "waves"});
    if (lined_with_ != scene.look.lining) {
      const gl::Program program(api_, embedded::common_rects_vert(), embedded::water_lining_frag(), {});
      lining_.framebuffer.bind();
      rects_.cover(Rect::of(kLiningSize), kLiningSize, static_cast<int>(scene.look.lining));
      lining_.texture.make_mipmaps();
      lined_with_ = scene.look.lining;
    }
    const Size canvas = canvas_of(scene.physics.tank);
    if (!prize_layer_ || canvas != canvas_) {
      prize_layer_.emplace(api_, canvas);
      canvas_ = canvas;
      prizes_stale_ = true;
    }
    if (prizes_stale_) prize_layer_->set(prizes_);
    prizes_stale_ = false;
  }

  void bind_solids() const {
    lining_.texture.bind(0);
    prize_layer_->texture().bind(1);
    openness_.texture.bind(2);
    targets_->solids.texture.bind(3);
  }

  void draw_dry(const Rect& tank, Size viewport) {
    openness_.framebuffer.bind();
    find_openness_.use();
    rects_.cover(Rect::of(kOpennessSize), kOpennessSize);

    targets_->solids.framebuffer.bind();
    constexpr GLuint kFarAndEmpty[4]{0xFFFFFC00};
    api_.ClearBufferuiv(GL_COLOR, 0, kFarAndEmpty);
    solid_depth_.use();
    rects_.cover(tank, viewport);

    targets_->dry.framebuffer.bind();
    backdrop_.use();
    rects_.cover(Rect::of(viewport), viewport);
    bind_solids();
    dry_.use();
    gl::blend_over(api_);
    rects_.cover(tank, viewport);
    api_.Disable(GL_BLEND);
  }

  void draw_water(const Frame& frame, const Framing& framing) {
    if (wet_.empty()) return targets_->wet.begin();
    if (frame.scene.look.surface == Surface::kMesh) {
      if (!mesh_) mesh_.emplace(api_);
      mesh_->draw(frame, framing, targets_->surface);
    } else {
      if (!screen_) screen_.emplace(api_);
      screen_->draw(frame, framing, wet_, targets_->surface);
    }

    // At the far depth, the depth test alone picks the wet or the dry pixels, before either shader runs.
    targets_->wet.begin_over_depths();
    api_.Enable(GL_DEPTH_TEST);
    api_.DepthMask(GL_FALSE);
    api_.set_depth_range(1, 1);
    targets_->solids.texture.bind(0);
    maps_.columns().bind(1);
    shadow_.use();
    api_.DepthFunc(GL_LEQUAL);
    rects_.cover(wet_, framing.size);

    bind_solids();
    targets_->surface.texture.bind(4);
    maps_.thickness().bind(5);
    maps_.columns().bind(6);
    waves_.bind(7);
    shade_.use();
    api_.DepthFunc(GL_GREATER);
    rects_.cover(wet_, framing.size);
    api_.Disable(GL_DEPTH_TEST);
  }

  void draw_particles(const Frame& frame, View view) {
    if (!particles_) particles_.emplace(api_);
    const Legend legend = legend_of(view, frame.scene.physics);
    const Particles& particles = frame.particles;
    const auto radius = static_cast<float>(0.5 * frame.scene.physics.spacing);
    particles_->spheres.list.clear();
    for (size_t i = 0; i < particles.size(); ++i) {
      const Colour colour = ramp((measure(view, frame, i) - legend.least) / (legend.most - legend.least));
      particles_->spheres.list.push_back(
          {{particles.x[i], particles.y[i], particles.z[i]}, radius, {colour.r, colour.g, colour.b, 255}});
    }
    targets_->wet.begin();
    targets_->solids.texture.bind(0);
    particles_->program.use();
    particles_->spheres.draw();
  }

  void finish(const DrawOptions& options, Size viewport, const gl::HostState& host) {
    host.bind_target();
    if (!options.backdrop) gl::blend_over(api_);
    targets_->dry.texture.bind(0);
    targets_->wet.texture.bind(1);
    targets_->solids.texture.bind(2);
    finish_.use();
    rects_.cover(wet_, viewport);
    copy_.use();
    for (const Rect& margin :
         {Rect{0, 0, viewport.width, wet_.top}, Rect{0, wet_.top, wet_.left, wet_.bottom},
          Rect{wet_.right, wet_.top, viewport.width, wet_.bottom},
          Rect{0, wet_.bottom, viewport.width, viewport.height}})
      rects_.add(margin, viewport);
    rects_.upload();
    rects_.draw(rects_.end_pass());
  }

  struct ParticleView {
    explicit ParticleView(const gl::Api& api)
        : program(api, embedded::water_sphere_vert(), embedded::water_sphere_colour_frag(), {"solids"}),
          spheres(api) {}

    gl::Program program;
    SphereBatch spheres;
  };

  const gl::Api& api_;
  std::optional<Setup> setup_;
  uint64_t revision_ = 0;
  int64_t tick_ = 0;
  Rect wet_;

  std::vector<Prize> prizes_;
  bool prizes_stale_ = true;
  Size canvas_;
  std::optional<sand::PrizeLayer> prize_layer_;
  std::optional<Lining> lined_with_;
  gl::Target lining_;
  gl::Target openness_;
  gl::Texture waves_;
  SplatMaps maps_;
  std::optional<Targets> targets_;

  std::optional<MeshSurface> mesh_;
  std::optional<ScreenSurface> screen_;
  std::optional<ParticleView> particles_;
  RayProgram solid_depth_{embedded::water_solid_depth_frag()};
  RayProgram dry_{embedded::water_dry_frag()};
  RayProgram shade_{embedded::water_shade_frag()};
  gl::Program find_openness_;
  gl::Program backdrop_;
  gl::Program shadow_;
  gl::Program copy_;
  gl::Program finish_;
  gl::Buffer block_;
  gl::RectBatch rects_;
};

WaterRenderer::WaterRenderer(const gl::Api& api) : passes_(std::make_unique<Passes>(api)) {}
WaterRenderer::~WaterRenderer() = default;

void WaterRenderer::set_prizes(std::span<const Prize> prizes) { passes_->set_prizes(prizes); }

void WaterRenderer::draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
  passes_->draw(frame, options, host);
}

}  // namespace sandsweep::water
