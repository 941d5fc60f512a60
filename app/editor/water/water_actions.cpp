#include "app/editor/water/water_actions.hpp"

#include <GLFW/glfw3.h>

namespace sandsweep::editor {

std::vector<Action> water_actions(TankEditor& editor, TankPanel& tank, ViewState& state) {
  const auto add = [&](const char* label, Sort sort) {
    return Action{label,
                  {},
                  [&editor, &state, sort] {
                    editor.add(sort);
                    state.mode = Mode::kPaint;
                  },
                  [&editor, sort] { return count_of(editor.document(), sort) < water::kMaxFixtures; }};
  };
  return only_if([&editor] { return editor.document().settings.water.has_value(); },
                 {add("Add emitter", Sort::kEmitter),
                  add("Add volume", Sort::kVolume),
                  add("Add obstacle", Sort::kObstacle),
                  {"Remove from the tank",
                   {{GLFW_KEY_DELETE}},
                   [&] { editor.remove_selected(); },
                   [&] { return state.mode == Mode::kPaint && editor.selected(); }},
                  {"Top or orbit", {{GLFW_KEY_C}}, [&] { tank.swap_viewpoint(); }}});
}

}  // namespace sandsweep::editor
