#include "app/editor/platform/native_window.hpp"

#include <GLFW/glfw3.h>

#ifdef _WIN32
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>
#include <dwmapi.h>
#include <imm.h>

#include <algorithm>
#else
#include "embedded/icon.hpp"
#include "presets/format/png.hpp"
#endif

namespace sandsweep::editor {

#ifdef _WIN32
namespace {

// Windows cascades new windows and adds the frame outside their size, so a large one would run off the
// screen.
void keep_on_screen(HWND window) {
  MONITORINFO monitor{.cbSize = sizeof monitor};
  RECT frame{};
  if (!GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor)) return;
  GetWindowRect(window, &frame);
  const RECT& room = monitor.rcWork;
  const LONG width = std::min(frame.right - frame.left, room.right - room.left);
  const LONG height = std::min(frame.bottom - frame.top, room.bottom - room.top);
  MoveWindow(window, (room.left + room.right - width) / 2, (room.top + room.bottom - height) / 2, width,
             height, TRUE);
}

}  // namespace

void decorate(GLFWwindow* window) {
  keep_on_screen(glfwGetWin32Window(window));
  // GLFW unloads this library when it ends, while wine still runs a thread in it.
  LoadLibraryW(L"xinput1_4.dll");
  constexpr DWORD kImmersiveDarkMode = 20;
  const BOOL on = TRUE;
  DwmSetWindowAttribute(glfwGetWin32Window(window), kImmersiveDarkMode, &on, sizeof on);
}

void allow_input_method(GLFWwindow* window, bool allowed) {
  ImmAssociateContextEx(glfwGetWin32Window(window), nullptr, allowed ? IACE_DEFAULT : 0);
}
#else
void decorate(GLFWwindow* window) {
  Image icon = to_8_bits(decode_png(embedded::window_icon(), 256));
  const GLFWimage image{icon.size().width, icon.size().height, &icon.values().front().r};
  glfwSetWindowIcon(window, 1, &image);
}

void allow_input_method(GLFWwindow* /*window*/, bool /*allowed*/) {}
#endif

}  // namespace sandsweep::editor
