#ifdef _WIN32

// Pointer messages came with Windows 8.
#if !defined(_WIN32_WINNT) || _WIN32_WINNT < 0x0602
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0602
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <commctrl.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>
#include <utility>

#include "app/editor/platform/pen.hpp"

namespace sandsweep::editor {
namespace {

using Contact = PenReport::Contact;

constexpr float kFullPressure = 1024;
// In degrees. Tablets measure no further.
constexpr float kFullTilt = 64;

// The tablet's own units are finer than pixels.
glm::vec2 on_screen(const POINTER_INFO& info) {
  const glm::vec2 pixel(info.ptPixelLocation.x, info.ptPixelLocation.y);
  RECT tablet{};
  RECT screen{};
  if (!GetPointerDeviceRects(info.sourceDevice, &tablet, &screen) || IsRectEmpty(&tablet)) return pixel;
  const glm::vec2 share = glm::vec2(info.ptHimetricLocation.x, info.ptHimetricLocation.y) /
                          glm::vec2(tablet.right - tablet.left, tablet.bottom - tablet.top);
  const glm::vec2 fine =
      glm::mix(glm::vec2(screen.left, screen.top), glm::vec2(screen.right, screen.bottom), share);
  return glm::distance(fine, pixel) < 2 ? fine : pixel;
}

double seconds_of(const POINTER_INFO& info) {
  LARGE_INTEGER rate{};
  QueryPerformanceFrequency(&rate);
  if (info.PerformanceCount == 0) return info.dwTime / 1000.0;
  return static_cast<double>(info.PerformanceCount) / static_cast<double>(rate.QuadPart);
}

// Wine lacks this function, and ends a program that calls it by name.
void hide_ripples(HWND window) {
  const auto found = reinterpret_cast<GLFWglproc>(
      GetProcAddress(GetModuleHandleW(L"user32.dll"), "SetWindowFeedbackSetting"));
  if (found == nullptr) return;
  const BOOL off = FALSE;
  for (const FEEDBACK_TYPE ripple : {FEEDBACK_PEN_TAP, FEEDBACK_PEN_DOUBLETAP, FEEDBACK_PEN_PRESSANDHOLD})
    reinterpret_cast<decltype(&SetWindowFeedbackSetting)>(found)(window, ripple, 0, sizeof off, &off);
}

// Windows holds a pen's mouse press back until it has ruled out a gesture. So this takes over each contact
// of the tip, and presses GLFW's button itself. Hovering and the barrel buttons are left to Windows.
class WindowsPens final : public PenSource {
 public:
  explicit WindowsPens(HWND window) : window_(window) {
    SetWindowSubclass(window_, procedure, 0, reinterpret_cast<DWORD_PTR>(this));
    hide_ripples(window_);
  }
  ~WindowsPens() override { RemoveWindowSubclass(window_, procedure, 0); }

  std::vector<PenReport> take_reports() override { return std::exchange(reports_, {}); }

 private:
  static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM word, LPARAM detail, UINT_PTR /*id*/,
                                    DWORD_PTR self) {
    if (reinterpret_cast<WindowsPens*>(self)->handle(message, word)) return 0;
    return DefSubclassProc(window, message, word, detail);
  }

  bool handle(UINT message, WPARAM word) {
    const UINT32 pointer = GET_POINTERID_WPARAM(word);
    if (message == WM_POINTERDOWN && !touching_ && IS_POINTER_FIRSTBUTTON_WPARAM(word)) return land(pointer);
    if (touching_ != pointer) return false;
    if (message == WM_POINTERUPDATE) {
      drag(pointer);
    } else if (message == WM_POINTERUP || message == WM_POINTERCAPTURECHANGED) {
      touching_.reset();
      tell_glfw(WM_LBUTTONUP);
    } else {
      return false;
    }
    return true;
  }

  bool land(UINT32 pointer) {
    POINTER_INPUT_TYPE type = PT_POINTER;
    POINTER_PEN_INFO pen{};
    if (!GetPointerType(pointer, &type) || type != PT_PEN || !GetPointerPenInfo(pointer, &pen)) return false;
    touching_ = pointer;
    add(pen, Contact::kLand);
    tell_glfw(WM_MOUSEMOVE);
    tell_glfw(WM_LBUTTONDOWN);
    return true;
  }

  // One message stands for every sample since the last, newest first.
  void drag(UINT32 pointer) {
    POINTER_INFO info{};
    if (!GetPointerInfo(pointer, &info)) return;
    UINT32 count = std::max(info.historyCount, UINT32{1});
    std::vector<POINTER_PEN_INFO> history(count);
    if (!GetPointerPenInfoHistory(pointer, &count, history.data())) return;
    for (size_t i = std::min<size_t>(count, history.size()); i-- > 0;) add(history[i], Contact::kDrag);
    tell_glfw(WM_MOUSEMOVE);
  }

  void add(const POINTER_PEN_INFO& pen, Contact contact) {
    POINT origin{};
    ClientToScreen(window_, &origin);
    at_ = on_screen(pen.pointerInfo) - glm::vec2(origin.x, origin.y);
    const bool measured = (pen.penMask & PEN_MASK_PRESSURE) != 0;
    reports_.push_back({.contact = contact,
                        .at = at_,
                        .pressure = measured ? static_cast<float>(pen.pressure) / kFullPressure : 1,
                        .tilt = glm::clamp(glm::vec2(pen.tiltX, pen.tiltY) / kFullTilt, -1.0F, 1.0F),
                        .eraser = (pen.penFlags & (PEN_FLAG_ERASER | PEN_FLAG_INVERTED)) != 0,
                        .seconds = seconds_of(pen.pointerInfo)});
  }

  void tell_glfw(UINT message) {
    const glm::ivec2 pixel(glm::floor(at_));
    SendMessageW(window_, message, touching_ ? MK_LBUTTON : 0, MAKELPARAM(pixel.x, pixel.y));
  }

  HWND window_;
  std::optional<UINT32> touching_;
  glm::vec2 at_{};
  std::vector<PenReport> reports_;
};

}  // namespace

std::unique_ptr<PenSource> open_pens(GLFWwindow* window) {
  return std::make_unique<WindowsPens>(glfwGetWin32Window(window));
}

}  // namespace sandsweep::editor

#endif
