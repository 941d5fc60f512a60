#include "app/editor/platform/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <stdexcept>

#include "app/editor/platform/native_window.hpp"
#include "app/editor/platform/pen_merger.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sandsweep::editor {
namespace {

using Kind = InputEvent::Kind;

// OpenGL ES is what phones run. Few Windows drivers have it, and macOS never does.
#ifdef _WIN32
constexpr bool kEmbeddedFirst = false;
constexpr const char* kAdvice = "Install the newest driver from the maker of the graphics card.";
#else
constexpr bool kEmbeddedFirst = true;
constexpr const char* kAdvice =
    "Everything but the editor works without one; \"sandsweep --help\" lists it. From the source folder, "
    "try:\n"
    "  ./dev run play presets/library/relic.json --gesture presets/gestures/swipes.json --frame sand.png";
#endif

std::runtime_error no_window(const std::string& cause) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  return std::runtime_error(cause + (detail == nullptr ? "" : std::string(" (") + detail + ")") + ".\n" +
                            kAdvice);
}

// Mesa's software renderer frees megabytes after each frame. If those go back to the system, faulting them in
// again takes a fifth of the next.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
#endif
}

// Pens are read through X11, so XWayland is better than Wayland itself.
bool start_glfw() {
#ifdef GLFW_PLATFORM_X11
  if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (glfwInit() == GLFW_TRUE) return true;
    glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM);
  }
#endif
  return glfwInit() == GLFW_TRUE;
}

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

int modifier_of(int key) {
  switch (key) {
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT:
      return GLFW_MOD_SHIFT;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL:
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER:
      return GLFW_MOD_CONTROL;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT:
      return GLFW_MOD_ALT;
    default:
      return 0;
  }
}

// Command on a Mac does what Ctrl does elsewhere.
int plain_modifiers(int modifiers) {
  return (modifiers & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT)) |
         ((modifiers & GLFW_MOD_SUPER) != 0 ? GLFW_MOD_CONTROL : 0);
}

// GLFW names keys by their place on a US keyboard. Ctrl+Z should follow the letter.
int by_letter(int key, int scancode) {
  const char* name = glfwGetKeyName(key, scancode);
  return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : key;
}

}  // namespace

Window::Window(Size size) {
  keep_freed_memory();
  if (!start_glfw()) throw no_window("the editor needs a display, and there is none");
  create(size);
  decorate(window_);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  gl_.emplace([](void* /*user*/, const char* name) { return glfwGetProcAddress(name); }, nullptr);
  glfwSetWindowSizeLimits(window_, 960, 600, GLFW_DONT_CARE, GLFW_DONT_CARE);
  listen();
  pens_ = open_pens(window_);
  pen_merger_ = std::make_unique<PenMerger>();
}

void Window::create(Size size) {
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    Size screen;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    if (size.shorter() <= 0) {
      float scale = 1;
#ifndef __APPLE__  // There, window sizes are already in scaled units.
      glfwGetMonitorContentScale(monitor, &scale, nullptr);
#endif
      size = {static_cast<int>(1440 * scale), static_cast<int>(900 * scale)};
    }
    if (screen.shorter() > 0)
      size = {std::min(size.width, screen.width), std::min(size.height, screen.height)};
  }
  if (size.shorter() <= 0) size = {1280, 800};
  for (const bool embedded : {kEmbeddedFirst, !kEmbeddedFirst}) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Sandsweep");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "sandsweep");
    glfwWindowHint(GLFW_CLIENT_API, embedded ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, embedded ? 0 : 3);
    if (!embedded) {
      glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
      glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    }
    window_ = glfwCreateWindow(size.width, size.height, "Sandsweep", nullptr, nullptr);
    if (window_ != nullptr) return;
  }
  throw no_window("the editor needs a display with OpenGL ES 3.0 or OpenGL 3.3");
}

Window::~Window() {
  pens_.reset();
  glfwTerminate();
}

