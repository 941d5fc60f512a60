#include <GLFW/glfw3.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <set>
#include <thread>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/editor/platform/imgui_input.hpp"
#include "app/editor/workbench.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/silt.hpp"
#include "tests/support/catch.hpp"

// The long runs are hidden. "build/sandsweep-tests [endurance]" runs them.
namespace sandsweep::editor {
namespace {

namespace fs = std::filesystem;

using Kind = InputEvent::Kind;

Document saved_document(const Path& file) {
  Warnings warnings;
  return open_as_project(file, warnings).project.document;
}

// GLFW, for its clock and clipboard, and Dear ImGui.
class Libraries {
 public:
  Libraries() {
    setenv("DISPLAY", display_.name().c_str(), 1);
    if (glfwInit() == GLFW_FALSE) throw std::runtime_error("GLFW cannot start");
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    apply_theme(kScale);
  }
  Libraries(const Libraries&) = delete;
  Libraries& operator=(const Libraries&) = delete;
  ~Libraries() {
    ImGui::DestroyContext();
    glfwTerminate();
    unsetenv("DISPLAY");
    set_language(Language::kEnglish);
  }

  static constexpr float kScale = 0.5F;  // A small canvas is quick to draw.

 private:
  Display display_;
};

// Clicks, drags and types at random in the whole editor, which runs in this process and shows nothing.
class Monkey {
 public:
  Monkey(const Scratch& home, const Path& file, uint32_t seed)
      : random_(seed),
        fonts_(scenes::shared_gl()),
        bench_(scenes::shared_gl(), preferences_, home.path(), file) {
    send({});
  }

  void act() {
    // Other files are out of bounds, and so is leaving this one.
    if (shows("Home folder") || shows("Don't save")) return press(GLFW_KEY_ESCAPE);
    const auto kind = random_() % 20;
    const glm::vec2 at = in(any_widget());
    if (kind < 7) {
      drag(at, at, 0);
    } else if (kind < 9) {
      drag(at, at + glm::vec2(between(-40, 40), between(-5, 20)), 0);
    } else if (kind < 10) {
      type_at(at);
    } else if (kind < 11) {
      send({{.at = at}, {.kind = Kind::kScroll, .at = at, .scroll = {0, between(-6, 6)}}});
    } else if (kind < 15) {
      drag(in("canvas"), in("canvas"), random_() % 5 == 0 ? static_cast<int>(random_() % 3) : 0);
    } else {
      send(any_key());
    }
  }

  // Backs out of whatever is open, presses Ctrl and the key, and returns the editor's state.
  nlohmann::json command(int key, size_t times = 1) {
    for (int presses = 0; presses < 3 || (presses < 30 && !dialog().empty()); ++presses)
      press(GLFW_KEY_ESCAPE);
    const InputEvent down{.kind = Kind::kKey, .code = key, .down = true, .modifiers = GLFW_MOD_CONTROL};
    draw(std::vector(times, down));
    send({});
    while (bench_.writing()) bench_.do_chores(Window::now());
    return bench_.state();
  }

  [[nodiscard]] size_t widgets_used() const { return used_.size(); }

 private:
  static constexpr Size kWindow{520, 400};

  static bool shows(const std::string& widget) { return frame_notes().widgets.contains(widget); }
  [[nodiscard]] std::string dialog() const { return bench_.state()["dialog"]; }
  float between(float least, float most) {
    return least + (most - least) * static_cast<float>(random_() % 1001) / 1000;
  }

  std::string any_widget() {
    // The first two lead to other documents. The shapes are large canvases, which would only be slow.
    static const std::set<std::string> kAvoided{"File",       "Examples",     "Square",     "Tablet 3:4",
                                                "Phone 9:16", "Phone 9:19.5", "Phone 9:20", "Wide 16:9"};
    std::vector<std::string> all;
    std::vector<std::string> in_menu;
    for (const auto& [name, box] : frame_notes().widgets) {
      if (!kAvoided.contains(name)) (name.starts_with("menu/") ? in_menu : all).push_back(name);
    }
    const std::vector<std::string>& choices = in_menu.empty() ? all : in_menu;
    return *used_.insert(choices[random_() % choices.size()]).first;
  }

  glm::vec2 in(const std::string& widget) {
    const Box box = frame_notes().widgets.at(widget);
    return box.low + box.size() * glm::vec2{between(0.02F, 0.98F), between(0.02F, 0.98F)};
  }

  static std::vector<InputEvent> key_events(int key, int modifiers) {
    return {{.kind = Kind::kKey, .code = key, .down = true, .modifiers = modifiers},
            {.kind = Kind::kKey, .code = key}};
  }
  void press(int key) { send(key_events(key, 0)); }

