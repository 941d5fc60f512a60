#include "render/gl/texture.hpp"

#include <algorithm>
#include <array>

namespace sandsweep::gl {

Texture::Texture(const Api& api, Size size, Format format, const void* texels)
    : handle_(api), size_(size), format_(format) {
  bind(0);
  api.TexImage2D(GL_TEXTURE_2D, 0, format.internal, size.width, size.height, 0, format.layout, format.type,
                 texels);
  const bool blends = format.layout == GL_RGBA || format.layout == GL_RGB || format.layout == GL_RG ||
                      format.layout == GL_RED;
  filter(blends ? GL_LINEAR : GL_NEAREST);
  api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::upload(const Rect& rect, const void* texels) const {
  bind(0);
  upload_to_bound(rect, texels);
}

void Texture::upload_to_bound(const Rect& rect, const void* texels) const {
  api().TexSubImage2D(GL_TEXTURE_2D, 0, rect.left, rect.top, rect.width(), rect.height(), format_.layout,
                      format_.type, texels);
}

void Texture::filter(GLint how) const {
  bind(0);
  api().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, how);
  api().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, how);
}

void Texture::make_mipmaps() const {
  bind(0);
  api().GenerateMipmap(GL_TEXTURE_2D);
  api().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::repeat() const {
  bind(0);
  api().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  api().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void bind_texture(const Api& api, GLuint name, int unit) {
  api.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  api.BindTexture(GL_TEXTURE_2D, name);
}

void Texture::bind(int unit) const { bind_texture(api(), name(), unit); }

void Texture::bind_to_active_unit() const { api().BindTexture(GL_TEXTURE_2D, name()); }

Texture picture_texture(const Api& api, const Image& image) {
  const Image texels = image.map([](Pixel<uint8_t> pixel) {
    const auto times_alpha = [&](uint8_t sample) {
      return static_cast<uint8_t>((sample * pixel.a + 127) / 255);
    };
    return Pixel<uint8_t>{times_alpha(pixel.r), times_alpha(pixel.g), times_alpha(pixel.b), pixel.a};
  });
  Texture texture(api, texels.size(), kRgba8, texels.values().data());
  texture.make_mipmaps();
  return texture;
}

Framebuffer::Framebuffer(std::initializer_list<const Texture*> textures, const Texture* depth)
    : handle_((*textures.begin())->api()), size_((*textures.begin())->size()) {
  const Api& api = handle_.api();
  api.BindFramebuffer(GL_FRAMEBUFFER, handle_.name());
  constexpr std::array<GLenum, 2> kAttachments{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
  size_t count = 0;
  for (const Texture* texture : textures) {
    api.FramebufferTexture2D(GL_FRAMEBUFFER, kAttachments.at(count++), GL_TEXTURE_2D, texture->name(), 0);
  }
  if (depth != nullptr)
    api.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth->name(), 0);
  api.DrawBuffers(static_cast<GLsizei>(count), kAttachments.data());
  if (api.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error(
        message("gl.bad_target", "the GPU cannot draw into a texture of {} x {}", size_.width, size_.height));
  }
}

void Framebuffer::bind() const {
  bind_in_same_viewport();
  handle_.api().Viewport(0, 0, size_.width, size_.height);
}

Image read_pixels(const Api& api, Size size) {
  Image image(size);
  api.ReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.values().data());
  for (int y = 0; y < size.height / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.width, &image.at(0, size.height - 1 - y));
  }
  return image;
}

}  // namespace sandsweep::gl
