#include "app/editor/sand/selection_actions.hpp"

#include <GLFW/glfw3.h>

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/edits.hpp"
#include "app/authoring/select/selected_edits.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {
namespace {

class FillDialog final : public Dialog {
 public:
  explicit FillDialog(Workspace& workspace) : Dialog(tr("Fill"), 236), workspace_(workspace) {
    beside_canvas = true;
  }

  bool draw() override {
    const bool changed =
        slider({"fill.thickness", "Thickness", "", 0, 1, "What the selected part of the layer becomes."},
               thickness_, kUsual);
    if (std::exchange(filled_from_, workspace_.document()) != workspace_.document() || changed) {
      filled_ = filled_from_;
      fill_selected(filled_.layers[workspace_.layer()], workspace_.selection(), thickness_);
    }
    const int answer = dialog_buttons({"Cancel", "Fill"});
    if (answer == 1) workspace_.edit("Fill") = filled_;
    return answer >= 0;
  }

  [[nodiscard]] const Document* proposal() const override {
    return filled_.layers.empty() ? nullptr : &filled_;
  }

 private:
  static constexpr double kUsual = 0.5;

  Workspace& workspace_;
  double thickness_ = kUsual;
  Document filled_from_;
  Document filled_;
};

void selected_to_new_layer(Workspace& workspace, const char* label, bool cut) {
  const size_t index = workspace.layer();
  Document& document = workspace.edit(label);
  Layer part = copy_selected(document.layers[index], workspace.selection());
  part.name = tr("Part of {}", {part.name});
  if (cut) fill_selected(document.layers[index], workspace.selection(), 0);
  workspace.select_layer(add_layer_over(document, index, std::move(part)));
  // A feather would otherwise thin its edge a second time.
  workspace.select(label, {});
}

std::function<bool()> box_is_up(const Painter& painter, const ViewState& state) {
  return [&] { return state.mode == Mode::kPaint && painter.tool == Tool::kTransform; };
}

}  // namespace

std::vector<Action> selection_actions(Workspace& workspace, Painter& painter, SelectTool& tool,
                                      const ViewState& state, Dialogs& dialogs) {
  const auto shape = [&](const char* label, int key, SelectShape own) {
    return Action{
        .label = label,
        .shortcuts = {{key}},
        .run =
            [&painter, &tool, own] {
              painter.tool = Tool::kSelect;
              tool.shape = own;
            },
        .checked = [&painter, &tool, own] { return painter.tool == Tool::kSelect && tool.shape == own; }};
  };
  const auto select = [&](const char* label, std::vector<Shortcut> shortcuts,
                          const std::function<Selection()>& make, std::function<bool()> enabled) {
    return Action{label, std::move(shortcuts), [=, &workspace] { workspace.select(label, make()); },
                  std::move(enabled)};
  };
  const auto some = [&] { return !workspace.selection().empty(); };
  const auto can_edit = [&] { return workspace.document().layers[workspace.layer()].visible; };
  const auto to_layer = [&](const char* label, std::vector<Shortcut> shortcuts, bool cut) {
    return Action{label, std::move(shortcuts),
                  [=, &workspace] { selected_to_new_layer(workspace, label, cut); },
                  [=, &workspace] { return some() && workspace.document().layers.size() < kMaxLayers; }};
  };
  const auto erase = [&] {
    fill_selected(workspace.edit("Erase selected").layers[workspace.layer()], workspace.selection(), 0);
  };
  constexpr int kControl = GLFW_MOD_CONTROL;
  return only_if(
      [&state] { return state.mode == Mode::kPaint; },
      {shape("Rectangle", GLFW_KEY_R, SelectShape::kRectangle),
       shape("Ellipse", GLFW_KEY_O, SelectShape::kEllipse),
       shape("Lasso", GLFW_KEY_L, SelectShape::kLasso),
       select(
           "Select all", {{GLFW_KEY_A, kControl}},
           [&] { return Selection::all(workspace.document().size(), tool.feather()); }, [] { return true; }),
       select(
           "Select none", {{GLFW_KEY_D, kControl}, {GLFW_KEY_A, kControl | GLFW_MOD_SHIFT}},
           [] { return Selection(); }, some),
       select(
           "Invert selection", {{GLFW_KEY_I, kControl | GLFW_MOD_SHIFT}},
           [&] { return workspace.selection().inverted(); }, some),
       select(
           "Select the prizes", {}, [&] { return select_prizes(workspace.document(), tool.feather()); },
           [&] { return !prizes_or_slot(workspace.document()).empty(); }),
       {"Fill…",
        {{GLFW_KEY_F, GLFW_MOD_SHIFT}},
        [&] { dialogs.open(std::make_unique<FillDialog>(workspace)); },
        can_edit},
       {"Erase selected",
        {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}},
        erase,
        [=] { return some() && can_edit(); }},
       to_layer("Copy to a new layer", {}, false),
       to_layer("Cut to a new layer", {{GLFW_KEY_J, kControl | GLFW_MOD_SHIFT}}, true)});
}

