#include "app/editor/editor.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "app/editor/platform/imgui_input.hpp"
#include "app/editor/platform/imgui_renderer.hpp"
#include "app/editor/workbench.hpp"

namespace sandsweep::editor {
namespace {

// ImGui needs a few frames to open a popup or to settle a layout.
constexpr int kSettlingFrames = 3;
constexpr double kShortestFrame = 1.0 / 120;
constexpr double kLongestWait = 0.5;
constexpr double kWaitWhileWriting = 0.02;

// No larger than lets every panel and dialog fit. It moves in steps, since each one bakes the fonts again.
float fitting_scale(float wanted, Size window) {
  const float room =
      std::min(static_cast<float>(window.width) / 1040, static_cast<float>(window.height) / 620);
  return std::clamp(std::min(wanted, std::floor(room * 8) / 8), 0.75F, 4.0F);
}

class ImGuiSession {
 public:
  ImGuiSession() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
  }
  ImGuiSession(const ImGuiSession&) = delete;
  ImGuiSession& operator=(const ImGuiSession&) = delete;
  ~ImGuiSession() { ImGui::DestroyContext(); }
};

// Draws only while something changes.
class Loop {
 public:
  Loop(Window& window, Preferences& preferences, const Path& folder, const Path& file)
      : window_(window),
        preferences_(preferences),
        fonts_(window.gl()),
        renderer_(window.gl()),
        workbench_(window.gl(), preferences, folder, file) {}

  [[nodiscard]] bool finished() const { return workbench_.finished(); }

  // Returns true if it drew.
  bool turn() {
    const std::vector<InputEvent> events = window_.wait_for_events(patience());
    input_.add(events);
    for (const InputEvent& event : events) {
      if (event.kind == InputEvent::Kind::kKey && !event.down) last_key_ = event.code;
    }
    for (const Path& file : window_.take_dropped_files()) workbench_.drop(file);
    if (window_.take_close_request()) workbench_.ask_to_quit();
    const bool news = workbench_.do_chores(Window::now());
    const bool due = redraw_at_ > 0 && Window::now() >= redraw_at_;
    if (window_.take_damage() || news || input_.has_more()) frames_owed_ = kSettlingFrames;
    // A progress bar that has moved on needs only one.
    if (due) frames_owed_ = std::max(frames_owed_, 1);
    if (frames_owed_ == 0 || window_.pixels().shorter() <= 0) return false;
    --frames_owed_;
    const auto earlier_widgets = std::exchange(frame_notes(), {}).widgets;
    draw();
    const bool relaid = due && frame_notes().widgets != earlier_widgets;
    if (relaid || workbench_.animating() || FontAtlas::has_new_glyphs() ||
        frame_notes().redraw_at == ImGui::GetTime())
      frames_owed_ = kSettlingFrames;
    return true;
  }

  void write_inspection(const Path& file) const {
    nlohmann::json state = workbench_.state();
    state["frame"] = ImGui::GetFrameCount();
    state["last_key"] = last_key_;
    state["scale"] = scale_;
    state["idle"] = frames_owed_ == 0 && !input_.has_more() && !workbench_.writing();
    for (const auto& [name, box] : frame_notes().widgets)
      state["widgets"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
    write_file(file, state.dump(1, ' ', false, nlohmann::json::error_handler_t::replace));
  }

 private:
  [[nodiscard]] double patience() const {
    const double longest = workbench_.writing() ? kWaitWhileWriting : kLongestWait;
    if (window_.pixels().shorter() <= 0) return longest;
    // Without vertical sync, nothing else would hold the frame rate down.
    if (frames_owed_ > 0 || input_.has_more()) return last_frame_ + kShortestFrame - Window::now();
    return redraw_at_ > 0 ? std::min(redraw_at_ - Window::now(), longest) : longest;
  }

  void draw() {
    set_language(preferences_.language);
    const Size size = window_.pixels();
    const float scale = fitting_scale(
        preferences_.scale > 0 ? static_cast<float>(preferences_.scale) : window_.scale(), size);
    if (std::exchange(scale_, scale) != scale) apply_theme(scale);
    fonts_.update(scale);

    const double now = Window::now();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im(glm::vec2(size.width, size.height));
    io.DeltaTime = std::max(static_cast<float>(now - std::exchange(last_frame_, now)), 1e-5F);
    const std::vector<InputEvent> events = input_.feed();
    ImGui::NewFrame();
    workbench_.draw(size, events, input_.has_more());
    window_.set_cursor(wanted_cursor());
    window_.set_typing(io.WantTextInput);
    ImGui::Render();
    renderer_.draw(*ImGui::GetDrawData(), ImGui::ColorConvertU32ToFloat4(kPanel));
    window_.present();
    window_.set_title(workbench_.title());
    redraw_at_ = frame_notes().redraw_at == 0 ? 0 : now + (frame_notes().redraw_at - ImGui::GetTime());
  }

  Window& window_;
  const Preferences& preferences_;
  ImGuiSession imgui_;
  ImGuiInput input_;
  FontAtlas fonts_;
  ImGuiRenderer renderer_;
  Workbench workbench_;
  float scale_ = 0;
  int frames_owed_ = 0;
  double last_frame_ = 0;
  double redraw_at_ = 0;
  int last_key_ = 0;  // A script sends a spare key to learn when its input has arrived.
};

}  // namespace

void run(const Path& file, const Path& inspect) {
  const Path folder = user_folder();
  Preferences preferences = Preferences::load(folder);
  Preferences saved = preferences;
  set_language(preferences.language);
  Window window(preferences.window);
  Loop loop(window, preferences, folder, file);
  while (!loop.finished()) {
    if (loop.turn() && !inspect.empty()) loop.write_inspection(inspect);
    if (window.size().shorter() > 0) preferences.window = window.size();
    if (preferences == saved || ImGui::IsAnyMouseDown()) continue;
    try {
      (saved = preferences).save(folder);
    } catch (const FileError& error) {
      std::fprintf(stderr, "sandsweep: warning: %s\n", error.what());
    }
  }
}

}  // namespace sandsweep::editor
