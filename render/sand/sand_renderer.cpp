#include "render/sand/sand_renderer.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "embedded/shaders.hpp"

namespace sandsweep::sand {
namespace {

// How far surface.frag looks from a texel, in reference texels.
constexpr int kSurfaceReach = 31;
// Keeps the travelling grains' offsets small enough for a float.
constexpr int64_t kTickPeriod = 256;

using Vec3 = std::array<float, 3>;

// The uniform block of shaders/sand/scene.glsl.
struct SceneBlock {
  std::array<float, 4> window;
  std::array<float, 2> extent;
  float texel;
  float pixel;
  Vec3 light;
  float grain_size;
  Vec3 light_colour;
  float glitter;
  Vec3 sand_colour;
  float impurities;
  Vec3 impurity_colour;
  float speed_unit;
  Vec3 backdrop_colour;
  float tick;
  float show_backdrop;
  float show_prizes;
  float sand_opacity;
  int view;
};

Vec3 linear(Colour colour) {
  const auto channel = [](uint8_t value) { return std::pow(static_cast<float>(value) / 255, 2.2F); };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

Vec3 toward_light(const Look& look) {
  constexpr double kRadians = std::numbers::pi / 180;
  const double level = std::cos(look.light_elevation * kRadians);
  return {static_cast<float>(level * std::sin(look.light_direction * kRadians)),
          static_cast<float>(-level * std::cos(look.light_direction * kRadians)),
          static_cast<float>(std::sin(look.light_elevation * kRadians))};
}

}  // namespace

SandRenderer::SandRenderer(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      velocity_bits_(Rules({}, canvas).velocity_bits),
      prizes_(api, canvas),
      shape_(api, canvas, gl::kRgba8),
      content_(api, canvas, gl::kRgba8),
      surface_target_({&shape_, &content_}),
      outdated_(Rect::of(canvas)),
      surface_(api, embedded::common_rects_vert(), embedded::sand_surface_frag(), {"state", "prizes"}),
      shade_(api, embedded::common_rects_vert(), embedded::sand_shade_frag(), {"shape", "prizes", "content"}),
      buffers_(api, embedded::common_rects_vert(), embedded::sand_buffers_frag(), {"state"}),
      block_(api),
      rects_(api) {}

void SandRenderer::set_look(const Look& look) {
  if (toward_light(look) != toward_light(look_)) outdated_.add(Rect::of(canvas_));
  look_ = look;
}

void SandRenderer::set_prizes(std::span<const Prize> prizes) {
  prizes_.set(prizes);
  outdated_.add(Rect::of(canvas_));
}

void SandRenderer::draw(const Moment& moment, const DrawOptions& options, const gl::HostState& host) {
  const int reach = kSurfaceReach * canvas_.shorter() / kReferenceSide + 1;
  outdated_ |= moment.changed.grown({reach, reach}, canvas_);
  const bool shaded = options.view == View::kShaded;
  rects_.clear();
  if (shaded) rects_.add(std::exchange(outdated_, {}), canvas_);
  const gl::RectBatch::Range resurfacing = rects_.end_pass();
  rects_.add_viewport();
  const gl::RectBatch::Range viewport = rects_.end_pass();
  rects_.upload();

  const float texel = float{kReferenceSide} / static_cast<float>(canvas_.shorter());
  const std::array extent{static_cast<float>(canvas_.width) * texel,
                          static_cast<float>(canvas_.height) * texel};
  const float shown_width = options.right - options.left;
  gl::set_block(
      block_,
      SceneBlock{.window = {options.left, options.bottom, shown_width, options.top - options.bottom},
                 .extent = extent,
                 .texel = texel,
                 .pixel = std::abs(shown_width) * extent[0] / static_cast<float>(host.viewport().width),
                 .light = toward_light(look_),
                 .grain_size = static_cast<float>(look_.grain_size),
                 .light_colour = linear(look_.light_colour),
                 .glitter = static_cast<float>(look_.glitter),
                 .sand_colour = linear(look_.colour),
                 .impurities = static_cast<float>(look_.impurities),
                 .impurity_colour = linear(look_.impurity_colour),
                 .speed_unit = texel / static_cast<float>(1 << velocity_bits_),
                 .backdrop_colour = linear(look_.backdrop),
                 .tick = static_cast<float>(moment.tick % kTickPeriod),
                 .show_backdrop = options.backdrop ? 1.0F : 0.0F,
                 .show_prizes = options.prizes ? 1.0F : 0.0F,
                 .sand_opacity = options.sand_opacity,
                 .view = static_cast<int>(options.view)});

  moment.state.bind(0);
  prizes_.texture().bind(1);
  if (resurfacing.count > 0) {
    surface_target_.bind();
    surface_.use();
    rects_.draw(resurfacing);
  }

  host.bind_target();
  if (shaded) {
    shape_.bind(0);
    content_.bind(2);
  }
  (shaded ? shade_ : buffers_).use();
  gl::blend_over(api_);
  rects_.draw(viewport);
}

}  // namespace sandsweep::sand
