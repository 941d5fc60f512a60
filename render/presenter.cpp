#include "render/presenter.hpp"

#include <cmath>

#include "embedded/shaders.hpp"

namespace sandsweep {
namespace {

constexpr std::array<float, 16> kFillsViewport{2, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1};

constexpr float kPerHardEdge = 1e9F;
// Without the game's backdrop and with it, then the same for a linear target.
constexpr std::array kComposeDefines{"", "#define UNDERLAID 1", "#define LINEAR 1",
                                     "#define UNDERLAID 1\n#define LINEAR 1"};

bool is_underlaid(const DrawOptions& options, const Presentation& how) {
  return options.backdrop && how.backdrop.name != 0;
}

bool is_composed(const Presentation& how) {
  return how.transform || how.picture.area() > 0 || how.opacity < 1 || how.soft_edge > 0 ||
         how.colours == Colours::kLinear || how.backdrop.name != 0;
}

// As many pixels as lie along the lines through the picture's middle.
Size shaded_size(const DrawTarget& target) {
  const Presentation& how = target.presentation;
  if (how.picture.area() > 0) return how.picture;
  if (!how.transform || target.viewport.empty()) return target.viewport.size();
  const std::array<float, 16>& matrix = *how.transform;
  const auto pixels_along = [&](size_t column) {
    const auto travel = [&](size_t row) {
      const auto end = [&](size_t of, float side) {
        return 0.5F * (matrix[of] + matrix[4 + of] + side * matrix[4 * column + of]) + matrix[12 + of];
      };
      return 0.5 * (end(row, 1) / end(3, 1) - end(row, -1) / end(3, -1));
    };
    const double pixels =
        std::hypot(travel(0) * target.viewport.width(), travel(1) * target.viewport.height());
    return pixels >= 1 ? static_cast<int>(std::lround(std::min<double>(pixels, kLargestPictureSide))) : 1;
  };
  return {pixels_along(0), pixels_along(1)};
}

}  // namespace

Presenter::Composer::Composer(const gl::Api& api) : corners(api), sampler(api) {
  corners.add_viewport();
  corners.upload();
}

PictureRequest Presenter::plan(const DrawOptions& options, const DrawTarget& target) {
  if (!is_composed(target.presentation)) return {options, target.viewport.size()};
  if (!composer_) composer_.emplace(api_);
  const size_t variant = (is_underlaid(options, target.presentation) ? 1U : 0) +
                         (target.presentation.colours == Colours::kLinear ? 2U : 0);
  if (!composer_->program || variant != composer_->variant) {
    composer_->program = gl::Program(api_, embedded::common_compose_vert(), embedded::common_compose_frag(),
                                     {"picture", "backdrop"}, kComposeDefines[variant]);
    composer_->variant = variant;
  }
  DrawOptions inner = options;
  inner.backdrop = options.backdrop && target.presentation.backdrop.name == 0;
  inner.only_changes = true;
  inner.fresh_target = false;
  return {inner, shaded_size(target)};
}

// It is attached at each draw, because the host may have given the name to a new texture.
void Presenter::attach(uint32_t texture, gl::HostState& host) {
  if (!framebuffer_) framebuffer_.emplace(api_);
  api_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_->name());
  api_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  if (texture != attached_ && api_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw gl::Error(message("gl.bad_host_target", "the GPU cannot draw into the texture {}", texture));
  attached_ = texture;
  host.replace_framebuffer(framebuffer_->name());
}

std::optional<DrawOptions> Presenter::begin(const DrawOptions& options, gl::HostState& host, bool changed) {
  const bool finished = std::exchange(finished_, false);
  const DrawTarget before = std::exchange(target_, host.target());
  if (target_.texture != 0) attach(target_.texture, host);
  Presentation& how = target_.presentation;
  if (how.colours == Colours::kAsked) how.colours = host.encodes() ? Colours::kLinear : Colours::kDisplay;

  auto [inner, size] = plan(options, target_);
  if (!is_composed(how) || target_.viewport.empty()) {
    if (composer_) composer_->picture.reset();
    inner.fresh_target |= is_composed(before.presentation) || before.texture != target_.texture;
    if (target_.texture != 0 && !inner.backdrop) gl::clear_target(api_);
    return inner;
  }
  std::optional<gl::Target>& picture = composer_->picture;
  inner.fresh_target = !finished || !picture || picture->texture.size() != size;
  if (!changed && !inner.fresh_target) return std::nullopt;
  if (inner.fresh_target) picture.emplace(api_, size, gl::kRgba8);
  host.divert({picture->framebuffer.name(), Rect::of(size)});
  if (!inner.backdrop) {
    host.bind_target();
    gl::clear_target(api_);
  }
  return inner;
}

void Presenter::end(const DrawOptions& options, gl::HostState& host) {
  finished_ = true;
  if (!composer_ || !composer_->picture) return;
  const Presentation& how = target_.presentation;
  const gl::Texture& picture = composer_->picture->texture;
  const bool underlaid = is_underlaid(options, how);
  HostTexture backdrop = how.backdrop;
  if (options.top > options.bottom) std::swap(backdrop.region[1], backdrop.region[3]);
  const auto per_edge = [&](int side) {
    return how.soft_edge > 0
               ? static_cast<float>(side) / static_cast<float>(picture.size().shorter()) / how.soft_edge
               : kPerHardEdge;
  };
  std::array<float, 32> values{};
  auto append = [next = values.begin()](const auto& numbers) mutable {
    next = std::copy(numbers.begin(), numbers.end(), next);
  };
  append(how.transform.value_or(kFillsViewport));
  append(backdrop.values());
  append(std::array{per_edge(picture.size().width), per_edge(picture.size().height), how.opacity});
  const auto draw = [&](bool what_shows_through) {
    values[28] = what_shows_through ? 1 : 0;
    composer_->program->use(values);
    composer_->corners.draw({0, gl::RectBatch::kCornersEach});
  };

  host.end_diversion();
  host.bind_target();
  if (target_.texture != 0) gl::clear_target(api_);
  gl::blend_over(api_);
  if (underlaid) composer_->sampler.bind(backdrop, 1);
  picture.bind(0);
  composer_->corners.bind();
  const bool linear = how.colours == Colours::kLinear;
  if (linear && target_.texture == 0 && (!options.backdrop || how.opacity < 1 || how.soft_edge > 0)) {
    api_.BlendFunc(GL_ZERO, GL_SRC_COLOR);
    draw(true);
    api_.BlendFunc(GL_ONE, GL_ONE);
  }
  draw(false);
  if (underlaid) composer_->sampler.release(1);
}

}  // namespace sandsweep
