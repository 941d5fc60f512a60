#pragma once

#include <initializer_list>

#include "render/gl/handle.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::gl {

struct Format {
  GLint internal;
  GLenum layout;
  GLenum type;
};

// Core OpenGL ES 3.0 can render to these.
inline constexpr Format kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr Format kRg8{GL_RG8, GL_RG, GL_UNSIGNED_BYTE};
inline constexpr Format kR8{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
inline constexpr Format kRgb565{GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5};  // Desktop OpenGL 3.3 lacks it.
inline constexpr Format kR32ui{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
inline constexpr Format kRgba16ui{GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT};
inline constexpr Format kRgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
inline constexpr Format kDepth16{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};

// This one it can only upload and filter.
inline constexpr Format kRgba16f{GL_RGBA16F, GL_RGBA, GL_FLOAT};

// Creating or changing one binds it to unit 0.
class Texture {
 public:
  Texture(const Api& api, Size size, Format format, const void* texels = nullptr);

  // `texels` holds the rows of `rect`, packed.
  void upload(const Rect& rect, const void* texels) const;
  // The same, if it is bound to the active unit.
  void upload_to_bound(const Rect& rect, const void* texels) const;
  void filter(GLint how) const;
  void make_mipmaps() const;
  void repeat() const;
  void bind(int unit) const;
  void bind_to_active_unit() const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] GLuint name() const { return handle_.name(); }
  [[nodiscard]] const Api& api() const { return handle_.api(); }

 private:
  Handle<&Api::GenTextures, &Api::DeleteTextures> handle_;
  Size size_;
  Format format_;
};

void bind_texture(const Api& api, GLuint name, int unit);

// With mipmaps and premultiplied alpha: filtering straight alpha would drag the colour of invisible pixels
// into the outline.
Texture picture_texture(const Api& api, const Image& image);

// Draws into textures of one size.
class Framebuffer {
 public:
  Framebuffer(std::initializer_list<const Texture*> textures, const Texture* depth = nullptr);

  // Also sets the viewport.
  void bind() const;
  // Saves that call, after one of the same size.
  void bind_in_same_viewport() const { handle_.api().BindFramebuffer(GL_FRAMEBUFFER, handle_.name()); }
  [[nodiscard]] GLuint name() const { return handle_.name(); }

 private:
  Handle<&Api::GenFramebuffers, &Api::DeleteFramebuffers> handle_;
  Size size_;
};

struct Target {
  Target(const Api& api, Size size, Format format) : texture(api, size, format), framebuffer({&texture}) {}

  Texture texture;
  Framebuffer framebuffer;
};

// Reads the bound RGBA8 framebuffer, top row first. Waits for the GPU.
Image read_pixels(const Api& api, Size size);

}  // namespace sandsweep::gl
