#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/authoring/saving/disk.hpp"
#include "render/gl/api.hpp"
#include "sim/core/rect.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace sandsweep::editor {

class PenMerger;
class PenSource;

struct InputEvent {
  enum class Kind : uint8_t { kMove, kButton, kScroll, kKey, kCharacter, kLeave, kFocusLost };

  Kind kind = Kind::kMove;
  glm::vec2 at{};     // The pointer, in pixels of the framebuffer.
  int code = 0;       // A GLFW button or key, or a character.
  bool down = false;  // Also true when a key repeats.
  bool repeat = false;
  int modifiers = 0;
  glm::vec2 scroll{};
  double seconds = 0;
  // By how much that time may be off. After a slow frame it is a guess.
  double maybe_earlier = 0;
  double maybe_later = 0;
  // A mouse leaves these as they are.
  float pressure = 1;
  glm::vec2 tilt{};
  bool eraser = false;
};

// The editor's one window, its GL context and its input. Sizes and places are in framebuffer pixels.
class Window {
 public:
  // `size` is in the system's units; empty picks one. Throws, with what to do instead, if there is no
  // display.
  explicit Window(Size size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Returns every event since the last call, waiting up to `seconds` for the first.
  std::vector<InputEvent> wait_for_events(double seconds);
  // Ends that wait. Any thread may call it.
  static void wake();
  static double now();
  // Each of these is true once.
  bool take_damage() { return std::exchange(damaged_, false); }
  bool take_close_request();
  std::vector<Path> take_dropped_files() { return std::exchange(dropped_, {}); }

  void present();
  void set_title(const std::string& title);
  // A GLFW standard cursor, or 0 to hide it.
  void set_cursor(int shape);
  // True while a text field has the keyboard.
  void set_typing(bool typing);

  [[nodiscard]] Size pixels() const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] float scale() const;
  [[nodiscard]] const gl::Api& gl() const { return *gl_; }

 private:
  void create(Size size);
  void listen();
  void add(InputEvent event);

  GLFWwindow* window_ = nullptr;
  std::optional<gl::Api> gl_;
  std::vector<InputEvent> events_;
  std::unique_ptr<PenSource> pens_;
  std::unique_ptr<PenMerger> pen_merger_;
  std::vector<Path> dropped_;
  glm::vec2 pointer_{};
  float pixels_per_unit_ = 1;
  int modifiers_ = 0;
  double last_wait_ = 0;
  bool damaged_ = true;
  std::string title_;
  int cursor_ = -1;
  bool typing_ = true;
  std::map<int, GLFWcursor*> cursors_;
};

}  // namespace sandsweep::editor
