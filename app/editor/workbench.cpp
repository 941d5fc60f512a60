#include "app/editor/workbench.hpp"

#include <GLFW/glfw3.h>

#include <nlohmann/json.hpp>

#include "app/editor/action_tables.hpp"
#include "app/editor/bench_actions.hpp"
#include "app/editor/dialogs/small_dialogs.hpp"
#include "app/editor/panels/cross_section.hpp"
#include "app/editor/panels/settings_panels.hpp"
#include "app/editor/panels/timeline_panel.hpp"
#include "app/editor/panels/top_bar.hpp"
#include "app/editor/water/water_actions.hpp"
#include "app/editor/water/water_settings.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep::editor {
namespace {

Backend backend_for(SolverChoice choice, const gl::Api& api) {
  if (choice == SolverChoice::kAutomatic) return best_backend(&api);
  return choice == SolverChoice::kGpu ? Backend::kGpu : Backend::kCpu;
}

}  // namespace

Workbench::Workbench(const gl::Api& api, Preferences& preferences, const Path& folder, const Path& file)
    : api_(api),
      preferences_(preferences),
      // It gets GL with the first document, so that no shader is compiled for this empty one.
      preview_(workspace_.document(), Backend::kCpu, nullptr),
      timeline_(preview_, Window::wake),
      painter_(workspace_),
      shelf_(folder / "brushes", start_warnings_),
      recovery_(folder / "recovery"),
      files_(workspace_, timeline_, preferences, dialogs_, [this] { on_opened(); }),
      imports_(api, workspace_, timeline_, shelf_, files_, dialogs_, [this] { on_prize_added(); }),
      canvas_(api, workspace_, painter_, preview_, timeline_,
              [this] { dialogs_.notify(tr("This layer is hidden. Show it to paint on it.")); }),
      tank_editor_(workspace_, dialogs_),
      tank_(api, tank_editor_, preview_, timeline_),
      brushes_(api, painter_, shelf_, actions_, dialogs_),
      diagrams_(api),
      layers_(api, workspace_, actions_),
      prizes_(api, workspace_, actions_),
      feel_(api, workspace_, timeline_, preferences, dialogs_),
      budget_(workspace_, timeline_),
      status_(preview_) {
  const auto quit = [this] {
    recovery_.discard();
    finished_ = true;
  };
  actions_.add("File", file_actions(api, files_, imports_, workspace_, timeline_, dialogs_, quit));
  actions_.add("Edit", edit_actions(workspace_, imports_, dialogs_));
  actions_.add("Paint",
               only_if([this] { return !water(); }, paint_actions(painter_, shelf_, state_, dialogs_)));
  actions_.add("Water", water_actions(tank_editor_, tank_, state_));
  actions_.add("Play", play_actions(timeline_, state_, workspace_));
  actions_.add("Play", bench_actions(api, workspace_, timeline_, files_, dialogs_));
  actions_.add("View", view_actions(state_, canvas_.view(), tank_, workspace_, preferences));
  actions_.add("View",
               {{"Shortcuts", {{GLFW_KEY_F1}}, [this] { dialogs_.open(shortcuts_dialog(actions_)); }}});

  if (!file.empty()) files_.open(file);
  if (workspace_.name().empty()) files_.open_example(library().front());
  dialogs_.warn(start_warnings_);
  dialogs_.attempt("The work could not be recovered", [this](Warnings& /*warnings*/) {
    // One at a time: recovering a second would replace the first.
    if (const auto orphans = recovery_.orphans(); !orphans.empty())
      files_.offer_to_recover(recovery_, orphans.front());
  });
}

void Workbench::on_opened() {
  follow_solver_choice();
  preview_.show(workspace_.document());
  const std::span painted = preview_.painted().values();
  const bool blank = std::all_of(painted.begin(), painted.end(), [](uint16_t level) { return level == 0; });
  state_.mode = blank && !water() ? Mode::kPaint : Mode::kPlay;
  if (!suits(state_.view, water())) state_.view = View::kShaded;
  tank_editor_.select(std::nullopt);
  tank_.look_as_the_game_does();
  painter_.tool = Tool::kBrush;
  canvas_.view().fit();
}