std::vector<Action> transform_actions(Painter& painter, TransformTool& tool, ViewState& state,
                                      Dialogs& dialogs) {
  const std::function<bool()> transforming = box_is_up(painter, state);
  const auto earlier_tool = std::make_shared<Tool>(Tool::kBrush);
  const auto begin = [&painter, &state, earlier_tool] {
    if (painter.tool != Tool::kTransform) *earlier_tool = std::exchange(painter.tool, Tool::kTransform);
    state.mode = Mode::kPaint;
  };
  const auto end = [&](void (Transformer::*how)()) {
    return [&painter, &tool, earlier_tool, how] {
      (tool.transformer().*how)();
      painter.tool = std::exchange(*earlier_tool, Tool::kBrush);
    };
  };
  // While the box is up, it is part of that transform.
  const auto at_once = [&](const char* label, Framing (*change)(const Framing&)) {
    return Action{label, {}, [=, &tool, &state, &dialogs] {
                    state.mode = Mode::kPaint;
                    Transformer& transformer = tool.transformer();
                    if (!transformer.take_up()) return dialogs.notify(tool.obstacle());
                    transformer.set(change(transformer.framing()), transforming() ? "Transform" : label);
                  }};
  };
  return {
      {"Transform", {{GLFW_KEY_T, GLFW_MOD_CONTROL}}, begin},
      {"Apply transform", {{GLFW_KEY_ENTER}, {GLFW_KEY_KP_ENTER}}, end(&Transformer::apply), transforming},
      {"Cancel transform", {{GLFW_KEY_ESCAPE}}, end(&Transformer::cancel), transforming},
      at_once("Flip horizontally", [](const Framing& framing) { return framing.flipped(true); }),
      at_once("Flip vertically", [](const Framing& framing) { return framing.flipped(false); }),
      at_once("Turn clockwise", [](const Framing& framing) { return framing.turned(90); }),
      at_once("Turn anticlockwise", [](const Framing& framing) { return framing.turned(-90); })};
}

std::vector<Action> nudge_actions(const Painter& painter, TransformTool& tool, const ViewState& state) {
  std::vector<Action> actions;
  for (const auto& [key, heading] : {std::pair(GLFW_KEY_LEFT, glm::dvec2(-1, 0)),
                                     {GLFW_KEY_RIGHT, {1, 0}},
                                     {GLFW_KEY_UP, {0, -1}},
                                     {GLFW_KEY_DOWN, {0, 1}}}) {
    for (const auto& [modifiers, texels] : {std::pair(0, 1.0), {GLFW_MOD_SHIFT, 10.0}}) {
      const auto nudge = [&transformer = tool.transformer(), by = heading * texels] {
        if (transformer.take_up()) transformer.set(transformer.framing().moved(by));
      };
      actions.push_back({.label = "Nudge",
                         .shortcuts = {{key, modifiers}},
                         .run = nudge,
                         .enabled = box_is_up(painter, state),
                         .repeats = true});
    }
  }
  return actions;
}

}  // namespace sandsweep::editor
