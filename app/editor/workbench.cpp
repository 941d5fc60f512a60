#include "app/editor/workbench.hpp"

#include <GLFW/glfw3.h>

#include <nlohmann/json.hpp>

#include "app/editor/action_tables.hpp"
#include "app/editor/compare/compare_actions.hpp"
#include "app/editor/dialogs/small_dialogs.hpp"
#include "app/editor/link/link_dialog.hpp"
#include "app/editor/panels/timeline_panel.hpp"
#include "app/editor/panels/top_bar.hpp"
#include "app/editor/prize_actions.hpp"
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
      shelf_(folder / "brushes", start_warnings_),
      recovery_(folder / "recovery"),
      phone_(workspace_, dialogs_),
      files_(workspace_, timeline_, preferences, dialogs_, [this] { on_opened(); }),
      imports_(api, workspace_, timeline_, shelf_, files_, dialogs_,
               [this] {
                 if (state_.mode == Mode::kPlay) state_.mode = state_.edit_mode;
                 medium().on_prize_added();
               }),
      settings_(workspace_, imports_, dialogs_),
      prizes_(api, workspace_, actions_),
      budget_(workspace_, timeline_),
      status_(preview_),
      sounds_(workspace_, preferences, files_, dialogs_),
      feel_(api, workspace_, timeline_, preferences, dialogs_),
      sand_(api, workspace_, preview_, timeline_, shelf_, state_, pointer_, preferences, actions_, dialogs_,
            settings_, prizes_, feel_),
      water_(api, workspace_, preview_, timeline_, state_, pointer_, actions_, dialogs_, settings_, feel_),
      pool_(api, workspace_, timeline_, state_, preferences, files_, actions_, dialogs_) {
  add_actions();
  if (!file.empty()) files_.open(file);
  if (workspace_.name().empty()) files_.open_example(library().front());
  dialogs_.warn(start_warnings_);
  dialogs_.attempt("The work could not be recovered", [this](Warnings& /*warnings*/) {
    // One at a time: recovering a second would replace the first.
    if (const auto orphans = recovery_.orphans(); !orphans.empty())
      files_.offer_to_recover(recovery_, orphans.front());
  });
}

void Workbench::add_actions() {
  const auto quit = [this] {
    recovery_.discard();
    finished_ = true;
  };
  const CurrentMedium current = [this]() -> MediumEditor& { return medium(); };
  actions_.add("File", file_actions(api_, files_, imports_, workspace_, timeline_, dialogs_, quit));
  actions_.add("Edit", edit_actions(workspace_, dialogs_));
  actions_.add("Edit", prize_actions(workspace_, imports_, dialogs_));
  actions_.add("Play", play_actions(timeline_, state_, current));
  actions_.add("Play", {sounds_.mute_action()});
  actions_.add("Play", compare_actions(api_, workspace_, timeline_, files_, dialogs_));
  const auto replay = [this](const publish::PhoneTake& take) {
    state_.mode = Mode::kPlay;
    if (take.pull) pool_.show_pull(take.pull->ids, take.pull->seed);
    timeline_.play(*take.gesture);
  };
  actions_.add("Play", {play_on_phone_action(phone_, dialogs_, replay)});
  actions_.add("Pool", pool_.actions());
  actions_.add("View", view_actions(state_, current, workspace_, preferences_));
  for (MediumEditor* editor : media()) {
    editor->add_actions([&](const char* group, std::vector<Action> actions) {
      actions_.add(group, only_if([this, editor] { return editor->serves(workspace_.document()); },
                                  std::move(actions)));
    });
  }
  actions_.add("View",
               {{"Shortcuts", {{GLFW_KEY_F1}}, [this] { dialogs_.open(shortcuts_dialog(actions_)); }}});
}

void Workbench::on_opened() {
  follow_solver_choice();
  preview_.show(workspace_.document());
  for (MediumEditor* editor : media()) {
    if (editor->serves(workspace_.document())) editor->on_opened();
  }
  state_.edit_mode = Mode::kPaint;
  keep_mode_possible();
  pool_.on_opened();
  links_ = {};
  phone_.on_opened();
}

// A tank can gain or lose its silt with any edit, or with undo.
void Workbench::keep_mode_possible() {
  const Document& document = workspace_.document();
  const MediumKind& kind = kind_of(document.settings);
  if (state_.mode != Mode::kPlay) state_.edit_mode = state_.mode;
  if (!document.has_pile()) state_.edit_mode = Mode::kArrange;
  if (!kind.has_liquid) state_.edit_mode = Mode::kPaint;
  if (state_.mode != Mode::kPlay) state_.mode = state_.edit_mode;
  if (!kind.has(state_.view)) state_.view = View::kShaded;
}