void Workbench::on_prize_added() {
  state_.mode = Mode::kPaint;
  if (water()) {
    tank_editor_.select(Fixture{Sort::kPrize, workspace_.prize()});
  } else {
    painter_.tool = Tool::kMovePrize;
  }
}

void Workbench::ask_to_quit() {
  canvas_.input().release(Window::now());
  tank_.release(Window::now());
  if (dialogs_.current() == nullptr || !workspace_.modified()) actions_["Quit"].run();
}

void Workbench::run_shortcuts(const std::vector<InputEvent>& events) {
  const bool space_tapped = canvas_.input().take_space_tap();
  const bool popup_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
  if (dialogs_.current() != nullptr || popup_open || ImGui::IsAnyItemActive() || dragging()) return;
  const auto run = [this](const InputEvent& event) {
    if (event.kind != InputEvent::Kind::kKey || !event.down) return;
    workspace_.commit();
    if (const Action* action = actions_.for_key(event)) action->run();
  };
  // Space also pans, so it only counts as a shortcut once it is let go.
  if (space_tapped) run({.kind = InputEvent::Kind::kKey, .code = GLFW_KEY_SPACE, .down = true});
  for (const InputEvent& event : events) {
    if (event.code != GLFW_KEY_SPACE) run(event);
  }
}

void Workbench::follow_solver_choice() {
  const Backend wanted = water() ? Backend::kCpu : backend_for(preferences_.solver, api_);
  if (preview_.can_draw() && wanted == preview_.player().backend()) return;
  timeline_.release_player();
  const auto use = [this](Backend backend) { preview_.start_over(workspace_.document(), backend, &api_); };
  if (wanted == Backend::kGpu) {
    if (dialogs_.attempt("The GPU solver cannot run here", [&](Warnings& /*warnings*/) { use(wanted); }))
      return;
    preferences_.solver = SolverChoice::kCpu;
  }
  use(Backend::kCpu);
}

