#include "tests/editor/driver.hpp"

#include <chrono>
#include <glm/common.hpp>
#include <thread>

namespace sandsweep {
namespace {

// The limit only stops a hang. It is far above what a busy machine needs.
bool eventually(const std::function<bool()>& done) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!done()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

void append_move(Driver::Words& words, glm::ivec2 to) {
  words.insert(words.end(), {"mousemove", std::to_string(to.x), std::to_string(to.y)});
}

}  // namespace

Display::Display(std::vector<std::string> server) : server_(std::move(server)) {
  if (!eventually([&] { return server_.out().ends_with('\n'); }))
    throw std::runtime_error("no X server: " + server_.err());
  name_ = ":" + server_.out();
  name_.pop_back();
}

Driver::Driver(const Display& display, const Scratch& home, const Words& arguments,
               nlohmann::json preferences)
    : display_("DISPLAY=" + display.name()), inspection_(home / "inspection.json") {
  std::filesystem::remove(inspection_);
  make_folder(home / "sandsweep");
  if (!std::filesystem::exists(home / "sandsweep/preferences.json")) {
    preferences.emplace("system_dialogs", false);
    preferences.emplace("language", "en");
    // The first tab would set simulated players digging.
    preferences.emplace("right_tab", 1);
    write_file(home / "sandsweep/preferences.json", preferences.dump());
  }
  // Whoever runs the tests need not hear them.
  setenv("SDL_AUDIODRIVER", "dummy", 0);
  Words command{"env",
                "-u",
                "WAYLAND_DISPLAY",
                display_,
                "XDG_CONFIG_HOME=" + to_text(home.path()),
                "PATH=" + home / "bin" + ":/usr/bin:/bin",
                built_program("sandsweep"),
                "--inspect",
                inspection_};
  command.insert(command.end(), arguments.begin(), arguments.end());
  editor_.emplace(command);
  wait_until([] { return true; }, "the first frame");
  // With no window manager, keys go to the window under the pointer.
  xdotool({"mousemove", "640", std::to_string(preferences.value("window_height", 720) - 5)});
  settle();
}

void Driver::wait_until(const std::function<bool()>& done, const std::string& what) {
  const bool happened = eventually([&] {
    if (!std::filesystem::exists(inspection_)) return false;
    state_ = nlohmann::json::parse(read_file(inspection_));
    return done();
  });
  if (!happened)
    throw std::runtime_error("waited in vain for " + what + "\n" + editor_->err() + state_.dump());
}

void Driver::settle() {
  // Events arrive in order, so once a spare key has, so has everything before it.
  constexpr int kF9 = 298;
  const int spare = state_["last_key"] == kF9 ? kF9 + 1 : kF9;
  xdotool({"key", spare == kF9 ? "F9" : "F10"});
  wait_until([&] { return state_["last_key"] == spare && state_["idle"] == true; }, "the editor to go idle");
}

void Driver::xdotool(Words words) const {
  words.insert(words.begin(), {"env", display_, "LC_ALL=C.UTF-8", "xdotool"});
  const Outcome outcome = Process(std::move(words)).wait();
  if (outcome.status != 0) throw std::runtime_error("xdotool failed: " + outcome.err);
}

glm::ivec2 Driver::place(const std::string& widget, glm::dvec2 share) const {
  if (!state_["widgets"].contains(widget))
    throw std::runtime_error(widget + " is not on screen: " + state_.dump());
  const auto box = state_["widgets"][widget].get<std::array<double, 4>>();
  return glm::mix(glm::dvec2(box[0], box[1]), glm::dvec2(box[2], box[3]), share);
}

void Driver::click(const std::string& widget, glm::dvec2 share) {
  Words words;
  append_move(words, place(widget, share));
  words.insert(words.end(), {"click", "1"});
  xdotool(words);
  settle();
}

void Driver::drag(const std::string& widget, glm::dvec2 from, glm::dvec2 to) {
  constexpr int kSteps = 20;
  Words words;
  for (int step = 0; step <= kSteps; ++step) {
    append_move(words, place(widget, glm::mix(from, to, static_cast<double>(step) / kSteps)));
    if (step == 0) words.insert(words.end(), {"mousedown", "1"});
    words.insert(words.end(), {"sleep", "0.016"});
  }
  words.insert(words.end(), {"mouseup", "1"});
  xdotool(words);
  settle();
}

void Driver::menu(const std::string& title, const std::string& item) {
  click(title);
  click("menu/" + item);
}

void Driver::key(const std::string& keys) {
  xdotool({"key", keys});
  settle();
}

void Driver::enter(const std::string& text) {
  xdotool({"key", "ctrl+a"});
  xdotool({"type", "--delay", "2", "--", text});
  key("Return");
}

}  // namespace sandsweep
