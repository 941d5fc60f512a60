#pragma once

#include "app/editor/feel/feel_charts.hpp"
#include "app/editor/feel/feel_fitting.hpp"
#include "app/editor/feel/feel_readings.hpp"
#include "app/editor/feel/feel_solver.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// How long simulated players take over the open pile, and solving for a target.
class FeelPanel {
 public:
  FeelPanel(const gl::Api& api, Workspace& workspace, Timeline& timeline, Preferences& preferences,
            Dialogs& dialogs)
      : api_(api),
        workspace_(workspace),
        timeline_(timeline),
        dialogs_(dialogs),
        solver_(workspace, preferences, dialogs),
        fitting_(workspace, dialogs) {}

  // Only with a pile.
  void draw();
  // Call every frame, even while the panel is hidden. Simulated players wait while the user is `brushing`.
  void update(bool brushing);

 private:
  void follow_document();
  [[nodiscard]] std::vector<Series> all_series() const;
  void draw_summary();
  void draw_players();
  void draw_take_buttons();
  void draw_heat_map();
  void ask_for_example(feel::Style style);

  const gl::Api& api_;
  Workspace& workspace_;
  Timeline& timeline_;
  Dialogs& dialogs_;
  FeelReadings readings_;
  FeelSolver solver_;
  FeelFitting fitting_;
  Job<Gesture> example_;
  std::optional<gl::Texture> heat_map_;
  feel::Unit unit_ = feel::Unit::kSwipes;
  std::shared_ptr<const Gesture> selected_take_;
  bool shown_ = false;
};

}  // namespace sandsweep::editor