void Workbench::draw_left_panel() {
  ImGui::PushID(static_cast<int>(state_.mode));
  ImGui::BeginChild("content");
  if (water()) {
    draw_liquid_panel(tank_editor_);
  } else if (state_.mode == Mode::kPaint) {
    brushes_.draw();
    if (painter_.tool == Tool::kMovePrize) prizes_.draw();
  } else {
    draw_tuning_panel(workspace_, diagrams_);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void Workbench::draw_right_panel() {
  const bool painting = state_.mode == Mode::kPaint && !water();
  std::vector<const char*> labels{water()    ? "Scene"
                                  : painting ? "Layers"
                                             : "Feel",
                                  "Prizes", "Look", "Budget", "History"};
  std::vector tabs{SideTab::kMain, SideTab::kPrizes, SideTab::kLook, SideTab::kBudget, SideTab::kHistory};
  if (painting) {
    std::erase(tabs, SideTab::kBudget);
    std::erase(labels, std::string_view("Budget"));
  }
  const auto chosen = std::ranges::find(tabs, preferences_.right_tab);
  int index = chosen == tabs.end() ? 0 : static_cast<int>(chosen - tabs.begin());
  if (segmented(labels, index)) preferences_.right_tab = tabs[static_cast<size_t>(index)];

  const std::string shown = labels[static_cast<size_t>(index)];
  ImGui::BeginChild(shown.c_str());
  if (shown == "Layers") layers_.draw();
  if (shown == "Feel") feel_.draw();
  if (shown == "Scene") draw_scene_panel(tank_editor_, actions_);
  if (shown == "Prizes") prizes_.draw();
  if (shown == "Look") water() ? draw_water_look_panel(tank_editor_) : draw_look_panel(workspace_, imports_);
  if (shown == "Budget") budget_.draw();
  if (shown == "History") history_.draw(workspace_.history());
  ImGui::EndChild();
}

void Workbench::draw_canvas(const Box& box, const std::vector<InputEvent>& events) {
  if (!water()) {
    canvas_.draw(box, events, state_, preferences_.safe_area);
    return;
  }
  // The canvas's input knows when Space was tapped.
  for (const InputEvent& event : events) canvas_.input().handle(event, state_.mode, false);
  tank_.draw(box, events, state_);
}

void Workbench::draw(Size window, const std::vector<InputEvent>& events, bool more_to_come) {
  const auto panel = [](const char* name, const Box& box, glm::vec2 padding, const auto& content) {
    begin_panel(name, box, padding);
    content();
    ImGui::End();
  };
  const Layout layout(window, preferences_);
  run_shortcuts(events);
  // Whatever can change the document comes before the canvas, which then shows it in the same frame.
  panel("top", layout.top, px(12, 8), [&] {
    draw_top_bar(actions_, state_, water(), preferences_,
                 [this](const Path& file) { imports_.take(file, ImportAs::kProject); });
  });
  dialogs_.draw();
  feel_.update(dragging() || timeline_.recording());
  layout.draw_splitters(preferences_);
  panel("left", layout.left, px(11, 4), [&] { draw_left_panel(); });
  panel("right", layout.right, px(9, 4), [&] { draw_right_panel(); });
  const bool playing = state_.mode == Mode::kPlay || water();
  if (playing)
    panel("timeline", layout.bottom, px(0, 7), [&] { draw_timeline_panel(timeline_, actions_, water()); });

  follow_solver_choice();
  panel("canvas", layout.canvas, {0, 0}, [&] { draw_canvas(layout.canvas, events); });
  const bool mid_gesture = ImGui::IsAnyItemActive() || dragging();
  if (!mid_gesture && !frame_notes().edit_may_go_on && !more_to_come) {
    // The panels have been drawn without the new step.
    if (workspace_.history().has_draft()) redraw_in(0);
    workspace_.commit();
  }

  if (!playing) {
    panel("cross-section", layout.bottom, px(0, 7), [&] {
      draw_cross_section(workspace_.document(), preview_.painted(), canvas_.view(), canvas_.pointer());
    });
  }
  panel("status", layout.status, px(12, 0), [&] {
    if (playing) {
      status_.draw_playing(!timeline_.busy() && !mid_gesture);
    } else {
      status_.draw_painting(canvas_.pointer());
    }
    status_.draw_common(dialogs_.notice(), canvas_.view().zoom());
  });
}

bool Workbench::do_chores(double now) {
  if (now < next_chores_) return false;
  next_chores_ = now + 0.5;
  Warnings trouble;
  try {
    recovery_.update(workspace_, timeline_.gesture(), now);
  } catch (const FileError& error) {
    trouble.push_back(verbatim(tr("Autosave failed: {}", {tr_message(error.what())})));
  }
  std::vector<Path> reloaded;
  if (!workspace_.history().has_draft() && !dragging()) reloaded = links_.update(workspace_, trouble);
  // These come unasked, so they must not interrupt with a dialog.
  if (!reloaded.empty()) dialogs_.notify(tr("Reloaded {}", {to_text(reloaded.front().filename())}));
  if (!trouble.empty()) dialogs_.notify(tr_message(in_english(trouble.front())));
  return !reloaded.empty() || !trouble.empty();
}

bool Workbench::animating() const {
  return state_.mode == Mode::kPlay || water() ? timeline_.busy() : painter_.pouring();
}

std::string Workbench::title() const {
  return workspace_.name() + (workspace_.modified() ? "*" : "") + " - Sandsweep";
}

nlohmann::json Workbench::state() const {
  nlohmann::ordered_json settings;
  write_settings(workspace_.document().settings, settings);
  return {{"mode", state_.mode == Mode::kPaint ? "paint" : "play"},
          {"name", workspace_.name()},
          {"modified", workspace_.modified()},
          {"layers", workspace_.document().layers.size()},
          {"prizes", workspace_.document().prizes.size()},
          {"settings", settings},
          {"backend", preview_.player().backend() == Backend::kGpu ? "gpu" : "cpu"},
          {"kind", workspace_.document().settings.kind()},
          {"mass_initial", water() ? 0 : preview_.player().ledger().initial},
          {"particles", water() ? preview_.player().particles().size() : 0},
          {"yaw", tank_.camera().yaw},
          {"tick", preview_.player().tick()},
          {"length", timeline_.length()},
          {"takes", timeline_.takes().size()},
          {"hash", status_.hash()},
          {"dialog", dialogs_.current() == nullptr ? "" : dialogs_.current()->title}};
}

}  // namespace sandsweep::editor
