#include "render/water/layer.hpp"

#include "render/gl/geometry.hpp"
#include "render/water/units.hpp"

namespace sandsweep::water {
namespace {

std::optional<gl::Texture> texture_if(bool wanted, const gl::Texture& like, gl::Format format) {
  if (!wanted) return std::nullopt;
  return gl::Texture(like.api(), like.size(), format);
}

}  // namespace

Layer::Layer(const gl::Api& api, const Plan& plan, bool deep)
    : colours_(api, plan.layer.size, gl::kRgba8),
      lights_(texture_if(plan.tinting, colours_, gl::kRgba8)),
      depths_(texture_if(deep, colours_, gl::kDepth16)),
      framebuffer_(lights_ ? gl::Framebuffer({&colours_, &*lights_}, depths_ ? &*depths_ : nullptr)
                           : gl::Framebuffer({&colours_}, depths_ ? &*depths_ : nullptr)) {}

bool Layer::fits(const Plan& plan, bool deep) const {
  return colours_.size() == plan.layer.size && lights_.has_value() == plan.tinting &&
         depths_.has_value() == deep;
}

void Layer::begin() const {
  constexpr GLfloat kOne = 120.0F / 255;
  constexpr GLfloat kNoShift = 128.0F / 255;
  constexpr std::array<GLfloat, 4> kTransparent{};
  constexpr std::array<GLfloat, 4> kNoTint{kOne, kOne, kOne, kNoShift};
  constexpr std::array<GLfloat, 4> kNoLight{0, 0, 0, kNoShift};
  const gl::Api& api = colours_.api();
  framebuffer_.bind();
  api.ClearBufferfv(GL_COLOR, 0, lights_ ? kNoTint.data() : kTransparent.data());
  if (lights_) api.ClearBufferfv(GL_COLOR, 1, kNoLight.data());
  if (depths_) gl::begin_depth_test(api);
}

void Layer::end() const {
  if (depths_) gl::end_depth_test(colours_.api());
}

void Layer::bind_textures() const {
  colours_.bind(kLayerUnit);
  if (lights_) lights_->bind(kLightsUnit);
}

}  // namespace sandsweep::water
