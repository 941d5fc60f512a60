#include "render/sand/sand_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"
#include "render/payoff_moments.hpp"
#include "render/sand/variants.hpp"

namespace sandsweep::sand {
namespace {

// The pixels whose centres lie in `texels`, counted from the target's bottom left.
Rect pixels_of(const Rect& texels, Size canvas, const DrawOptions& options, Size target) {
  const auto edge = [](int texel, int side, double from, double to, int pixels) {
    const double share = (static_cast<double>(texel) / side - from) / (to - from);
    return share > 0 ? static_cast<int>(std::lround(std::min(share, 1.0) * pixels)) : 0;
  };
  const auto x = [&](int at) { return edge(at, canvas.width, options.left, options.right, target.width); };
  const auto y = [&](int at) { return edge(at, canvas.height, options.bottom, options.top, target.height); };
  const auto [left, right] = std::minmax({x(texels.left), x(texels.right)});
  const auto [low, high] = std::minmax({y(texels.top), y(texels.bottom)});
  return {left, low, right, high};
}

// By quality, without the artist's textures and with them.
constexpr std::array<std::array<const char*, 2>, kQualityNames.size()> kShadingDefines{
    {{"#define ROUGH 1", "#define ROUGH 1\n#define TEXTURED 1"},
     {"", "#define TEXTURED 1"},
     {"#define FINE 1", "#define FINE 1\n#define TEXTURED 1"}}};

}  // namespace

SandRenderer::SandRenderer(const gl::Api& api, const Terrain& terrain, bool state_on_gpu, Lying lying)
    : api_(api),
      canvas_(terrain.size()),
      terrain_(terrain),
      strata_(terrain.strata()),
      lying_(lying),
      rects_(api),
      floor_(terrain.excavated() ? std::optional<FloorLayer>(std::in_place, api, terrain) : std::nullopt),
      prize_layer_(api, canvas_, floor()),
      baked_(std::in_place, api, strata_),
      surface_(api, canvas_, state_on_gpu, floor()),
      views_(api, canvas_),
      show_(api, embedded::common_rects_vert(), embedded::common_show_frag(), {"picture"}) {
  reserve_rects();
  if (!floor_) return;
  floor_->terrain_changed(Rect::of(canvas_));
  if (lying == Lying::kInAir) air_.emplace(api, canvas_);
}

void SandRenderer::reserve_rects() {
  // Unpacking, which may split a row of tiles in two, then lighting, shading and showing.
  rects_.reserve(5 * most_rects(canvas_) + (floor_ ? Sprites::kMost : 0) +
                 (payoff_layer_ ? payoff_layer_->most_quads() : 0));
}

void SandRenderer::terrain_changed(const Rect& changed) {
  if (payoff_layer_) payoff_layer_->terrain_changed();
  if (floor_ && floor_->terrain_changed(changed)) {
    floor_laid_ = false;
    forget_bakes();
  }
}

void SandRenderer::forget_bakes() {
  prizes_laid_ = relief_baked_ = false;
  setup_.reset();
}

void SandRenderer::set_look(const Look& look) {
  const bool was_textured = textured();
  look_ = look;
  if (!shade_ || textured() != was_textured) choose_shading(quality_);
  // The host's textures may be read only while it draws.
  const bool needs_host = any_named(prize_layer_.host_textures());
  // Once it has been prepared, no draw allocates.
  while (prepared_ && !needs_host && !prepare_for_any_viewport({})) continue;
}

void SandRenderer::set_prizes(std::span<const Prize> prizes) {
  prizes_.assign(prizes.begin(), prizes.end());
  floor_laid_ = false;
  forget_bakes();
  cast_payoff();
  set_look(look_);
}

void SandRenderer::set_payoff(const Payoff& payoff, bool for_any) {
  if (payoff == payoff_ && for_any == for_any_payoff_) return;
  payoff_ = payoff;
  for_any_payoff_ = for_any;
  cast_payoff();
}

void SandRenderer::cast_payoff() {
  const bool wanted = for_any_payoff_ || shows_anything(payoff_) ||
                      std::any_of(prizes_.begin(), prizes_.end(), [](const Prize& prize) {
                        return prize.payoff && shows_anything(*prize.payoff);
                      });
  if (!wanted) return payoff_layer_.reset();
  if (!payoff_layer_) payoff_layer_.emplace(api_, terrain_, floor());
  payoff_layer_->set_prizes(prizes_, payoff_);
  payoff_laid_ = false;
  reserve_rects();
}

void SandRenderer::choose_shading(Quality quality) {
  shade_ =
      pass_program(api_, embedded::sand_shade_frag(),
                   {"ground", "heights", "thicknesses", "patches", "shapes", "prizes", "outlines", "faces",
                    "colours", "normals"},
                   floor_.has_value(), kShadingDefines[static_cast<size_t>(quality)][textured() ? 1 : 0]);
  quality_ = quality;
}

bool SandRenderer::prepare_for_any_viewport(const PrizeTextures& textures) {
  if (strata_ != terrain_.strata()) {
    baked_.emplace(api_, terrain_.strata());
    strata_ = terrain_.strata();
    floor_laid_ = false;
    forget_bakes();
  }
  const Light light(look_, strata_);
  if (std::exchange(light_, light) != light && floor_) prizes_laid_ = false;
  const auto load = [&](Loaded& loaded, const std::shared_ptr<const Image>& image, bool repeats) {
    if (loaded.image == image) return false;
    loaded = {image, image ? gl::shared_picture(api_, *image, repeats) : nullptr};
    return true;
  };
  if (load(colours_, look_.colour_texture, true) || load(normals_, look_.normal_texture, true) ||
      (floor_ && load(ground_picture_, look_.ground_picture, false)) || baked_->bake_patches(rects_))
    return false;
  if (floor_ && !floor_laid_) {
    floor_->lay(prizes_);
    surface_.floor_changed();
    floor_laid_ = true;
    return false;
  }
  if (!prizes_laid_ || textures != prize_layer_.host_textures()) {
    prize_layer_.set(prizes_, textures, light_);
    prizes_laid_ = true;
    relief_baked_ = payoff_laid_ = false;
    return false;
  }
  if (!payoff_layer_ || payoff_laid_) return prepared_ = true;
  payoff_layer_->lay(textures, light_);
  payoff_laid_ = true;
  return false;
}

void SandRenderer::read_host_textures(const PrizeTextures& textures) {
  if (!prizes_laid_ || textures != prize_layer_.host_textures()) return;
  prize_layer_.repaint();
  if (payoff_layer_ && payoff_laid_) payoff_layer_->read_host_textures();
  const bool same_outlines = std::all_of(textures.begin(), textures.end(), [](const HostTexture& texture) {
    return texture.name == 0 || texture.keeps_outline;
  });
  unshaded_ |= TileMask(same_outlines ? prize_layer_.under_host_textures() : Rect::of(canvas_));
  if (!same_outlines) relief_baked_ = ground_baked_ = false;
}

void SandRenderer::set_up(Setup setup) {
  scene_ =
      scene_values(look_, setup.options, canvas_, setup.viewport, setup.resolution, prize_layer_, floor());
  if (air_) air_->set_look(look_, light_);
  if (setup.options.view == View::kShaded) {
    surface_.set_scene(scene_, quality_);
    make_picture(setup.resolution);
    if (picture_)
      picture_->texture.filter(picture_->texture.size() == setup.viewport.size() ? GL_NEAREST : GL_LINEAR);
  }
  ground_baked_ = false;
  unshaded_ = TileMask(Rect::of(canvas_));
  setup_ = std::move(setup);
}

void SandRenderer::make_picture(const Resolution& resolution) {
  if (!resolution.kept) return picture_.reset();
  if (picture_ && picture_->texture.size() == resolution.picture && picture_packed_ == resolution.packed)
    return;
  picture_.emplace(api_, resolution.picture, resolution.packed ? gl::kRgb565 : gl::kRgba8);
  picture_packed_ = resolution.packed;
}

bool SandRenderer::prepare(const DrawOptions& options, const Rect& viewport) {
  if (options.quality != quality_) choose_shading(options.quality);
  if (!prepare_for_any_viewport(options.prize_textures)) return false;
  if (viewport.empty()) return true;

  Setup setup{look_, options.of_picture(), viewport,
              Resolution::of(options, viewport.size(), api_.embedded && !transparent())};
  if (floor_) setup.resolution.fit_coloured_ground(options.quality, look_.ground_picture != nullptr);
  // A kept picture does not depend on where it is shown.
  if (setup.resolution.kept) setup.viewport = Rect::of(viewport.size());
  if (setup != setup_) {
    setup_.reset();
    set_up(std::move(setup));
    return false;
  }
  if (options.view != View::kShaded) return true;
  if (!relief_baked_) {
    surface_.bake_relief(prize_layer_.texture(), scene_, rects_);
    relief_baked_ = true;
    return false;
  }
  if (!ground_baked_) {
    baked_->bake_ground(scene_, setup_->resolution.ground,
                        floor_ ? floor_->texture() : prize_layer_.texture(), ground_picture_.texture.get(),
                        rects_);
    ground_baked_ = true;
    return false;
  }
  if (air_) air_->hold(tool_, rects_);
  return !uses_tile() || !baked_->bake_grains(scene_, rects_);
}

// The passes then take turns on unit 0.
void SandRenderer::bind_textures() const {
  baked_->patches().bind(3);
  surface_.shapes().bind(4);
  prize_layer_.texture().bind(5);
  if (uses_tile()) {
    baked_->grain_outlines().bind(6);
    baked_->grain_faces().bind(7);
  }
  if (textured()) {
    // A missing texture has no strength, so any other may stand in for it.
    (colours_.texture ? *colours_.texture : baked_->patches()).bind(8);
    (normals_.texture ? *normals_.texture : baked_->patches()).bind(9);
  }
}

void SandRenderer::use_shading() const {
  baked_->ground().bind_to_active_unit();
  scene_.give_to(*shade_);
}

// Vulkan, Metal and many of GL's drivers finish a program only at its first draw. So a banner's first picture
// draws nothing with each program that its pulls will need.
void SandRenderer::rehearse() {
  const auto [hints, flourishes] = payoff_layer_->programs();
  gl::blend_over(api_);
  for (const gl::Program* program :
       {&prize_layer_.program(), hints, flourishes, air_ ? &air_->program() : hints}) {
    program->use();
    rects_.cover({}, {1, 1});
  }
  rehearsed_ = true;
}

gl::RectBatch::Range SandRenderer::add_pixels(const TileMask& tiles, const DrawOptions& options, Size target,
                                              int margin) {
  tiles.for_each_tight_rect(canvas_, [&](const Rect& rect) {
    const Rect pixels = pixels_of(rect, canvas_, options, target);
    if (!pixels.empty()) rects_.add(pixels.grown({margin, margin}), target);
  });
  return rects_.end_pass();
}

void SandRenderer::draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
  surface_.sand_changed(frame.changed);
  views_.sand_changed(frame.changed);
  const Rect viewport = host.viewport();
  const bool same_place = std::exchange(shown_in_, {}) == viewport && !options.fresh_target;
  if (options.prizes_changed()) read_host_textures(options.prize_textures);
  if (viewport.empty()) return;
  tool_ = frame.trail.hand.tool;
  while (!prepare(options, viewport)) continue;