  std::vector<InputEvent> any_key() {
    constexpr std::string_view kPlain = "BEVXLROTWASD123456789[] ";
    constexpr std::string_view kWithControl = "ZZYJEADT[]01=-;";
    constexpr std::array kOthers{GLFW_KEY_TAB,   GLFW_KEY_TAB,    GLFW_KEY_ESCAPE,
                                 GLFW_KEY_ENTER, GLFW_KEY_DELETE, GLFW_KEY_LEFT,
                                 GLFW_KEY_HOME,  GLFW_KEY_RIGHT,  GLFW_KEY_END};
    const auto kind = random_() % 3;
    if (kind == 0) return key_events(kPlain[random_() % kPlain.size()], 0);
    if (kind == 1) return key_events(kWithControl[random_() % kWithControl.size()], GLFW_MOD_CONTROL);
    return key_events(kOthers[random_() % kOthers.size()], 0);
  }

  void drag(glm::vec2 from, glm::vec2 to, int button) {
    constexpr std::array kModifiers{0, 0, 0, 0, 0, GLFW_MOD_SHIFT, GLFW_MOD_ALT, GLFW_MOD_CONTROL};
    InputEvent event{.at = from, .code = button, .modifiers = kModifiers[random_() % kModifiers.size()]};
    std::vector events{event};
    const auto add = [&](Kind kind, glm::vec2 at, bool down) {
      event.kind = kind;
      event.at = at;
      event.down = down;
      event.pressure = between(0.1F, 1);
      events.push_back(event);
    };
    add(Kind::kButton, from, true);
    if (from != to) {
      add(Kind::kMove, (from + to) / 2.0F, false);
      // People press keys, and windows lose the focus, in the middle of a stroke.
      const auto upset = random_() % 16;
      if (upset == 0) add(Kind::kFocusLost, event.at, false);
      if (upset == 1) std::ranges::copy(any_key(), std::back_inserter(events));
      add(Kind::kMove, to, false);
    }
    add(Kind::kButton, to, false);
    send(events);
  }

  void type_at(glm::vec2 at) {
    constexpr std::array<std::u32string_view, 9> kTexts{U"0",   U"1",   U"48",  U"0.5",   U"-3",
                                                        U"1e9", U"0,3", U"nan", U"沙%s##"};
    drag(at, at, 0);
    if (!ImGui::GetIO().WantTextInput && !shows("Home folder") && dialog().empty()) drag(at, at, 0);
    if (!ImGui::GetIO().WantTextInput || shows("Home folder")) return;
    std::vector<InputEvent> events = key_events(GLFW_KEY_A, GLFW_MOD_CONTROL);
    for (const char32_t letter : kTexts[random_() % kTexts.size()])
      events.push_back({.kind = Kind::kCharacter, .code = static_cast<int>(letter)});
    send(events);
    press(GLFW_KEY_ENTER);
  }

  void send(std::vector<InputEvent> events) {
    for (InputEvent& event : events) event.seconds = Window::now();
    input_.add(events);
    while (input_.has_more()) draw(input_.feed());
    draw({});
  }

  void draw(const std::vector<InputEvent>& events) {
    constexpr float kFrame = 1.0F / 60;
    glfwSetTime(Window::now() + kFrame);
    preferences_.system_dialogs = false;
    set_language(preferences_.language);
    fonts_.update(Libraries::kScale);
    ImGui::GetIO().DisplaySize = im(glm::vec2(kWindow.width, kWindow.height));
    ImGui::GetIO().DeltaTime = kFrame;
    bench_.do_chores(Window::now());
    frame_notes() = {};
    ImGui::NewFrame();
    bench_.draw(kWindow, events, input_.has_more());
    ImGui::Render();
  }

  std::mt19937 random_;
  std::set<std::string> used_;
  Libraries libraries_;
  Preferences preferences_;
  ImGuiInput input_;
  FontAtlas fonts_;
  Workbench bench_;
};

Document sand_pile() { return Document::from({.thickness = scenes::bed({64, 48}, 0.5)}); }
Document silted_pool() { return Document::from(scenes::silted_pool(64)); }

void act_at_random_and_undo(Document document, int actions) {
  CAPTURE(format_of(document.settings).kind(), document.has_pile());
  document.prizes = {scenes::coin(0.4), scenes::coin(0.2)};
  const std::string first = write_project({document});
  const Scratch home;
  const Path file = home.with("pile.sandsweep", first);

  Monkey monkey(home, file, 7);
  std::set<std::string> versions;
  for (int done = 1; done <= actions; ++done) {
    CAPTURE(done);
    REQUIRE_NOTHROW(monkey.act());
    if (done % 50 != 0) continue;
    const nlohmann::json state = monkey.command(GLFW_KEY_S);
    REQUIRE(state["dialog"].get<std::string>().empty());
    REQUIRE(state["name"] == "pile");
    REQUIRE(state["modified"] == false);
    versions.insert(write_project({saved_document(file)}));
  }
  // Otherwise its input went nowhere.
  CHECK(std::ssize(versions) > actions / 100);
  CHECK(monkey.widgets_used() > 30);
  monkey.command(GLFW_KEY_Z, static_cast<size_t>(actions) * 2);
  monkey.command(GLFW_KEY_S);
  CHECK(write_project({saved_document(file)}) == first);
}

// Tells when a save starts in a folder.
class FolderWatch {
 public:
  explicit FolderWatch(const Path& folder) : handle_(inotify_init1(IN_CLOEXEC)) {
    inotify_add_watch(handle_, folder.c_str(), IN_CREATE);
  }
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;
  ~FolderWatch() { close(handle_); }

