#pragma once

#include <glm/vec2.hpp>

#include "tests/editor/driver.hpp"

namespace sandsweep {

// An Xorg display with the devices "tip" and "eraser", which a VirtualPen moves.
class TabletDisplay {
 public:
  static constexpr glm::dvec2 kSize{1280, 720};
  static constexpr const char* kNeeds = "needs xserver-xorg-core (21.1), xserver-xorg-video-dummy and xinput";
  static bool available();

  TabletDisplay();

  [[nodiscard]] const Display& display() const { return display_; }
  [[nodiscard]] std::string socket(const std::string& device) const { return folder_ / device; }
  void xinput(Driver::Words words) const;

 private:
  Scratch folder_;
  Display display_;
};

// Speaks the protocol of Xorg's inputtest driver, which has pressure but no tilt.
class VirtualPen {
 public:
  VirtualPen(const TabletDisplay& tablet, const std::string& device);
  VirtualPen(const VirtualPen&) = delete;
  VirtualPen& operator=(const VirtualPen&) = delete;
  ~VirtualPen();

  // `share` is from 0 to 1 across and down the tablet.
  void move(glm::dvec2 share, double pressure) const;
  void press() const;
  // Returns once the server has passed everything on.
  void lift() const;

 private:
  int socket_;
};

}  // namespace sandsweep