  const Resolution& resolution = setup_->resolution;
  const bool shaded = options.view == View::kShaded;
  // A target that is the picture's own takes a transparent ground's alpha as it is.
  const bool own_target = options.only_changes || host.target().texture != 0;
  const bool blends = shaded && (!options.backdrop || (transparent() && !own_target));
  rects_.clear();
  unshaded_ |= shaded ? surface_.plan(scene_, rects_) : frame.changed.grown({1, 1}, canvas_);
  const gl::RectBatch::Range kept =
      add_pixels(resolution.kept ? unshaded_ : TileMask(), options, resolution.picture, 0);
  // An enlarged pixel reaches into its neighbours.
  const int reach =
      resolution.picture == viewport.size() ? 0 : 2 * viewport.width() / resolution.picture.width + 1;
  const bool host_keeps = options.only_changes && options.backdrop && same_place;
  TileMask under_sprites = air_ && shaded ? air_->plan(frame.trail, frame.tick, options, rects_) : TileMask();
  const bool has_air = !under_sprites.empty();
  const bool has_payoff = payoff_layer_ && shaded && lying_ == Lying::kInAir;
  if (has_payoff) under_sprites |= payoff_layer_->plan(frame, {look_, light_, options, scene_}, rects_);
  payoff_moves_ = has_payoff && payoff_layer_->moving();
  TileMask stale = host_keeps ? unshaded_ : TileMask(Rect::of(canvas_));
  (stale |= under_sprites) |= std::exchange(under_sprites_, under_sprites);
  const gl::RectBatch::Range shown = add_pixels(stale, options, viewport.size(), host_keeps ? reach : 0);
  if (shown.count == 0 && unshaded_.empty()) {
    shown_in_ = viewport;
    return;
  }
  rects_.upload();

