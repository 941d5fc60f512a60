#include "app/editor/water/water_editor.hpp"

#include <GLFW/glfw3.h>

#include <nlohmann/json.hpp>

#include "app/authoring/water/silt_edits.hpp"
#include "app/editor/panels/status_bar.hpp"
#include "app/editor/water/water_settings.hpp"

namespace sandsweep::editor {

void WaterEditor::add_actions(const AddActions& add) {
  const auto adding = [this](const char* label, FixtureKind kind) {
    return Action{label,
                  {},
                  [this, kind] {
                    editor_.add(kind);
                    state_.mode = Mode::kArrange;
                  },
                  [this, kind] { return count_of(editor_.document(), kind) < water::kMaxFixtures; }};
  };
  add("Water", {adding("Add emitter", FixtureKind::kEmitter),
                adding("Add volume", FixtureKind::kVolume),
                adding("Add obstacle", FixtureKind::kObstacle),
                adding("Add drain", FixtureKind::kDrain),
                {"Remove from the tank",
                 {{GLFW_KEY_DELETE}},
                 [this] { editor_.remove_selected(); },
                 [this] { return state_.mode == Mode::kArrange && editor_.selected(); }},
                {"Top or orbit",
                 {{GLFW_KEY_C}},
                 [this] { tank_.camera().swap_viewpoint(); },
                 [this] { return state_.mode != Mode::kPaint; }}});
  add("Water", silt_actions());
}

std::vector<Action> WaterEditor::silt_actions() {
  const auto add = [this] {
    constexpr uint16_t kEvenBed = UINT16_MAX / 3;
    const Layer bed{tr("Silt"), TiledMap(ThicknessMap(silt_canvas(editor_.document()), kEvenBed))};
    if (editor_.change("Add silt", [&](Document& draft) { add_silt(draft, bed); }))
      state_.mode = Mode::kPaint;
  };
  return {{"Add silt", {}, add, [this] { return !editor_.document().has_pile(); }},
          {"Remove the silt",
           {},
           [this] { editor_.change("Remove the silt", remove_silt); },
           [this] { return editor_.document().has_pile() && !editor_.document().banner; }}};
}

void WaterEditor::on_opened() {
  state_.mode = Mode::kPlay;
  editor_.select(std::nullopt);
  fit();
}

void WaterEditor::draw_left_panel() {
  settings_.draw(Panel::kTuning);
  // Last, so that a warning that appears does not move the slider that is being dragged.
  if (section("Cost", true)) draw_cost(editor_.scene().physics, editor_.document().canvas());
}

void WaterEditor::draw_main_tab() { shows_feel() ? feel_.draw() : draw_scene_panel(editor_, actions_); }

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
  state["arranging"] = state_.mode == Mode::kArrange;
  state["yaw"] = tank_.camera().camera.yaw;
}

}  // namespace sandsweep::editor
