#include "render/water/water_renderer.hpp"

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"
#include "render/water/dry_tank.hpp"
#include "render/water/layer.hpp"
#include "render/water/mesh_surface.hpp"
#include "render/water/outlines.hpp"
#include "render/water/particle_view.hpp"
#include "render/water/screen_surface.hpp"
#include "render/water/sheet/sheet.hpp"
#include "render/water/splat_maps.hpp"
#include "render/water/waves.hpp"

namespace sandsweep::water {
namespace {

// All that the dry picture depends on, except the prizes.
struct Setup {
  Parameters scene;
  DrawOptions options;
  Size viewport;
};

// The programs of a frame. Their samplers follow units.hpp.
struct FramePrograms {
  FramePrograms(const gl::Api& api, const Setup& setup)
      : copy(gl::Program(api, embedded::water_cover_vert(), embedded::water_copy_frag(), {nullptr, "dry"})) {
    const auto flag = [](const char* name, bool set) {
      return set ? std::string("#define ") + name + "\n" : "";
    };
    const DrawOptions& options = setup.options;
    const bool tinting = tints(setup.scene, options);
    const auto finishing = [&](bool plain) {
      return gl::Program(api, embedded::water_cover_vert(),
                         tinting ? embedded::water_tint_frag() : embedded::water_finish_frag(),
                         {"solids", "dry", "layer", "lights"},
                         flag("PLAIN_EDGES", plain) + flag("NO_BACKDROP", !options.backdrop));
    };
    if (options.quality != Quality::kLow) smooth_finish = finishing(false);
    if (options.quality == Quality::kLow || smooths_outlines_only(setup.scene, options))
      plain_finish = finishing(true);
    if (options.view != View::kShaded) return;
    const bool mesh = setup.scene.look.surface != Surface::kScreen;
    shade.emplace(gl::Program(
        api, mesh ? embedded::water_mesh_vert() : embedded::water_cover_vert(), embedded::water_shade_frag(),
        {"solids", "columns", "thickness", "waves", "openness", "lining", "prizes", "small"},
        flag("SCREEN_SPACE", !mesh) + flag("FROM_TOP", from_top(setup.scene, options)) +
            flag("TINTING", tinting) + flag("NO_BACKDROP", !options.backdrop) +
            flag("FINE_FIXTURES", options.quality == Quality::kHigh) +
            flag("FLOOR_ONLY", tints_floor_only(setup.scene, options)) +
            count_wet_fixtures(setup.scene).defines(api.few_programs)));
    if (mesh && options.backdrop)
      shadow.emplace(gl::Program(api, embedded::water_cover_vert(), embedded::water_shadow_frag(),
                                 {"solids", "columns"}, flag("TINTING", tinting)));
  }

  std::optional<gl::Program> copy;
  std::optional<gl::Program> plain_finish;
  std::optional<gl::Program> smooth_finish;
  std::optional<gl::Program> shade;
  std::optional<gl::Program> shadow;
};

// The pixels that the water or its shadow may cover.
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

// The texels of the layer that reach these pixels.
Rect texels_under(const Rect& pixels, const Plan& plan) {
  const Rect& area = plan.area;
  const Size size = plan.layer.size;
  const auto across = [&](int x) { return (x - area.left) * size.width / area.width(); };
  const auto upward = [&](int y) { return (y - area.top) * size.height / area.height(); };
  return Rect{across(pixels.left), upward(pixels.top), across(pixels.right), upward(pixels.bottom)}
      .grown({2, 2})
      .clipped(Rect::of(size));
}

bool has_area(const DrawOptions& options, Size viewport) {
  return !Rect::of(viewport).empty() &&
         std::isnormal((options.right - options.left) * (options.bottom - options.top));
}

template <typename Part>
void hold_if(bool wanted, std::optional<Part>& part, const gl::Api& api) {
  if (!wanted) return part.reset();
  if (!part) part.emplace(api);
}

}  // namespace

class WaterRenderer::Passes : public OnHeap {
 public:
  explicit Passes(const gl::Api& api) : api_(api), dry_(api), maps_(api), rects_(api) {}

  void set_prizes(std::span<const Prize> prizes) {
    dry_.set_prizes(prizes);
    setup_.reset();
  }

  void set_floor(const gl::Texture& floor) {
    if (dry_.set_floor(floor)) setup_.reset();
    floor_changed_ = true;
  }

  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport) {
    set_up(scene, options, viewport);
    if (step_ == Step::kDone || (step_ == Step::kDryTank && !has_area(options, viewport))) return true;
    take_step();
    return false;
  }

