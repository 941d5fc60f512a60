#pragma once

#include <array>
#include <optional>

#include "render/gl/texture.hpp"
#include "render/host_texture.hpp"

namespace sandsweep::gl {

// Reads a host's texture smoothly and clamped, whatever filter its engine last left on it.
class HostSampler {
 public:
  explicit HostSampler(const Api& api) : api_(api) {}

  // Each needs its release(), after the draw.
  void bind(const HostTexture& texture, int unit) {
    std::optional<Sampler>& sampler = samplers_[texture.mipmaps ? 1 : 0];
    if (!sampler) {
      const GLuint name = sampler.emplace(api_).name();
      api_.SamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                             texture.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
      api_.SamplerParameteri(name, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
      api_.SamplerParameteri(name, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    bind_texture(api_, texture.name, unit);
    api_.BindSampler(static_cast<GLuint>(unit), sampler->name());
  }

  void release(int unit) const { api_.BindSampler(static_cast<GLuint>(unit), 0); }

 private:
  using Sampler = Handle<&Api::GenSamplers, &Api::DeleteSamplers>;

  const Api& api_;
  std::array<std::optional<Sampler>, 2> samplers_;
};

}  // namespace sandsweep::gl
