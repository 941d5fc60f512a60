#pragma once

#include <memory>

#include "render/gl/texture.hpp"

namespace sandsweep::water {

inline constexpr int kWavesSide = 256;

// A repeating patch of small waves. Red and green hold their slopes, blue the light that they cast, and alpha
// billows.
std::shared_ptr<const gl::Texture> waves_texture(const gl::Api& api);

}  // namespace sandsweep::water
