#import <Cocoa/Cocoa.h>

#define GLFW_EXPOSE_NATIVE_COCOA
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

#include <utility>

#include "app/editor/platform/pen.hpp"

namespace sandsweep::editor {
namespace {

using Contact = PenReport::Contact;

// A pen's data rides on its mouse events, which a monitor sees just before GLFW does. Built with ARC.
class MacPens final : public PenSource {
 public:
  explicit MacPens(NSWindow* window) : window_(window) {
    // Otherwise a slow frame keeps only the last of its samples.
    [NSEvent setMouseCoalescingEnabled:NO];
    const NSEventMask mask = NSEventMaskLeftMouseDown | NSEventMaskLeftMouseDragged | NSEventMaskLeftMouseUp |
                             NSEventMaskMouseMoved | NSEventMaskTabletPoint | NSEventMaskTabletProximity;
    MacPens* pens = this;
    monitor_ = [NSEvent addLocalMonitorForEventsMatchingMask:mask
                                                     handler:^NSEvent*(NSEvent* event) {
                                                       pens->read(event);
                                                       return event;
                                                     }];
  }
  ~MacPens() override { [NSEvent removeMonitor:monitor_]; }

  std::vector<PenReport> take_reports() override { return std::exchange(reports_, {}); }

 private:
  void read(NSEvent* event) {
    const NSEventType type = event.type;
    // Asking a tablet event for its subtype may raise an exception.
    const bool mouse = type != NSEventTypeTabletPoint && type != NSEventTypeTabletProximity;
    if (mouse ? event.subtype == NSEventSubtypeTabletProximity : type == NSEventTypeTabletProximity) {
      last_.eraser = event.isEnteringProximity && event.pointingDeviceType == NSPointingDeviceTypeEraser;
      return;
    }
    if (type == NSEventTypeLeftMouseUp) touching_ = false;
    if (mouse && (event.subtype != NSEventSubtypeTabletPoint || event.window != window_)) return;
    const bool landing = type == NSEventTypeLeftMouseDown;
    touching_ = touching_ || landing;
    if (!touching_) return;

    NSView* view = window_.contentView;
    // GLFW takes a press to be where the last move was.
    if (landing) [view mouseMoved:event];
    // A plain tablet event is a pen that presses or leans without moving.
    if (mouse)
      last_.at = glm::vec2(event.locationInWindow.x, view.frame.size.height - event.locationInWindow.y);
    last_.contact = landing ? Contact::kLand : Contact::kDrag;
    last_.pressure = event.pressure;
    last_.tilt = glm::vec2(event.tilt.x, -event.tilt.y);
    last_.seconds = event.timestamp;
    reports_.push_back(last_);
  }

  NSWindow* window_;
  id monitor_ = nil;
  bool touching_ = false;
  PenReport last_;
  std::vector<PenReport> reports_;
};

}  // namespace

std::unique_ptr<PenSource> open_pens(GLFWwindow* window) {
  NSWindow* native = glfwGetCocoaWindow(window);
  return std::make_unique<MacPens>(native);
}

}  // namespace sandsweep::editor