  [[nodiscard]] bool wait() const {
    pollfd wanted{.fd = handle_, .events = POLLIN};
    return poll(&wanted, 1, 60'000) == 1;
  }

 private:
  int handle_;
};

int scratch_files_in(const Path& folder) {
  const fs::recursive_directory_iterator entries(folder);
  return static_cast<int>(std::count_if(
      begin(entries), end(entries), [](const auto& entry) { return entry.path().extension() == ".tmp"; }));
}

// Each round starts the editor, takes back its work, and kills it in the middle of a save or an autosave.
void kill_while_saving(int rounds) {
  const Display display;
  const Scratch home;
  const Path art = home / "art";
  make_folder(art);
  std::mt19937 random(3);
  // Noise makes the file long enough to be caught half written.
  ThicknessMap pile({384, 384});
  for (uint16_t& level : pile.values()) level = static_cast<uint16_t>(random());
  const Path file = art / "pile.sandsweep";
  write_file(file, write_project({Document::from({.thickness = pile})}));

  const Path root = home / "sandsweep/recovery";
  const auto copy = [&] { return list_folder(root).at(0) / "work.sandsweep"; };
  int caught_writing = 0;
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    // Recovered work whose file has changed would ask for a name, and saving is what this is about.
    for (const Recovery::Orphan& orphan : Recovery(root).orphans()) Recovery::discard(orphan);
    const size_t layers = saved_document(file).layers.size();
    const bool autosaving = round % 2 == 0;
    {
      Driver editor(display, home, {to_text(file)}, {{"window_width", 960}, {"window_height", 720}});
      const std::string edit = layers == 1 ? "ctrl+shift+n" : "ctrl+e";
      editor.key(edit);
      editor.wait_until([&] { return !list_folder(root).empty() && fs::exists(copy()); }, "an autosave");
      const FolderWatch watch(autosaving ? copy().parent_path() : art);
      editor.xdotool({"key", autosaving ? "ctrl+shift+n" : "ctrl+s"});
      REQUIRE(watch.wait());
      if (round % 4 > 1) std::this_thread::sleep_for(std::chrono::microseconds(random() % 4000));
      editor.process().kill(SIGKILL);
      REQUIRE(editor.process().wait().status == -SIGKILL);
      caught_writing += scratch_files_in(autosaving ? root : art) > 0 ? 1 : 0;
    }
    const Document saved = saved_document(file);
    CHECK(saved.to_preset().thickness == pile);
    const std::vector<Recovery::Orphan> orphans = Recovery(root).orphans();
    if (saved.layers.size() == layers) {
      REQUIRE(orphans.size() == 1);
      const Document offered = saved_document(orphans[0].project);
      CHECK(offered.to_preset().thickness == pile);
      CHECK(offered.layers.size() >= 3 - layers);
      CHECK(orphans[0].original == file);
    }
    CHECK(scratch_files_in(art) <= 1);
    CHECK(list_folder(root).size() <= 1);
  }
  WARN(caught_writing << " of " << rounds << " kills left a scratch file");
}

}  // namespace

TEST_CASE("the editor survives 450 random actions and undoes back to the first bytes") {
  for (const Document& document : {sand_pile(), new_water_document(), silted_pool()})
    act_at_random_and_undo(document, 150);
}

TEST_CASE("the editor survives 8000 random actions on sand", "[.endurance]") {
  act_at_random_and_undo(sand_pile(), 8000);
}

TEST_CASE("the editor survives 2000 random actions on water", "[.endurance]") {
  act_at_random_and_undo(new_water_document(), 2000);
}

TEST_CASE("the editor survives 2000 random actions on silt", "[.endurance]") {
  act_at_random_and_undo(silted_pool(), 2000);
}

TEST_CASE("the editor is killed 100 times while it saves and autosaves", "[.endurance]") {
  kill_while_saving(100);
}

}  // namespace sandsweep::editor
