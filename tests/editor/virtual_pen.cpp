#include "tests/editor/virtual_pen.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace sandsweep {
namespace {

// Not the wrapper in /usr/bin, which lets only the console's user start a server.
constexpr const char* kXorg = "/usr/lib/xorg/Xorg";

constexpr double kSteps = 65536;
constexpr double kPressureSteps = 1000;

// The messages of protocol 1.1. Each follows its length and its type.
enum class Type : uint8_t { kVersion, kSync, kMotion, kButton = 4 };

struct Axes {
  uint32_t has_unaccelerated = 0;
  std::array<uint8_t, 8> mask{};
  std::array<double, 64> values{};
  std::array<double, 64> unaccelerated{};
};

struct Motion {
  uint32_t absolute = 1;
  Axes axes;
};

struct Button {
  uint32_t absolute = 1;
  uint32_t button = 1;
  uint32_t down = 0;
  Axes axes;
};

template <typename Body>
std::string_view bytes_of(const Body& body) {
  return {reinterpret_cast<const char*>(&body), sizeof body};
}

void post(int socket, Type type, std::string_view body = {}) {
  const std::array header{static_cast<uint32_t>(8 + body.size()), static_cast<uint32_t>(type)};
  const std::string message = std::string(bytes_of(header)).append(body);
  if (send(socket, message.data(), message.size(), MSG_NOSIGNAL) != std::ssize(message))
    throw std::runtime_error("the virtual pen is not listening");
}

void await_answer(int socket, size_t length) {
  std::string answer(length, 0);
  if (recv(socket, answer.data(), length, MSG_WAITALL) != std::ssize(answer))
    throw std::runtime_error("the virtual pen did not answer");
}

std::string configuration(const Scratch& folder) {
  std::string text = R"(
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 5-200
  VertRefresh 5-200
  Modeline "1280x720" 74.25 1280 1390 1430 1650 720 725 730 750
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "1280x720"
    Virtual 1280 720
  EndSubSection
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "tip"
  InputDevice "eraser"
EndSection
)";
  for (const char* device : {"tip", "eraser"}) {
    text += "Section \"InputDevice\"\n  Identifier \"" + std::string(device) +
            "\"\n  Option \"SocketPath\" \"" + folder / device + R"("
  Driver "inputtest"
  Option "DeviceType" "PointerAbsolute"
  Option "PointerHasPressure" "true"
EndSection
)";
  }
  return text;
}

}  // namespace

bool TabletDisplay::available() {
  return std::ranges::all_of(std::array{kXorg, "/usr/lib/xorg/modules/drivers/dummy_drv.so",
                                        "/usr/lib/xorg/modules/input/inputtest_drv.so", "/usr/bin/xinput"},
                             [](const char* file) { return std::filesystem::exists(file); });
}

TabletDisplay::TabletDisplay()
    : display_({kXorg, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts",
                "-config", folder_.with("xorg.conf", configuration(folder_)), "-configdir",
                to_text(folder_.path()), "-logfile", folder_ / "log"}) {}

void TabletDisplay::xinput(Driver::Words words) const {
  words.insert(words.begin(), {"env", "DISPLAY=" + display_.name(), "xinput"});
  const Outcome outcome = Process(std::move(words)).wait();
  if (outcome.status != 0) throw std::runtime_error("xinput failed: " + outcome.err);
}

VirtualPen::VirtualPen(const TabletDisplay& tablet, const std::string& device)
    : socket_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval limit{.tv_sec = 60};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  sockaddr_un address{.sun_family = AF_UNIX};
  tablet.socket(device).copy(address.sun_path, sizeof address.sun_path - 1);
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    throw std::runtime_error("there is no virtual pen at " + tablet.socket(device));
  post(socket_, Type::kVersion, bytes_of(std::array<uint16_t, 2>{1, 1}));
  await_answer(socket_, 12);
}

VirtualPen::~VirtualPen() { close(socket_); }

void VirtualPen::move(glm::dvec2 share, double pressure) const {
  // The two axes between the place and the pressure are scroll wheels.
  const Axes axes{.mask = {0b10011},
                  .values = {share.x * kSteps, share.y * kSteps, 0, 0, pressure * kPressureSteps}};
  post(socket_, Type::kMotion, bytes_of(Motion{.axes = axes}));
}

void VirtualPen::press() const { post(socket_, Type::kButton, bytes_of(Button{.down = 1})); }

void VirtualPen::lift() const {
  post(socket_, Type::kButton, bytes_of(Button{.down = 0}));
  post(socket_, Type::kSync);
  await_answer(socket_, 8);
}

}  // namespace sandsweep