  [[nodiscard]] bool moves_with_time() const {
    return sheet_ ? sheet_->moves_with_time() : !particles_ && !maps_.calm();
  }

  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
    const Rect viewport = host.viewport();
    const Size size = viewport.size();
    // Until this draw is over, the host holds no known picture.
    const bool same_place = std::exchange(shown_in_, {}) == viewport && !options.fresh_target;
    if (!has_area(options, size)) return;
    set_up(frame.scene, options, size);
    const bool prizes_laid = step_ > Step::kPrizes;
    while (step_ != Step::kDone) take_step();
    const bool repainted = (std::exchange(floor_changed_, false) || options.prizes_changed()) && prizes_laid;
    if (repainted) {
      layer_revision_.reset();
      dry_.repaint(*plan_, values_for(plan_->dry), rects_);
    }
    if (sheet_) {
      if (sheet_->shade(frame, nullptr) || repainted || !same_place || !options.only_changes ||
          !options.backdrop)
        sheet_->show(dry_.picture(), nullptr, host);
      shown_in_ = viewport;
      return;
    }

    const bool ripples_move = moves_with_time() && frame.tick != tick_;
    const bool unchanged = std::exchange(layer_revision_, std::nullopt) == frame.revision && !ripples_move;
    if (!unchanged || !same_place || !options.only_changes || !options.backdrop) {
      if (!unchanged) survey(frame);
      const Ranges ranges = lay_rects(frame.scene);
      if (!unchanged && !wet_.empty()) draw_layer(frame, ranges);
      finish(ranges, host);
    }
    shown_in_ = viewport;
    layer_revision_ = frame.revision;
    tick_ = frame.tick;
  }

 private:
  enum class Step : uint8_t { kPrograms, kWaves, kLining, kPrizes, kDryTank, kDone };

  struct Ranges {
    gl::RectBatch::Range layer;
    gl::RectBatch::Range plain;
    gl::RectBatch::Range smooth;
    gl::RectBatch::Range margins;
  };

  void set_up(const Parameters& scene, DrawOptions options, Size viewport) {
    options = options.of_picture();
    // In this order, the comparisons also turn NaN into 1.
    options.render_scale = std::max(std::min(1.0F, options.render_scale), kLeastRenderScale);
    if (setup_ && asked_ == scene && setup_->options == options && setup_->viewport == viewport) return;
    asked_ = scene;
    setup_ = Setup{scene, options, viewport};
    // The sheet draws its nozzles over the water.
    if (is_sheet(scene, options)) setup_->scene.look.show_nozzles = false;
    step_ = Step::kPrograms;
    layer_revision_.reset();
  }

  void take_step() {
    const auto& [scene, options, viewport] = *setup_;
    if (step_ == Step::kPrograms) {
      const bool shaded = options.view == View::kShaded;
      hold_if(is_sheet(scene, options), sheet_, api_);
      dry_.hold_programs(scene);
      programs_ = sheet_ ? std::nullopt : std::optional(FramePrograms(api_, *setup_));
      hold_if(shaded && !sheet_ && scene.look.surface != Surface::kScreen, mesh_, api_);
      hold_if(shaded && !sheet_ && scene.look.surface == Surface::kScreen, screen_, api_);
      hold_if(!shaded, particles_, api_);
    }
    if (step_ == Step::kWaves && !waves_) waves_ = waves_texture(api_);
    if (step_ == Step::kLining) dry_.line(scene.look.lining, rects_);
    if (step_ == Step::kPrizes) dry_.lay_prizes(scene, options);
    if (step_ == Step::kDryTank) {
      plan_.emplace(scene, options, viewport);
      const bool deep = !screen_;
      if (sheet_) {
        layer_.reset();
        sheet_->set_up(scene, options, viewport, Sheet::Fixtures::kInThePicture);
      } else if (!layer_ || !layer_->fits(*plan_, deep)) {
        layer_.emplace(api_, *plan_, deep);
      }
      values_ = values_for(plan_->layer);
      dry_.draw(*plan_, values_, values_for(plan_->dry), rects_);
      values_.counts = count_wet_fixtures(scene).values();
    }
    step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  }

  [[nodiscard]] SceneValues values_for(const Framing& framing) const {
    SceneValues values = scene_values(setup_->scene, setup_->options, framing);
    plan_->describe(values);
    dry_.describe(values);
    return values;
  }

  [[nodiscard]] bool outlines_only() const { return smooths_outlines_only(setup_->scene, setup_->options); }

  void survey(const Frame& frame) {
    // From the top, water soon spreads everywhere, and tinting a dry pixel costs little more than copying it.
    wet_ = plan_->tinting ? plan_->area : wet_pixels(frame, plan_->view).clipped(plan_->area);
    if (wet_.empty() || frame.particles.size() == 0) wet_ = {};
    if (particles_) return;
    maps_.update(frame, plan_->layer);
    if (outlines_only()) outlines_.find(maps_.columns(), frame.scene.physics.spacing, plan_->view, wet_);
  }

  Ranges lay_rects(const Parameters& scene) {
    const Size size = plan_->view.size;
    rects_.clear();
    Ranges ranges;
    if (!wet_.empty()) {
      if (screen_) screen_->add_passes(scene, *plan_, rects_);
      rects_.add(texels_under(wet_, *plan_), plan_->layer.size);
      ranges.layer = rects_.end_pass();
      for (const bool smooth : {false, true}) {
        if (outlines_only()) {
          for (const Rect& rect : outlines_.rects(smooth)) rects_.add(rect, size);
        } else if (smooth == programs_->smooth_finish.has_value()) {
          rects_.add(wet_, size);
        }
        (smooth ? ranges.smooth : ranges.plain) = rects_.end_pass();
      }
    }
    for (const Rect& margin : {Rect{0, 0, size.width, wet_.top}, Rect{0, wet_.top, wet_.left, wet_.bottom},
                               Rect{wet_.right, wet_.top, size.width, wet_.bottom},
                               Rect{0, wet_.bottom, size.width, size.height}}) {
      if (!margin.empty()) rects_.add(margin, size);
    }
    ranges.margins = rects_.end_pass();
    rects_.upload();
    return ranges;
  }

  // Leaves the rectangles bound.
  void draw_layer(const Frame& frame, const Ranges& ranges) {
    if (particles_) {
      dry_.solids().bind(kSolidsUnit);
      layer_->begin();
      particles_->draw(frame, setup_->options.view, values_);
      layer_->end();
      return rects_.bind();
    }
    const auto lap = [&](int64_t ticks) {
      return static_cast<float>(frame.tick % ticks) / static_cast<float>(ticks);
    };
    values_.to_thickness = maps_.to_thickness();
    // Only the shading needs the time, so the other passes' uniforms stay as they are.
    SceneValues timed = values_;
    timed.drift = {lap(310), lap(470)};
    if (screen_) screen_->draw(frame, *plan_, values_, rects_);
    waves_->bind(kWavesUnit);
    dry_.bind_for_shading(tints_floor_only(frame.scene, setup_->options));
    layer_->begin();
    timed.give_to(*programs_->shade);
    if (mesh_) {
      mesh_->draw(frame, plan_->layer);
      rects_.bind();
    }
    // The depth test keeps the shadow off the mesh.
    if (programs_->shadow) values_.give_to(*programs_->shadow);
    if (screen_ || programs_->shadow) rects_.draw(ranges.layer);
    layer_->end();
  }

  void finish(const Ranges& ranges, const gl::HostState& host) const {
    host.bind_target();
    if (!setup_->options.backdrop) {
      gl::blend_over(api_);
      dry_.solids().bind(kSolidsUnit);
    }
    dry_.picture().bind(kDryUnit);
    if (!wet_.empty()) layer_->bind_textures();
    const auto draw = [&](const std::optional<gl::Program>& program, gl::RectBatch::Range range) {
      if (range.count == 0) return;
      values_.give_to(*program);
      rects_.draw(range);
    };
    draw(programs_->plain_finish, ranges.plain);
    draw(programs_->smooth_finish, ranges.smooth);
    draw(programs_->copy, ranges.margins);
  }

  const gl::Api& api_;
  Parameters asked_;
  std::optional<Setup> setup_;
  Step step_ = Step::kPrograms;
  std::optional<Plan> plan_;
  SceneValues values_{};  // For the layer.

  std::optional<uint64_t> layer_revision_;
  int64_t tick_ = 0;
  Rect wet_;
  Rect shown_in_;
  bool floor_changed_ = false;

  DryTank dry_;
  std::optional<Layer> layer_;
  std::shared_ptr<const gl::Texture> waves_;
  SplatMaps maps_;
  Outlines outlines_;
  std::optional<MeshSurface> mesh_;
  std::optional<ScreenSurface> screen_;
  std::optional<Sheet> sheet_;
  std::optional<ParticleView> particles_;
  std::optional<FramePrograms> programs_;
  gl::RectBatch rects_;
};

WaterRenderer::WaterRenderer(const gl::Api& api) : passes_(std::make_unique<Passes>(api)) {}
WaterRenderer::~WaterRenderer() = default;

void WaterRenderer::set_prizes(std::span<const Prize> prizes) { passes_->set_prizes(prizes); }

void WaterRenderer::set_floor(const gl::Texture& floor) { passes_->set_floor(floor); }

bool WaterRenderer::prepare(const Parameters& scene, const DrawOptions& options, Size viewport) {
  return passes_->prepare(scene, options, viewport);
}

bool WaterRenderer::moves_with_time() const { return passes_->moves_with_time(); }

void WaterRenderer::draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
  passes_->draw(frame, options, host);
}

}  // namespace sandsweep::water
