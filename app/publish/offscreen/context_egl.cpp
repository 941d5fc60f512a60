#ifndef _WIN32

#include <glad/egl.h>

#include <array>
#include <span>

#include "app/publish/offscreen/context.hpp"

namespace sandsweep {

GLADapiproc HeadlessContext::get_function(void* /*user*/, const char* name) {
  return eglGetProcAddress(name);
}

HeadlessContext::HeadlessContext() {
  const auto missing = [](const Message& cause) {
    return gl::Error(message("offscreen.missing",
                             "this needs OpenGL ES 3.0, but {}. On Debian or Ubuntu, install libegl1, "
                             "libegl-mesa0 and libgl1-mesa-dri.",
                             cause));
  };
  if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0 || eglGetPlatformDisplayEXT == nullptr)
    throw missing(message("offscreen.no_egl", "EGL was not found"));

  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (eglQueryDevicesEXT != nullptr) eglQueryDevicesEXT(devices.size(), devices.data(), &count);
  for (EGLDeviceEXT device : std::span(devices.data(), static_cast<size_t>(count))) {
    if (try_display(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr))) return;
  }
  if (!try_display(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) {
    throw missing(message("offscreen.no_context", "EGL could not make a context"));
  }
}

bool HeadlessContext::try_display(void* display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
  gladLoaderLoadEGL(display);
  constexpr std::array kWanted{EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                               EGL_NONE};
  constexpr std::array kVersion{EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint count = 0;
  eglBindAPI(EGL_OPENGL_ES_API);
  if (eglChooseConfig(display, kWanted.data(), &config, 1, &count) == EGL_FALSE || count == 0) return false;
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion.data());
  if (context == EGL_NO_CONTEXT) return false;
  if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
    eglDestroyContext(display, context);
    return false;
  }
  display_ = display;
  context_ = context;
  api_.emplace(get_function, nullptr);
  return true;
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace sandsweep

#endif