void Workbench::drop(const Path& file) {
  if (pool_.take(file)) return;
  imports_.take(file, workspace_.document().has_pile() ? ImportAs::kLayer : ImportAs::kPrize);
}

void Workbench::ask_to_quit() {
  pointer_.release(Window::now());
  dialogs_.set_aside();
  actions_["Quit"].run();
}

void Workbench::run_shortcuts(const std::vector<InputEvent>& events) {
  const bool space_tapped = pointer_.take_space_tap();
  const bool popup_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
  if (dialogs_.current() != nullptr || popup_open || ImGui::IsAnyItemActive() || pointer_.dragging()) return;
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
  const Backend wanted = kind_of(workspace_.document().settings).has_gpu_solver
                             ? backend_for(preferences_.solver, api_)
                             : Backend::kCpu;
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

void Workbench::draw_right_panel() {
  const auto draw_budget = [this] {
    budget_.draw(state_.shows_phone() ? state_.phone : tuning::PhoneSetup());
  };
  if (pool_.open() && workspace_.document().banner)
    return pool_.draw_side_tabs([this] { medium().draw_main_tab(); }, draw_budget);
  std::vector<const char*> labels{medium().main_tab(), "Prizes", "Look", "Budget", "History"};
  std::vector tabs{SideTab::kMain, SideTab::kPrizes, SideTab::kLook, SideTab::kBudget, SideTab::kHistory};
  if (medium().painting()) {
    std::erase(tabs, SideTab::kBudget);
    std::erase(labels, std::string_view("Budget"));
  }
  if (settings_.has(Panel::kPayoff)) {
    const auto after_look = std::ranges::find(tabs, SideTab::kLook) - tabs.begin() + 1;
    tabs.insert(tabs.begin() + after_look, SideTab::kPayoff);
    labels.insert(labels.begin() + after_look, "Payoff");
  }
  const auto chosen = std::ranges::find(tabs, preferences_.right_tab);
  int index = chosen == tabs.end() ? 0 : static_cast<int>(chosen - tabs.begin());
  float needed = 0;
  for (const char* label : labels) needed += text_size(tr(label)).x + px(7);
  const size_t in_a_row = needed > free_width() ? (labels.size() + 1) / 2 : labels.size();
  for (size_t first = 0; first < labels.size(); first += in_a_row) {
    int in_row = index - static_cast<int>(first);
    if (!segmented(Labels(labels).subspan(first, std::min(in_a_row, labels.size() - first)), in_row))
      continue;
    index = static_cast<int>(first) + in_row;
    preferences_.right_tab = tabs[static_cast<size_t>(index)];
  }

  const SideTab shown = tabs[static_cast<size_t>(index)];
  ImGui::BeginChild(labels[static_cast<size_t>(index)]);
  if (shown == SideTab::kMain) medium().draw_main_tab();
  if (shown == SideTab::kPrizes) prizes_.draw();
  if (shown == SideTab::kLook) settings_.draw(Panel::kLook);
  if (shown == SideTab::kPayoff) settings_.draw(Panel::kPayoff);
  if (shown == (settings_.has(Panel::kPayoff) ? SideTab::kPayoff : SideTab::kLook)) sounds_.draw_section();
  if (shown == SideTab::kBudget) draw_budget();
  if (shown == SideTab::kHistory) history_.draw(workspace_.history());
  ImGui::EndChild();
}

void Workbench::draw(Size window, const std::vector<InputEvent>& events, bool more_to_come) {
  const auto panel = [](const char* name, const Box& box, glm::vec2 padding, const auto& content) {
    begin_panel(name, box, padding);
    content();
    ImGui::End();
  };
  Layout layout(window, preferences_);
  run_shortcuts(events);
  keep_mode_possible();
  // Whatever can change the document comes before the canvas, which then shows it in the same frame.
  panel("top", layout.top, px(12, 8), [&] {
    draw_top_bar(actions_, state_, workspace_.document(), preferences_,
                 [this](const Path& file) { imports_.take(file, ImportAs::kProject); });
  });
  dialogs_.draw();
  const bool busy = pointer_.dragging() || timeline_.recording();
  keep_mode_possible();
  feel_.update(busy);
  pool_.update(busy);
  if (pool_.open()) layout.widen_left();
  layout.draw_splitters(preferences_);
  panel("left", layout.left, px(11, 4), [&] {
    if (pool_.open()) return pool_.draw_table();
    ImGui::PushID(static_cast<int>(state_.mode));
    ImGui::BeginChild("content");
    medium().draw_left_panel();
    ImGui::EndChild();
    ImGui::PopID();
  });
  panel("right", layout.right, px(9, 4), [&] { draw_right_panel(); });
  const bool playing = !medium().painting();
  if (playing)
    panel("timeline", layout.bottom, px(0, 7),
          [&] { draw_timeline_panel(timeline_, actions_, sounds_, workspace_.document().settings); });
  if (playing && !workspace_.document().pull.prizes.empty()) {
    layout.add_pull_bar();
    panel("pull", layout.pull_bar, px(0, 3), [&] { pool_.draw_pull_bar(); });
  }

  pool_.follow_edits();
  keep_mode_possible();
  follow_solver_choice();
  panel("canvas", layout.canvas, {0, 0}, [&] { medium().draw_canvas(layout.canvas, events); });
  sounds_.play(timeline_, playing);
  const bool mid_gesture = ImGui::IsAnyItemActive() || pointer_.dragging();
  if (!mid_gesture && !frame_notes().edit_may_go_on && !more_to_come) {
    // The panels have been drawn without the new step.
    if (workspace_.history().has_draft()) redraw_in(0);
    workspace_.commit();
  }

  if (!playing) panel("cross-section", layout.bottom, px(0, 7), [&] { medium().draw_strip(); });
  panel("status", layout.status, px(12, 0), [&] {
    if (playing) {
      status_.draw_playing(!timeline_.busy() && !mid_gesture);
    } else {
      medium().draw_painting_status();
    }
    medium().draw_notice(dialogs_.notice());
  });
}

bool Workbench::do_chores(double now) {
  const bool written = !pointer_.dragging() && files_.update();
  const bool brought_back = !files_.writing() && dialogs_.bring_back();
  const bool between_edits = !workspace_.history().has_draft() && !pointer_.dragging();
  const bool news = phone_.update(between_edits) || written || brought_back;
  if (now < next_chores_) return news;
  next_chores_ = now + 0.5;
  Warnings trouble;
  try {
    recovery_.update(workspace_, timeline_.gesture(), now);
  } catch (const FileError& error) {
    trouble.push_back(message("editor.autosave_failed", "Autosave failed: {}", error.message()));
  }
  std::vector<Path> reloaded;
  if (between_edits) reloaded = links_.update(workspace_, trouble);
  // These come unasked, so they must not interrupt with a dialog.
  if (!reloaded.empty()) dialogs_.notify(tr("Reloaded {}", {to_text(reloaded.front().filename())}));
  if (!trouble.empty()) dialogs_.notify(tr(trouble.front()));
  return news || !reloaded.empty() || !trouble.empty();
}

std::string Workbench::title() const {
  return workspace_.name() + (workspace_.modified() ? "*" : "") + " - Sandsweep";
}

nlohmann::json Workbench::state() const {
  nlohmann::ordered_json settings;
  write_settings(workspace_.document().settings, settings);
  nlohmann::json state{{"mode", state_.mode == Mode::kPlay ? "play" : "paint"},
                       {"name", workspace_.name()},
                       {"modified", workspace_.modified()},
                       {"layers", workspace_.document().layers.size()},
                       {"prizes", workspace_.document().prizes.size()},
                       {"settings", nlohmann::json(settings)},
                       {"backend", preview_.player().backend() == Backend::kGpu ? "gpu" : "cpu"},
                       {"kind", format_of(workspace_.document().settings).kind()},
                       {"tick", preview_.player().tick()},
                       {"length", timeline_.length()},
                       {"takes", timeline_.takes().size()},
                       {"hash", status_.hash()},
                       {"budgeted_picture", {budget_.picture().width, budget_.picture().height}},
                       {"dialog", dialogs_.current() == nullptr ? "" : dialogs_.current()->title}};
  state["link"] = phone_.link() == nullptr ? nlohmann::json() : nlohmann::json(phone_.link()->url());
  state["named_takes"] = nlohmann::json::array();
  for (const NamedTake& take : workspace_.document().takes) state["named_takes"].push_back(take.name);
  medium().inspect(state);
  pool_.inspect(state);
  return state;
}

}  // namespace sandsweep::editor