void Window::add(InputEvent event) {
  event.at = pointer_;
  event.modifiers = modifiers_;
  events_.push_back(event);
}

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* source, double x, double y) {
    Window& window = owner(source);
    window.pointer_ = glm::vec2(x, y) * window.pixels_per_unit_;
    window.add({.kind = Kind::kMove});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* source, int button, int action, int modifiers) {
    owner(source).modifiers_ = plain_modifiers(modifiers);
    owner(source).add({.kind = Kind::kButton, .code = button, .down = action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* source, double x, double y) {
    owner(source).add({.kind = Kind::kScroll, .scroll = glm::vec2(x, y)});
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
    // X11 reports the modifiers as they were before the key.
    const bool down = action != GLFW_RELEASE;
    owner(source).modifiers_ =
        (plain_modifiers(modifiers) & ~modifier_of(key)) | (down ? modifier_of(key) : 0);
    owner(source).add({.kind = Kind::kKey,
                       .code = by_letter(key, scancode),
                       .down = down,
                       .repeat = action == GLFW_REPEAT});
  });
  glfwSetCharCallback(window_, [](GLFWwindow* source, unsigned character) {
    owner(source).add({.kind = Kind::kCharacter, .code = static_cast<int>(character)});
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* source, int entered) {
    if (entered == GLFW_FALSE) owner(source).add({.kind = Kind::kLeave});
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* source, int focused) {
    if (focused == GLFW_FALSE) owner(source).add({.kind = Kind::kFocusLost});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* source, int count, const char** paths) {
    for (int i = 0; i < count; ++i) owner(source).dropped_.push_back(to_path(paths[i]));
    owner(source).damaged_ = true;
  });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* source) { owner(source).damaged_ = true; });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* source) { owner(source).damaged_ = true; });
  glfwSetFramebufferSizeCallback(window_,
                                 [](GLFWwindow* source, int, int) { owner(source).damaged_ = true; });
}

std::vector<InputEvent> Window::wait_for_events(double seconds) {
  pixels_per_unit_ = static_cast<float>(pixels().width) / static_cast<float>(std::max(size().width, 1));
  // A pen that only presses harder may not wake GLFW.
  if (pen_merger_->touching()) seconds = std::min(seconds, 1.0 / 120);
  glfwPollEvents();
  if (events_.empty() && !damaged_ && seconds > 0) {
    glfwWaitEventsTimeout(seconds);
    last_wait_ = now();
  }
  // GLFW gives no times. Spreading a frame's events over it keeps a stroke's speed even on a slow display.
  const double from = std::exchange(last_wait_, now());
  for (size_t i = 0; i < events_.size(); ++i) {
    events_[i].seconds =
        from + (last_wait_ - from) * static_cast<double>(i + 1) / static_cast<double>(events_.size());
    events_[i].maybe_earlier = events_[i].seconds - from;
    events_[i].maybe_later = last_wait_ - events_[i].seconds;
  }
  if (pens_) {
    const std::vector<PenReport> reports = pens_->take_reports();
    pen_merger_->add(reports, pixels_per_unit_, now());
  }
  return pen_merger_->merge(std::exchange(events_, {}), now());
}

void Window::wake() { glfwPostEmptyEvent(); }

double Window::now() { return glfwGetTime(); }

bool Window::take_close_request() {
  const bool requested = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

void Window::present() { glfwSwapBuffers(window_); }

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_cursor(int shape) {
  if (std::exchange(cursor_, shape) == shape) return;
  glfwSetInputMode(window_, GLFW_CURSOR, shape == 0 ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
  if (shape == 0) return;
  GLFWcursor*& cursor = cursors_[shape];
  if (cursor == nullptr) cursor = glfwCreateStandardCursor(shape);
  glfwSetCursor(window_, cursor);
}

void Window::set_typing(bool typing) {
  if (std::exchange(typing_, typing) != typing) allow_input_method(window_, typing);
}

Size Window::pixels() const {
  Size pixels;
  glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
  return pixels;
}

Size Window::size() const {
  Size size;
  glfwGetWindowSize(window_, &size.width, &size.height);
  return size;
}

float Window::scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return scale;
}

}  // namespace sandsweep::editor
