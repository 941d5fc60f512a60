#include "render/sand/air_layer.hpp"

#include <cstring>

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"
#include "render/sand/variants.hpp"

namespace sandsweep::sand {
namespace {

constexpr Size kOwnToolSize{224, 672};

// A colour texture counts by a few of its pixels.
std::array<float, 3> shown_colour(const Look& look, size_t stratum) {
  constexpr size_t kSamples = 31;
  const Colour own = look.material(stratum).colour;
  const std::array plain{own.r, own.g, own.b};
  std::array<float, 3> colour{};
  for (size_t sample = 0; sample < kSamples; ++sample) {
    const Image* texture = stratum == 0 ? look.colour_texture.get() : nullptr;
    const Pixel<uint8_t> pixel = texture == nullptr
                                     ? Pixel<uint8_t>()
                                     : texture->values()[texture->values().size() * sample / kSamples];
    const std::array painted{pixel.r, pixel.g, pixel.b};
    for (size_t i = 0; i < colour.size(); ++i) {
      const double level = plain[i] + (painted[i] - plain[i]) * look.colour_texture_strength * pixel.a / 255;
      colour[i] += static_cast<float>(level / 255 / kSamples);
    }
  }
  return colour;
}

}  // namespace

AirLayer::AirLayer(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      program_(api, embedded::sand_sprite_vert(), embedded::sand_sprite_frag(),
               {"picture", "heights", "thicknesses", "patches"}) {}

void AirLayer::set_look(const Look& look, const Light& light) {
  if (light != light_) baked_.reset();
  loaded_ = loaded_ && look.show_tool == look_.show_tool && look.tool_pictures == look_.tool_pictures;
  look_ = look;
  light_ = light;
  if (look.show_tool) tool_pass_ = pass_program(api_, embedded::sand_tool_frag(), {}, false);
  for (size_t stratum = 0; stratum < kMaxStrata; ++stratum) {
    const std::array<float, 3> colour = shown_colour(look, stratum);
    for (size_t i = 0; i < colour.size(); ++i)
      colours_[stratum][i] = colour[i] * std::sqrt(0.85F * light.colour[i] + light.sky[i]);
  }
}

void AirLayer::hold(DigTool tool, gl::RectBatch& rects) {
  in_hand_ = nullptr;
  if (!look_.show_tool) return;
  if (!loaded_) {
    for (size_t i = 0; i < kToolCount; ++i)
      pictures_[i] = look_.tool_pictures[i] ? gl::shared_picture(api_, *look_.tool_pictures[i]) : nullptr;
    if (!own_picture_) own_picture_.emplace(api_, kOwnToolSize, gl::kRgba8);
    loaded_ = true;
  }
  const gl::Texture* artists = pictures_[static_cast<size_t>(tool)].get();
  in_hand_ = artists == nullptr ? &own_picture_->texture : artists;
  if (baked_ == tool) return;
  // It is lit as it lies when the hand is still.
  std::array<float, 20> values{};
  std::memcpy(values.data(), &light_, sizeof light_);
  values[0] = 0.87F * light_.toward[0] - 0.5F * light_.toward[1];
  values[1] = 0.5F * light_.toward[0] + 0.87F * light_.toward[1];
  values[16] = static_cast<float>(tool);
  values[17] = static_cast<float>(Sprites::kToolWidth / kOwnToolSize.width);
  own_picture_->framebuffer.bind();
  tool_pass_->use(values);
  rects.cover_target();
  own_picture_->texture.make_mipmaps();
  baked_ = tool;
}

TileMask AirLayer::plan(const Trail& trail, int64_t tick, const DrawOptions& options, gl::RectBatch& rects) {
  Sprites sprites(trail, tick, canvas_, options, light_, rects);
  sprites.add_grains(look_.flying_grains, options.quality != Quality::kLow);
  sprites.add_dust(look_.dust);
  if (in_hand_ != nullptr) {
    for (const bool shadow : {true, false})
      sprites.add_tool(static_cast<double>(in_hand_->size().height) / in_hand_->size().width, shadow);
  }
  sprites_ = rects.end_pass();
  return sprites.covered();
}

void AirLayer::draw(const DrawOptions& options, const gl::RectBatch& rects) const {
  const float opacity = options.sand_opacity;
  // Puffs overlap, and the thickest must still be seen through.
  const auto dust = static_cast<float>(0.8 * look_.dust / (0.4 + look_.dust));
  const auto [across, down, left, top] = Quads::to_canvas(options);
  std::array<float, 24> values{across, down, left, top, opacity, 0.4F * opacity, dust * opacity, 0.42F};
  std::memcpy(&values[8], colours_.data(), sizeof colours_);
  if (in_hand_ != nullptr) in_hand_->bind_to_active_unit();
  program_.use(values);
  rects.draw(sprites_);
}

}  // namespace sandsweep::sand
