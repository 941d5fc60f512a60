#include "app/editor/water/water_editor.hpp"

#include <GLFW/glfw3.h>

#include <nlohmann/json.hpp>

#include "app/editor/panels/status_bar.hpp"
#include "app/editor/water/water_settings.hpp"

namespace sandsweep::editor {

void WaterEditor::add_actions(const AddActions& add) {
  const auto adding = [this](const char* label, FixtureKind kind) {
    return Action{label,
                  {},
                  [this, kind] {
                    editor_.add(kind);
                    state_.mode = Mode::kPaint;
                  },
                  [this, kind] { return count_of(editor_.document(), kind) < water::kMaxFixtures; }};
  };
  add("Water", {adding("Add emitter", FixtureKind::kEmitter),
                adding("Add volume", FixtureKind::kVolume),
                adding("Add obstacle", FixtureKind::kObstacle),
                {"Remove from the tank",
                 {{GLFW_KEY_DELETE}},
                 [this] { editor_.remove_selected(); },
                 [this] { return state_.mode == Mode::kPaint && editor_.selected(); }},
                {"Top or orbit", {{GLFW_KEY_C}}, [this] { tank_.camera().swap_viewpoint(); }}});
}

void WaterEditor::on_opened() {
  state_.mode = Mode::kPlay;
  editor_.select(std::nullopt);
  fit();
}

void WaterEditor::draw_left_panel() {
  settings_.draw(Panel::kTuning);
  // Last, so that a warning that appears does not move the slider that is being dragged.
  if (section("Cost", true)) draw_cost(editor_.scene().physics);
}

void WaterEditor::draw_main_tab() { draw_scene_panel(editor_, actions_); }

void WaterEditor::zoom(float factor) {
  CanvasView& screen = tank_.phone().view();
  state_.shows_phone() ? screen.zoom_to(screen.zoom() * factor) : tank_.camera().zoom(factor);
}

void WaterEditor::fit() {
  tank_.phone().view().fit();
  tank_.camera().look_as_the_game_does();
}

void WaterEditor::draw_notice(const std::string& notice) { draw_status_field(notice, free_width(), kAccent); }

void WaterEditor::inspect(nlohmann::json& state) const {
  state["particles"] = preview_.player().liquid().particles().size();
  state["yaw"] = tank_.camera().camera.yaw;
}

}  // namespace sandsweep::editor
