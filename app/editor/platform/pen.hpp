#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <vector>

struct GLFWwindow;

namespace sandsweep::editor {

// One measurement of a pen that touches its tablet. A hovering pen is only a mouse.
struct PenReport {
  enum class Contact : uint8_t { kLand, kDrag, kLift };

  Contact contact = Contact::kDrag;
  glm::vec2 at{};  // In the window's own units, as GLFW gives the cursor.
  float pressure = 1;
  glm::vec2 tilt{};  // From -1 to 1, positive as its top leans right and down the screen.
  bool eraser = false;
  double seconds = 0;  // On the system's clock, whatever its origin.
};

// What the system knows about pens and GLFW does not. GLFW still sees the tip as the left button.
class PenSource {
 public:
  PenSource() = default;
  PenSource(const PenSource&) = delete;
  PenSource& operator=(const PenSource&) = delete;
  virtual ~PenSource() = default;

  // Every report since the last call, at least as far as the last mouse event that GLFW has delivered.
  virtual std::vector<PenReport> take_reports() = 0;
};

// Null where the system cannot tell a pen from a mouse. It must not outlive the window.
std::unique_ptr<PenSource> open_pens(GLFWwindow* window);

}  // namespace sandsweep::editor