  if (shaded && (!unshaded_.empty() || !resolution.kept || !under_sprites.empty())) {
    bind_textures();
    surface_.update(frame, scene_, rects_);
  } else {
    api_.ActiveTexture(GL_TEXTURE0);
  }
  // On a phone, binding a target can load and store all of it.
  if (kept.count > 0) {
    picture_->framebuffer.bind();
    use_shading();
    rects_.draw(kept);
  }
  host.bind_target();
  if (shown.count > 0) {
    if (resolution.kept) {
      picture_->texture.bind_to_active_unit();
      show_.use();
    } else if (shaded) {
      use_shading();
    } else {
      views_.use(options.view, frame, scene_, floor());
    }
    if (blends) gl::blend_over(api_);
    rects_.draw(shown);
    if (!under_sprites.empty()) {
      if (!blends) gl::blend_over(api_);
      if (has_payoff) payoff_layer_->draw(prize_layer_.texture(), rects_);
      if (has_air) air_->draw(options, rects_);
    }
    if (for_any_payoff_ && has_payoff && !rehearsed_) rehearse();
  }
  unshaded_ = {};
  shown_in_ = viewport;
}

void SandRenderer::draw_payoff(const Frame& frame, const DrawOptions& options, const gl::Texture& cover) {
  payoff_moves_ = false;
  if (!payoff_layer_) return;
  rects_.clear();
  const bool shows = !payoff_layer_->plan(frame, {look_, light_, options, scene_}, rects_).empty();
  payoff_moves_ = payoff_layer_->moving();
  const bool rehearses = for_any_payoff_ && !rehearsed_;
  if (!shows && !rehearses) return;
  baked_->patches().bind(3);
  prize_layer_.texture().bind(5);
  for (const int unit : {4, 2, 1}) cover.bind(unit);
  api_.ActiveTexture(GL_TEXTURE0);
  gl::blend_over(api_);
  rects_.upload();
  payoff_layer_->draw(prize_layer_.texture(), rects_);
  if (rehearses) rehearse();
}

}  // namespace sandsweep::sand
