#ifdef _WIN32

#include <windows.h>

#include <array>
#include <cstdint>

#include "app/publish/offscreen/context.hpp"

namespace sandsweep {
namespace {

// From WGL_ARB_create_context and WGL_ARB_create_context_profile.
using CreateContext = HGLRC(WINAPI*)(HDC device, HGLRC shared, const int* attributes);
constexpr int kMajorVersion = 0x2091;
constexpr int kMinorVersion = 0x2092;
constexpr int kProfile = 0x9126;
constexpr int kCoreProfile = 1;

bool choose_format(HDC device) {
  const PIXELFORMATDESCRIPTOR wanted{.nSize = sizeof wanted,
                                     .nVersion = 1,
                                     .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                     .iPixelType = PFD_TYPE_RGBA,
                                     .cColorBits = 24};
  return SetPixelFormat(device, ChoosePixelFormat(device, &wanted), &wanted) != FALSE;
}

// The function that makes a modern context can only be asked of an old one.
HGLRC make_core_context(HDC device) {
  HGLRC old = wglCreateContext(device);
  if (old == nullptr) return nullptr;
  wglMakeCurrent(device, old);
  const auto create =
      reinterpret_cast<CreateContext>(HeadlessContext::get_function(nullptr, "wglCreateContextAttribsARB"));
  constexpr std::array kWanted{kMajorVersion, 3, kMinorVersion, 3, kProfile, kCoreProfile, 0};
  HGLRC core = create == nullptr ? nullptr : create(device, nullptr, kWanted.data());
  wglMakeCurrent(nullptr, nullptr);
  wglDeleteContext(old);
  return core;
}

}  // namespace

GLADapiproc HeadlessContext::get_function(void* /*user*/, const char* name) {
  PROC function = wglGetProcAddress(name);
  // For OpenGL 1.1's functions, drivers answer with a number from -1 to 3.
  if (const auto address = reinterpret_cast<intptr_t>(function); address >= -1 && address <= 3)
    function = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
  return reinterpret_cast<GLADapiproc>(function);
}

// Windows has no context without a window, so this makes one that is never shown.
HeadlessContext::HeadlessContext() {
  HWND window = CreateWindowExW(0, L"STATIC", L"", WS_POPUP | WS_CLIPSIBLINGS | WS_CLIPCHILDREN, 0, 0, 1, 1,
                                nullptr, nullptr, nullptr, nullptr);
  if (window != nullptr && try_display(GetDC(window))) return;
  DestroyWindow(window);
  throw gl::Error(message(
      "offscreen.no_driver",
      "this needs OpenGL 3.3, but Windows could not make a context. Install the newest driver from the maker "
      "of the graphics card."));
}

bool HeadlessContext::try_display(void* display) {
  const auto device = static_cast<HDC>(display);
  HGLRC context = choose_format(device) ? make_core_context(device) : nullptr;
  if (context == nullptr) return false;
  wglMakeCurrent(device, context);
  display_ = display;
  context_ = context;
  api_.emplace(get_function, nullptr);
  return true;
}

HeadlessContext::~HeadlessContext() {
  wglMakeCurrent(nullptr, nullptr);
  wglDeleteContext(static_cast<HGLRC>(context_));
  const auto device = static_cast<HDC>(display_);
  HWND window = WindowFromDC(device);
  ReleaseDC(window, device);
  DestroyWindow(window);
}

}  // namespace sandsweep

#endif
