#pragma once

#include <glm/vec2.hpp>
#include <vector>

namespace sandsweep::examples {

// A smooth line through some points.
class Curve {
 public:
  enum class Ends : uint8_t { kOpen, kJoined };
  struct Nearest {
    float distance;
    float along;  // From 0 at the first point to 1 at the last.
  };

  explicit Curve(const std::vector<glm::vec2>& through, Ends ends = Ends::kOpen);

  [[nodiscard]] Nearest nearest(glm::vec2 at) const;
  // How far a place is inside a joined curve. Outside, it is negative.
  [[nodiscard]] float inset(glm::vec2 at) const;

 private:
  std::vector<glm::vec2> points_;
};

}  // namespace sandsweep::examples
