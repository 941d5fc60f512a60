#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/authoring/import/links.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/layout.hpp"
#include "app/editor/link/phone_link.hpp"
#include "app/editor/panels/budget_panel.hpp"
#include "app/editor/panels/history_panel.hpp"
#include "app/editor/panels/status_bar.hpp"
#include "app/editor/pool/pool_view.hpp"
#include "app/editor/sand/sand_editor.hpp"
#include "app/editor/sound/sounds.hpp"
#include "app/editor/water/water_editor.hpp"

namespace sandsweep::editor {

// Owns the editor's parts and wires them together. No part refers back to it.
class Workbench {
 public:
  Workbench(const gl::Api& api, Preferences& preferences, const Path& folder, const Path& file);

  // `more_to_come` says that further input is already waiting for the next frames.
  void draw(Size window, const std::vector<InputEvent>& events, bool more_to_come);
  // Saving, autosave and reloading, which go on while nothing is drawn. True if there is something new to
  // show.
  bool do_chores(double now);
  void drop(const Path& file);
  void ask_to_quit();

  [[nodiscard]] bool animating() const { return !medium().painting() && timeline_.busy(); }
  [[nodiscard]] bool writing() const { return files_.writing(); }
  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] std::string title() const;
  // What --inspect writes.
  [[nodiscard]] nlohmann::json state() const;

 private:
  PerMedium<MediumEditor> media() { return {&sand_, &water_}; }
  // Every pile is painted with sand's tools.
  [[nodiscard]] bool paints() const {
    return state_.mode == Mode::kPaint && workspace_.document().has_pile();
  }
  MediumEditor& medium() { return paints() ? sand_ : part_for(workspace_.document().settings, media()); }
  [[nodiscard]] const MediumEditor& medium() const {
    return paints() ? sand_ : part_for<const MediumEditor>(workspace_.document().settings, {&sand_, &water_});
  }
  void keep_mode_possible();
  void add_actions();
  void run_shortcuts(const std::vector<InputEvent>& events);
  void follow_solver_choice();
  void draw_right_panel();
  void on_opened();

  const gl::Api& api_;
  Preferences& preferences_;
  ViewState state_;
  Dialogs dialogs_;
  Actions actions_;
  CanvasPointer pointer_;
  Workspace workspace_;
  Preview preview_;
  Timeline timeline_;
  Warnings start_warnings_;
  BrushShelf shelf_;
  Recovery recovery_;
  LinkWatcher links_;
  PhoneLink phone_;
  FileCommands files_;
  ImportCommands imports_;

  SettingsPanel settings_;
  PrizesPanel prizes_;
  HistoryPanel history_;
  BudgetPanel budget_;
  StatusBar status_;
  Sounds sounds_;
  FeelPanel feel_;
  SandEditor sand_;
  WaterEditor water_;
  PoolView pool_;

  double next_chores_ = 0;
  bool finished_ = false;
};

}  // namespace sandsweep::editor
