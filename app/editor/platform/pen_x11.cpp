#include "app/editor/platform/pen.hpp"

#ifdef SANDSWEEP_XINPUT

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <X11/extensions/XInput2.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <span>

// A GLFW that was built only for Wayland lacks it.
#pragma weak glfwGetX11Window

namespace sandsweep::editor {
namespace {

using Contact = PenReport::Contact;

struct Axis {
  int number = -1;
  double low = 0;
  double high = 0;
  double value = 0;  // An event may leave out the axes that did not change.

  [[nodiscard]] bool exists() const { return high > low; }
  [[nodiscard]] double share() const { return (value - low) / (high - low); }
  // The server spreads the range over the desktop, with its last value a whole step wide.
  [[nodiscard]] double across(unsigned pixels) const { return (value - low) / (high - low + 1) * pixels; }
  [[nodiscard]] double lean() const { return exists() ? value / std::max(-low, high) : 0; }
};

// Each end of a pen is a device of its own.
struct Tool {
  Axis x, y, pressure, tilt_x, tilt_y;
  bool eraser = false;

  // Unlike `raw_values`, these have been through the matrix that maps a tablet to one monitor.
  void update(const XIValuatorState& state) {
    const double* value = state.values;
    for (int number = 0; number < state.mask_len * 8; ++number) {
      if (XIMaskIsSet(state.mask, number) == 0) continue;
      for (Axis* axis : {&x, &y, &pressure, &tilt_x, &tilt_y}) {
        if (axis->number == number) axis->value = *value;
      }
      ++value;
    }
  }
};

// GLFW would swallow these events on its own connection, and it holds the grab during a drag. Only raw
// events get past a grab.
class X11Pens final : public PenSource {
 public:
  X11Pens(Display* display, int extension, ::Window window)
      : display_(display), extension_(extension), window_(window) {
    listen(XIAllMasterDevices, {XI_RawMotion, XI_RawButtonPress, XI_RawButtonRelease});
    listen(XIAllDevices, {XI_HierarchyChanged});
    find_tools();
  }
  ~X11Pens() override { XCloseDisplay(display_); }

  std::vector<PenReport> take_reports() override {
    // The server sends a raw event before its mouse event, so this catches up with GLFW's connection.
    XSync(display_, False);
    std::vector<PenReport> reports;
    while (XEventsQueued(display_, QueuedAlready) > 0) {
      XEvent event;
      XNextEvent(display_, &event);
      XGenericEventCookie& cookie = event.xcookie;
      if (cookie.type != GenericEvent || cookie.extension != extension_) continue;
      if (XGetEventData(display_, &cookie) == False) continue;
      if (cookie.evtype == XI_HierarchyChanged) {
        find_tools();
      } else {
        read(*static_cast<const XIRawEvent*>(cookie.data), reports);
      }
      XFreeEventData(display_, &cookie);
    }
    return reports;
  }

 private:
  void listen(int devices, std::initializer_list<int> types) {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const int type : types)
      bits[static_cast<size_t>(type / 8)] |= static_cast<unsigned char>(1 << (type % 8));
    XIEventMask mask{devices, static_cast<int>(bits.size()), bits.data()};
    XISelectEvents(display_, DefaultRootWindow(display_), &mask, 1);
  }

