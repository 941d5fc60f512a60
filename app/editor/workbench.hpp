#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/authoring/import/links.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/layout.hpp"
#include "app/editor/panels/brush_panel.hpp"
#include "app/editor/panels/budget_panel.hpp"
#include "app/editor/panels/canvas_panel.hpp"
#include "app/editor/panels/diagrams.hpp"
#include "app/editor/panels/document_panels.hpp"
#include "app/editor/panels/feel_panel.hpp"
#include "app/editor/panels/status_bar.hpp"
#include "app/editor/water/tank_panel.hpp"

namespace sandsweep::editor {

// Owns the editor's parts and wires them together. No part refers back to it.
class Workbench {
 public:
  Workbench(const gl::Api& api, Preferences& preferences, const Path& folder, const Path& file);

  // `more_to_come` says that further input is already waiting for the next frames.
  void draw(Size window, const std::vector<InputEvent>& events, bool more_to_come);
  // Autosave and reloading, which go on while nothing is drawn. True if there is something new to show.
  bool do_chores(double now);
  void drop(const Path& file) { imports_.take(file, water() ? ImportAs::kPrize : ImportAs::kLayer); }
  void ask_to_quit();

  [[nodiscard]] bool animating() const;
  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] std::string title() const;
  // What --inspect writes.
  [[nodiscard]] nlohmann::json state() const;

 private:
  [[nodiscard]] bool water() const { return workspace_.document().settings.water.has_value(); }
  [[nodiscard]] bool dragging() { return canvas_.input().dragging() || tank_.dragging(); }
  void draw_canvas(const Box& box, const std::vector<InputEvent>& events);
  void run_shortcuts(const std::vector<InputEvent>& events);
  void follow_solver_choice();
  void draw_left_panel();
  void draw_right_panel();
  void on_opened();
  void on_prize_added();

  const gl::Api& api_;
  Preferences& preferences_;
  ViewState state_;
  Dialogs dialogs_;
  Actions actions_;
  Workspace workspace_;
  Preview preview_;
  Timeline timeline_;
  Painter painter_;
  Warnings start_warnings_;
  BrushShelf shelf_;
  Recovery recovery_;
  LinkWatcher links_;
  FileCommands files_;
  ImportCommands imports_;

  CanvasPanel canvas_;
  TankEditor tank_editor_;
  TankPanel tank_;
  BrushPanel brushes_;
  Diagrams diagrams_;
  LayersPanel layers_;
  PrizesPanel prizes_;
  HistoryPanel history_;
  FeelPanel feel_;
  BudgetPanel budget_;
  StatusBar status_;

  double next_chores_ = 0;
  bool finished_ = false;
};

}  // namespace sandsweep::editor
