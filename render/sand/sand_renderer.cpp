#include "render/sand/sand_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "embedded/shaders.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::sand {
namespace {

Size halved(Size size) { return {(size.width + 1) / 2, (size.height + 1) / 2}; }

// The pixels whose centres lie in `texels`, counted from the viewport's bottom left.
Rect pixels_of(const Rect& texels, Size canvas, const DrawOptions& options, Size viewport) {
  const auto edge = [](int texel, int side, double from, double to, int pixels) {
    const double share = (static_cast<double>(texel) / side - from) / (to - from);
    return share > 0 ? static_cast<int>(std::lround(std::min(share, 1.0) * pixels)) : 0;
  };
  const auto x = [&](int at) { return edge(at, canvas.width, options.left, options.right, viewport.width); };
  const auto y = [&](int at) {
    return edge(at, canvas.height, options.bottom, options.top, viewport.height);
  };
  const auto [left, right] = std::minmax({x(texels.left), x(texels.right)});
  const auto [low, high] = std::minmax({y(texels.top), y(texels.bottom)});
  return {left, low, right, high};
}

}  // namespace

size_t SandRenderer::bytes_for(Size canvas, Size viewport) {
  // The prizes and their mipmaps, the patches, the surface's four textures, the ground and the picture.
  const Size prizes = PrizeLayer::size_for(canvas);
  return 4 * (prizes.area() * 4 / 3 + halved(prizes).area() + 4 * canvas.area() + 2 * viewport.area());
}

SandRenderer::SandRenderer(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      velocity_bits_(Rules({}, canvas).velocity_bits),
      prizes_(api, canvas),
      surface_(api, canvas),
      patches_(api, halved(prizes_.texture().size()), gl::kRgba8),
      ground_pass_(api, embedded::common_rects_vert(), embedded::sand_ground_frag(), {"prizes"}),
      shade_(api, embedded::common_rects_vert(), embedded::sand_shade_frag(),
             {"shape", "content", "patches", "ground"}),
      show_(api, embedded::common_rects_vert(), embedded::sand_show_frag(), {"picture"}),
      block_(api),
      rects_(api) {
  const gl::Program patches_pass(api, embedded::common_rects_vert(), embedded::sand_patches_frag(), {});
  gl::set_block(block_, scene_block({}, {}, canvas, Rect::of(canvas), velocity_bits_, 0));
  rects_.add_viewport();
  rects_.upload();
  patches_.framebuffer.bind();
  patches_pass.use();
  rects_.draw(rects_.end_pass());
}

void SandRenderer::set_look(const Look& look) {
  look_ = look;
  load(colours_, look.colour_texture);
  load(normals_, look.normal_texture);
  if (shade_textured_ || (!colours_.texture && !normals_.texture)) return;
  shade_textured_.emplace(
      api_, embedded::common_rects_vert(), embedded::sand_shade_textured_frag(),
      std::initializer_list<const char*>{"shape", "content", "patches", "ground", "colours", "normals"});
}

void SandRenderer::set_prizes(std::span<const Prize> prizes) {
  prizes_.set(prizes);
  surface_.prizes_changed();
  last_drawn_.reset();
}

void SandRenderer::bind_at_size(std::optional<gl::Target>& target, Size viewport) const {
  if (!target || target->texture.size() != viewport) target.emplace(api_, viewport, gl::kRgba8);
  target->framebuffer.bind();
}

void SandRenderer::draw_ground(Size viewport, gl::RectBatch::Range pixels) {
  bind_at_size(ground_, viewport);
  prizes_.texture().bind(0);
  ground_pass_.use();
  rects_.draw(pixels);
}

void SandRenderer::shade_picture(Size viewport, gl::RectBatch::Range pixels) {
  // On a phone, binding a target can load and store all of it.
  if (picture_ && stale_in_picture_.empty()) return;
  bind_at_size(picture_, viewport);
  use_shading();
  rects_.draw(pixels);
  stale_in_picture_ = {};
}

void SandRenderer::load(Tiled& tiled, const std::shared_ptr<const Image>& image) {
  if (tiled.image == image) return;
  tiled = {.image = image};
  if (image) tiled.texture.emplace(gl::picture_texture(api_, *image)).repeat();
}

void SandRenderer::use_shading() {
  surface_.shape().bind(0);
  surface_.content().bind(1);
  patches_.texture.bind(2);
  if (ground_) ground_->texture.bind(3);
  if (!colours_.texture && !normals_.texture) return shade_.use();

  // A missing texture has no strength, so any other may stand in for it.
  (colours_.texture ? *colours_.texture : patches_.texture).bind(4);
  (normals_.texture ? *normals_.texture : patches_.texture).bind(5);
  shade_textured_->use();
}

void SandRenderer::use_view(View view) {
  // Most hosts never show these, so they do not wait for them to compile.
  const bool raw = view == View::kThickness || view == View::kVelocity;
  std::optional<gl::Program>& program = raw ? buffers_ : map_;
  if (!program) {
    program.emplace(api_, embedded::common_rects_vert(),
                    raw ? embedded::sand_buffers_frag() : embedded::sand_map_frag(),
                    std::initializer_list<const char*>{"state"});
  }
  program->use();
}

gl::RectBatch::Range SandRenderer::add_pixels(const TileMask& tiles, const DrawOptions& options,
                                              Size viewport) {
  tiles.for_each_tight_rect(
      canvas_, [&](const Rect& rect) { rects_.add(pixels_of(rect, canvas_, options, viewport), viewport); });
  return rects_.end_pass();
}

void SandRenderer::draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host) {
  surface_.sand_changed(frame.changed);
  Setup setup{look_, options, host.viewport()};
  setup.options.only_changes = false;
  const bool as_before = std::exchange(last_drawn_, std::nullopt) == setup;
  if (setup.viewport.empty()) return;

  const Size viewport{setup.viewport.width(), setup.viewport.height()};
  const bool shaded = options.view == View::kShaded;
  const bool opaque = options.backdrop || !shaded;
  const bool host_keeps = options.only_changes && opaque;
  // Shading costs several times more than copying, so the picture is kept for a host that does not keep it.
  const bool keep = shaded && !host_keeps;
  const SceneBlock scene = scene_block(look_, options, canvas_, keep ? Rect::of(viewport) : setup.viewport,
                                       velocity_bits_, frame.tick);
  gl::set_block(block_, scene);
  const TileMask everything(Rect::of(canvas_));
  TileMask changed =
      shaded ? surface_.update(frame.state, prizes_.texture(), scene) : frame.changed.grown({1, 1}, canvas_);
  if (!as_before) changed = everything;
  stale_in_picture_ |= changed;

  rects_.clear();
  const gl::RectBatch::Range shown = add_pixels(host_keeps ? changed : everything, options, viewport);
  const gl::RectBatch::Range kept = add_pixels(keep ? stale_in_picture_ : TileMask(), options, viewport);
  rects_.upload();
  if (shaded && !as_before) draw_ground(viewport, shown);
  if (keep) shade_picture(viewport, kept);

  host.bind_target();
  if (keep) {
    picture_->texture.bind(0);
    show_.use();
  } else if (shaded) {
    use_shading();
  } else {
    frame.state.bind(0);
    use_view(options.view);
  }
  if (!opaque) gl::blend_over(api_);
  rects_.draw(shown);
  last_drawn_ = std::move(setup);
}

}  // namespace sandsweep::sand
