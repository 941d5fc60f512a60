#include "tests/editor/driver.hpp"

// Last, since its macros have everyday names.
#include <X11/Xlib.h>

namespace sandsweep {

// Xvfb has no window manager, so this sends what one would.
void Driver::ask_to_close() const {
  ::Display* display = XOpenDisplay(display_.substr(display_.find('=') + 1).c_str());
  if (display == nullptr) throw std::runtime_error("the display is gone");
  Window root = 0;
  Window parent = 0;
  Window* windows = nullptr;
  unsigned count = 0;
  XQueryTree(display, XDefaultRootWindow(display), &root, &parent, &windows, &count);
  for (unsigned i = 0; i < count; ++i) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = windows[i];
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
    XSendEvent(display, windows[i], False, NoEventMask, &event);
  }
  XFree(windows);
  XCloseDisplay(display);
}

}  // namespace sandsweep
