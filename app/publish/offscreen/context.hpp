#pragma once

#include <optional>

#include "app/runtime/player.hpp"
#include "render/gl/api.hpp"
#include "sim/core/image.hpp"

namespace sandsweep {

// OpenGL ES 3.0 through EGL with no display, or on Windows OpenGL 3.3. It is current while it lives.
class HeadlessContext {
 public:
  // Prefers a real GPU. Throws gl::Error if there is not even a software one.
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  [[nodiscard]] const gl::Api& api() const { return *api_; }
  static GLADapiproc get_function(void* user, const char* name);

 private:
  bool try_display(void* display);

  void* display_ = nullptr;
  void* context_ = nullptr;
  std::optional<gl::Api> api_;
};

// What the player would draw into a framebuffer of this size. Alpha is premultiplied.
Image capture_frame(const gl::Api& api, Player& player, Size size, const DrawOptions& options = {});

}  // namespace sandsweep
