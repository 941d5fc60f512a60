#include "render/water/silt/silt_renderer.hpp"

#include "render/water/plan.hpp"

namespace sandsweep::water {
namespace {

// By quality.
constexpr std::array kGroundPixels{0.65e6, 2.6e6, 1e9};

class BareGround final : public sand::PlaneSource {
 public:
  explicit BareGround(const sand::Terrain& terrain) : terrain_(terrain) {}

  void read(const Rect& rect, sand::ChangingPlanes& planes) override {
    planes.reshape(rect.size());
    for (int y = rect.top; y < rect.bottom; ++y) {
      const uint16_t* const floor = terrain_.floor_row(y);
      std::transform(floor + rect.left, floor + rect.right, planes.row(y - rect.top),
                     [](uint16_t height) { return sand::ChangingPlanes::Words{height}; });
    }
  }

 private:
  const sand::Terrain& terrain_;
};

sand::Look ground_look(const Look& look) {
  return {.colour = look.silt_colour,
          .prize_relief = 0,
          .light_direction = look.light_direction,
          .light_elevation = look.light_elevation,
          .shadow_colour = {104, 108, 118},
          .backdrop = look.floor_colour,
          .backdrop_roughness = 0.8,
          .stone_colour = look.stone_colour,
          .ground_picture = look.ground_picture};
}

bool is_sands(View view) {
  return view == View::kThickness || view == View::kFalseColour || view == View::kContours;
}

// The prizes are part of its floor.
DrawOptions tank_options(DrawOptions options) {
  options.prize_textures = {};
  return options;
}

}  // namespace

SiltRenderer::SiltRenderer(const gl::Api& api, const sand::Terrain& terrain)
    : api_(api),
      terrain_(terrain),
      ground_(api, terrain, false, sand::SandRenderer::Lying::kUnderWater),
      cover_(api, *ground_.floor()),
      sheet_(api) {}

void SiltRenderer::terrain_changed(const Rect& changed) {
  ground_.terrain_changed(changed);
  cover_.changed(changed);
  bare_stale_ = true;
}

void SiltRenderer::set_prizes(std::span<const Prize> prizes) {
  ground_.set_prizes(prizes);
  bare_stale_ = true;
}

void SiltRenderer::set_payoff(const Payoff& payoff, bool for_any) {
  ground_.set_payoff(payoff, for_any);
  shown_in_ = {};
}

SiltRenderer::TopView SiltRenderer::top_view(const Parameters& scene, const DrawOptions& options,
                                             Size viewport) {
  if (is_sheet(scene, options) || is_sands(options.view)) {
    TopView view{options.of_picture(), viewport, false};
    // In this order, the comparisons also turn NaN into 1.
    view.options.render_scale = std::max(std::min(1.0F, options.render_scale), kLeastRenderScale);
    return view;
  }
  return {{.top = 1,
           .bottom = 0,
           .backdrop = options.backdrop,
           .prizes = options.prizes,
           .sand_opacity = options.sand_opacity,
           .quality = options.quality,
           .prize_textures = options.prize_textures},
          sand::PrizeLayer::size_for(canvas_of(scene.physics.tank)).scaled(0.75),
          true};
}

void SiltRenderer::set_up(const Parameters& scene, const TopView& view) {
  view_.reset();
  shown_in_ = {};
  bare_stale_ = true;
  floor_scene_ = scene_ = scene;
  floor_scene_.look.show_nozzles = false;
  ground_.set_look(ground_look(scene.look));
  if (!view.on_floor || !floor_ || floor_->texture.size() != view.size) {
    tank_.reset();
    floor_.reset();
  }
  if (view.on_floor && !floor_) {
    floor_.emplace(api_, view.size, gl::kRgba8);
    tank_.emplace(api_).set_floor(floor_->texture);
  }
  if (view.has_area() && view.options.view == View::kShaded) {
    const double affordable =
        kGroundPixels[static_cast<size_t>(view.options.quality)] / static_cast<double>(view.size.area());
    const Size size = view.size.scaled(std::min<double>(std::sqrt(affordable), view.options.render_scale));
    if (!bare_ || bare_->texture.size() != size) bare_.emplace(api_, size, gl::kRgba8);
    sheet_.set_up(scene, view.options, view.size,
                  view.on_floor ? Sheet::Fixtures::kInThePicture : Sheet::Fixtures::kAsSprites);
  }
  view_ = view;
}

// Its own target keeps the picture, at the size that it has.
DrawOptions SiltRenderer::ground_options() const {
  DrawOptions options = view_->options;
  options.only_changes = options.fresh_target = true;
  options.render_scale = options.sand_opacity = 1;
  return options;
}

bool SiltRenderer::prepare(const Parameters& scene, const DrawOptions& options, Size viewport) {
  if (const TopView view = top_view(scene, options, viewport); view != view_ || scene != scene_) {
    set_up(scene, view);
    return false;
  }
  if (is_sands(options.view)) return ground_.prepare(options, Rect::of(viewport));
  const Rect bare = view_->has_area() ? Rect::of(bare_->texture.size()) : Rect();
  return ground_.prepare(ground_options(), bare) &&
         (!tank_ || tank_->prepare(scene, tank_options(options), viewport));
}

void SiltRenderer::draw_ground(const Frame& frame, bool textures_changed) {
  DrawOptions options = ground_options();
  options.textures_changed = textures_changed;
  const gl::HostState own(api_, *bare_);
  own.bind_target();
  gl::clear_target(api_);
  BareGround ground(terrain_);
  ground_.draw({ground, nullptr, TileMask(Rect::of(terrain_.size())), 0, {}, frame.silt->reveal()}, options,
               own);
  api_.Disable(GL_BLEND);
  bare_stale_ = false;
}

bool SiltRenderer::draw_from_top(const Frame& frame, const gl::HostState& host, bool holds_last) {
  cover_.set_look(frame.scene.look);
  const bool payoff_moves = ground_.payoff_moves() && std::exchange(tick_, frame.tick) != frame.tick;
  if (!sheet_.shade(frame, &cover_) && holds_last && !payoff_moves) return false;
  if (view_->on_floor) {
    host.bind_target();
    gl::clear_target(api_);
  }
  sheet_.show(bare_->texture, &cover_, host);
  sand::Trail trail;
  trail.hand.tick = frame.traces->first_touch;
  ground_.draw_payoff({*frame.silt, nullptr, {}, frame.tick, trail, frame.silt->reveal()}, view_->options,
                      cover_.for_payoff());
  tick_ = frame.tick;
  return true;
}

void SiltRenderer::draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
  cover_.changed(frame.bed_changed);
  const Rect viewport = host.viewport();
  if (viewport.empty()) return;
  while (!prepare(frame.scene, options, viewport.size())) continue;
  // Until this draw is over, the target holds no known picture.
  const Rect last = std::exchange(shown_in_, {});
  if (!view_->has_area()) return;
  if (is_sands(options.view)) {
    const TileMask all(Rect::of(terrain_.size()));
    return ground_.draw({*frame.silt, nullptr, all, frame.tick, {}, frame.silt->reveal()}, options, host);
  }
  const bool repainted = bare_stale_ || options.prizes_changed();
  if (repainted) draw_ground(frame, options.textures_changed);
  if (!tank_) {
    draw_from_top(
        frame, host,
        !repainted && last == viewport && options.only_changes && !options.fresh_target && options.backdrop);
    shown_in_ = viewport;
    return;
  }
  // The floor is wet all over, and has no water of its own.
  Traces soaked;
  soaked.soaked.fill(1);
  soaked.first_touch = frame.traces->first_touch;
  const uint64_t revision = frame.silt->bed().revision() << 8 |
                            frame.silt->reveal().prize_events().size() << 1 |
                            (soaked.first_touch < 0 ? 0U : 1U);
  if (draw_from_top({floor_scene_, {}, frame.tick, revision, &soaked, frame.silt},
                    gl::HostState(api_, *floor_), !repainted && !last.empty()))
    tank_->set_floor(floor_->texture);
  api_.Disable(GL_BLEND);
  tank_->draw(frame, tank_options(options), host);
  shown_in_ = viewport;
}

bool SiltRenderer::moves_with_time() const {
  return ground_.payoff_moves() || (tank_ ? tank_->moves_with_time() : sheet_.moves_with_time());
}

}  // namespace sandsweep::water
