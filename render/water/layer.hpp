#pragma once

#include "render/gl/texture.hpp"
#include "render/water/plan.hpp"

namespace sandsweep::water {

// The target that the water is shaded into. shaders/water/layer.glsl explains what it holds.
class Layer {
 public:
  // A `deep` one is drawn with a depth test.
  Layer(const gl::Api& api, const Plan& plan, bool deep);

  [[nodiscard]] bool fits(const Plan& plan, bool deep) const;
  // Binds it, empty.
  void begin() const;
  void end() const;
  void bind_textures() const;

 private:
  gl::Texture colours_;
  std::optional<gl::Texture> lights_;
  std::optional<gl::Texture> depths_;
  gl::Framebuffer framebuffer_;
};

}  // namespace sandsweep::water