  void find_tools() {
    const Atom pressure = XInternAtom(display_, "Abs Pressure", False);
    const Atom tilt_x = XInternAtom(display_, "Abs Tilt X", False);
    const Atom tilt_y = XInternAtom(display_, "Abs Tilt Y", False);
    tools_.clear();
    int count = 0;
    XIDeviceInfo* devices = XIQueryDevice(display_, XIAllDevices, &count);
    if (devices == nullptr) return;
    for (const XIDeviceInfo& device : std::span(devices, static_cast<size_t>(count))) {
      if (device.use != XISlavePointer || device.enabled == False) continue;
      // The wacom and libinput drivers and XWayland all say so in the name.
      Tool tool{.eraser = strcasestr(device.name, "eraser") != nullptr};
      bool fingers = false;
      for (const XIAnyClassInfo* part : std::span(device.classes, static_cast<size_t>(device.num_classes))) {
        fingers = fingers || part->type == XITouchClass;
        if (part->type != XIValuatorClass) continue;
        const auto& info = *reinterpret_cast<const XIValuatorClassInfo*>(part);
        if (info.mode != XIModeAbsolute) continue;
        const Axis axis{info.number, info.min, info.max, info.value};
        if (info.number == 0) tool.x = axis;
        if (info.number == 1) tool.y = axis;
        if (info.label == pressure) tool.pressure = axis;
        if (info.label == tilt_x) tool.tilt_x = axis;
        if (info.label == tilt_y) tool.tilt_y = axis;
      }
      if (!fingers && tool.x.exists() && tool.y.exists() && tool.pressure.exists())
        tools_[device.deviceid] = tool;
    }
    XIFreeDeviceInfo(devices);
    if (!tools_.contains(touching_)) touching_ = 0;
  }

  void read(const XIRawEvent& event, std::vector<PenReport>& reports) {
    const auto found = tools_.find(event.sourceid);
    if (found == tools_.end()) return;
    Tool& tool = found->second;
    tool.update(event.valuators);
    if (event.evtype != XI_RawMotion && event.detail != Button1) return;
    const Contact contact = event.evtype == XI_RawMotion        ? Contact::kDrag
                            : event.evtype == XI_RawButtonPress ? Contact::kLand
                                                                : Contact::kLift;
    // A tablet's own keys can pass for a second pen, and must not break into a stroke.
    if (contact == Contact::kLand && touching_ == 0) touching_ = event.sourceid;
    if (touching_ != event.sourceid) return;
    if (contact == Contact::kLift) touching_ = 0;
    if (reports.empty()) measure();
    reports.push_back(
        {.contact = contact,
         .at = glm::vec2(tool.x.across(desktop_.x) - origin_.x, tool.y.across(desktop_.y) - origin_.y),
         .pressure = static_cast<float>(tool.pressure.share()),
         .tilt = glm::vec2(tool.tilt_x.lean(), tool.tilt_y.lean()),
         .eraser = tool.eraser,
         .seconds = static_cast<double>(event.time) / 1000});
  }

  // Windows move, and monitors come and go.
  void measure() {
    XWindowAttributes root{};
    XGetWindowAttributes(display_, DefaultRootWindow(display_), &root);
    desktop_ = glm::uvec2(root.width, root.height);
    ::Window child = 0;
    XTranslateCoordinates(display_, window_, root.root, 0, 0, &origin_.x, &origin_.y, &child);
  }

  Display* display_;
  int extension_;
  ::Window window_;
  std::map<int, Tool> tools_;
  int touching_ = 0;  // A key of `tools_`, or 0.
  glm::uvec2 desktop_{};
  glm::ivec2 origin_{};
};

}  // namespace

std::unique_ptr<PenSource> open_pens(GLFWwindow* window) {
  // On Wayland there is no X window.
  if (glfwGetX11Window == nullptr || glfwGetX11Window(window) == None) return nullptr;
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) return nullptr;
  int extension = 0;
  int unused = 0;
  int major = 2;
  int minor = 2;
  if (XQueryExtension(display, "XInputExtension", &extension, &unused, &unused) == False ||
      XIQueryVersion(display, &major, &minor) != Success || (major == 2 && minor < 2)) {
    XCloseDisplay(display);
    return nullptr;
  }
  return std::make_unique<X11Pens>(display, extension, glfwGetX11Window(window));
}

}  // namespace sandsweep::editor

#elif !defined(_WIN32) && !defined(__APPLE__)

std::unique_ptr<sandsweep::editor::PenSource> sandsweep::editor::open_pens(GLFWwindow* /*window*/) {
  return nullptr;
}

#endif
