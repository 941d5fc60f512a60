#include "app/editor/platform/imgui_input.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <cfloat>
#include <utility>

#include "app/editor/platform/imgui_compat.hpp"

namespace sandsweep::editor {
namespace {

using Kind = InputEvent::Kind;

// The keys that text fields use.
constexpr std::array<std::pair<int, ImGuiKey>, 19> kKeys{{
    {GLFW_KEY_SPACE, ImGuiKey_Space},
    {GLFW_KEY_TAB, ImGuiKey_Tab},
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
    {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_UP, ImGuiKey_UpArrow},
    {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    {GLFW_KEY_HOME, ImGuiKey_Home},
    {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_DELETE, ImGuiKey_Delete},
    {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_KP_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
    {GLFW_KEY_A, ImGuiKey_A},
    {GLFW_KEY_C, ImGuiKey_C},
    {GLFW_KEY_V, ImGuiKey_V},
    {GLFW_KEY_X, ImGuiKey_X},
    {GLFW_KEY_Y, ImGuiKey_Y},
    {GLFW_KEY_Z, ImGuiKey_Z},
}};

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
#if IMGUI_VERSION_NUM < 18700
  io.KeysDown[key] = down;
#else
  io.AddKeyEvent(key, down);
#endif
}

void set_modifiers(ImGuiIO& io, int modifiers) {
#if IMGUI_VERSION_NUM < 18700
  io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
  io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
#endif
}

void set_pointer(ImGuiIO& io, glm::vec2 at) {
#if IMGUI_VERSION_NUM < 18700
  io.MousePos = im(at);
#else
  io.AddMousePosEvent(at.x, at.y);
#endif
}

void set_button(ImGuiIO& io, int button, bool down) {
#if IMGUI_VERSION_NUM < 18700
  io.MouseDown[button] = down;
#else
  io.AddMouseButtonEvent(button, down);
#endif
}

void add_scroll(ImGuiIO& io, glm::vec2 scroll) {
#if IMGUI_VERSION_NUM < 18700
  io.MouseWheelH += scroll.x;
  io.MouseWheel += scroll.y;
#else
  io.AddMouseWheelEvent(scroll.x, scroll.y);
#endif
}

bool is_editing_key(const InputEvent& event) {
  const bool letter = event.code >= GLFW_KEY_SPACE && event.code <= GLFW_KEY_GRAVE_ACCENT;
  return event.kind == Kind::kKey && event.code < GLFW_KEY_LEFT_SHIFT &&
         (!letter || (event.modifiers & GLFW_MOD_CONTROL) != 0);
}

}  // namespace

ImGuiInput::ImGuiInput() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigMacOSXBehaviors = false;
#if IMGUI_VERSION_NUM < 18700
  for (const auto& [glfw_key, key] : kKeys) io.KeyMap[key] = key;
#else
  io.ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM < 19110
  io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
  io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
#else
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return glfwGetClipboardString(nullptr);
  };
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    glfwSetClipboardString(nullptr, text);
  };
#endif
}

void ImGuiInput::add(const std::vector<InputEvent>& events) {
  queue_.insert(queue_.end(), events.begin(), events.end());
}

std::vector<InputEvent> ImGuiInput::feed() {
  std::vector<InputEvent> fed;
  bool moved = false;
  bool typed = false;
  while (!queue_.empty()) {
    const InputEvent event = queue_.front();
    const bool button = event.kind == Kind::kButton;
    // Plain letters are shortcuts, or else arrive again as text, which needs no frame of its own.
    const bool key =
        ImGui::GetIO().WantTextInput ? is_editing_key(event) : event.kind == Kind::kKey && event.down;
    // ImGui must see where the pointer is, and what was typed, before what is done with it.
    if ((button && moved) || ((button || key) && typed)) break;
    queue_.pop_front();
    apply(event);
    fed.push_back(event);
    if (button || key) break;
    moved = moved || event.kind == Kind::kMove;
    typed = typed || event.kind == Kind::kCharacter;
  }
  return fed;
}

void ImGuiInput::apply(const InputEvent& event) {
  ImGuiIO& io = ImGui::GetIO();
  set_modifiers(io, event.modifiers);
  if (event.kind == Kind::kMove || event.kind == Kind::kButton) set_pointer(io, event.at);
  if (event.kind == Kind::kLeave && buttons_down_ == 0) set_pointer(io, glm::vec2(-FLT_MAX));
  if (event.kind == Kind::kScroll) add_scroll(io, event.scroll);
  if (event.kind == Kind::kCharacter) io.AddInputCharacter(static_cast<unsigned>(event.code));
  if (event.kind == Kind::kButton && event.code < ImGuiMouseButton_COUNT) {
    // ImGui times a double-click by frames, which can be far apart. The events know better.
    constexpr double kDoubleClick = 0.35;
    if (event.down) {
      const double shortest_gap = event.seconds - event.maybe_earlier - last_press_;
      io.MouseDoubleClickTime = shortest_gap < kDoubleClick ? FLT_MAX : 0;
      last_press_ = event.seconds + event.maybe_later;
    }
    set_button(io, event.code, event.down);
    buttons_down_ = (buttons_down_ & ~(1 << event.code)) | (event.down ? 1 << event.code : 0);
  }
  if (event.kind != Kind::kKey) return;
  // Outside a text field, Tab switches mode and must not move ImGui's focus.
  if (event.code == GLFW_KEY_TAB && event.down && !io.WantTextInput) return;
  for (const auto& [glfw_key, key] : kKeys) {
    if (glfw_key == event.code) set_key(io, key, event.down);
  }
}

int wanted_cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_None:
      return 0;
    case ImGuiMouseCursor_TextInput:
      return GLFW_IBEAM_CURSOR;
    case ImGuiMouseCursor_ResizeEW:
      return GLFW_HRESIZE_CURSOR;
    case ImGuiMouseCursor_Hand:
      return GLFW_HAND_CURSOR;
    case ImGuiMouseCursor_ResizeAll:
      return GLFW_CROSSHAIR_CURSOR;
    default:
      return GLFW_ARROW_CURSOR;
  }
}

}  // namespace sandsweep::editor
