#include "app/editor/ui/thumbnails.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace sandsweep::editor {

gl::Texture sand_thumbnail(const gl::Api& api, const ThicknessMap& map, Colour colour) {
  const auto thickness = [&](int x, int y) {
    return static_cast<float>(map.at(std::clamp(x, 0, map.width() - 1), std::clamp(y, 0, map.height() - 1))) /
           65535;
  };
  Image image(map.size());
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const float light =
          std::clamp(0.92F + 0.7F * (thickness(x + 1, y + 1) - thickness(x - 1, y - 1)), 0.5F, 1.08F);
      const auto lit = [light](float level) { return static_cast<uint8_t>(std::min(level * light, 255.0F)); };
      image.at(x, y) = {lit(colour.r), lit(colour.g), lit(colour.b),
                        static_cast<uint8_t>(255 * glm::pow(thickness(x, y), 0.55F))};
    }
  }
  return {api, image.size(), gl::kRgba8, image.values().data()};
}

gl::Texture picture_thumbnail(const gl::Api& api, const Image& image) {
  gl::Texture texture(api, image.size(), gl::kRgba8, image.values().data());
  texture.make_mipmaps();
  return texture;
}

Box fitted_box(const Box& box, Size shape) {
  const glm::vec2 size(shape.width, shape.height);
  const glm::vec2 half = size * std::min(box.size().x / size.x, box.size().y / size.y) / 2.0F;
  return {glm::round(box.centre() - half), glm::round(box.centre() + half)};
}

}  // namespace sandsweep::editor
