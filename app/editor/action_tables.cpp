#include "app/editor/action_tables.hpp"

#include <GLFW/glfw3.h>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/select/selected_edits.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/editor/dialogs/canvas_dialog.hpp"
#include "app/editor/dialogs/gallery_dialog.hpp"
#include "app/editor/dialogs/small_dialogs.hpp"
#include "app/editor/panels/top_bar.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kCtrl = GLFW_MOD_CONTROL;
constexpr int kShift = GLFW_MOD_SHIFT;
constexpr int kAlt = GLFW_MOD_ALT;

Action repeating(Action action) {
  action.repeats = true;
  return action;
}

std::function<bool()> has_pile(const Workspace& workspace) {
  return [&workspace] { return workspace.document().has_pile(); };
}

void append(std::vector<Action>& actions, const std::vector<Action>& more) {
  actions.insert(actions.end(), more.begin(), more.end());
}

template <typename Value>
Action option(const char* label, const std::vector<Shortcut>& shortcuts, Value& value, Value own) {
  return {.label = label,
          .shortcuts = shortcuts,
          .run = [&value, own] { value = own; },
          .checked = [&value, own] { return value == own; }};
}

// An action on the selected layer, whose undo step has the same label. `change` returns the layer to select.
Action layer_action(Workspace& workspace, const char* label, std::vector<Shortcut> shortcuts,
                    const std::function<size_t(Document&, size_t)>& change,
                    const std::function<bool(const Document&, size_t)>& possible) {
  return {label, std::move(shortcuts),
          [=, &workspace] { workspace.select_layer(change(workspace.edit(label), workspace.layer())); },
          [=, &workspace] { return possible(workspace.document(), workspace.layer()); }};
}

Action layer_step(Workspace& workspace, const char* label, int key, int step) {
  return layer_action(
      workspace, label, {{key, kCtrl}},
      [step](Document& document, size_t layer) { return step_layer(document, layer, step); },
      [step](const Document& document, size_t layer) { return can_step_layer(document, layer, step); });
}

std::vector<Action> layer_actions(Workspace& workspace) {
  const auto has_room = [](const Document& document, size_t /*layer*/) {
    return document.layers.size() < kMaxLayers;
  };
  const auto several = [](const Document& document, size_t /*layer*/) { return document.layers.size() > 1; };
  const auto add = [](Document& document, size_t layer) {
    return add_layer_over(document, layer, new_layer(document, document.layers[layer].stratum));
  };
  const auto duplicate = [](Document& document, size_t layer) {
    Layer copy = document.layers[layer];
    copy.name = tr("{} copy", {copy.name});
    return add_layer_over(document, layer, copy);
  };
  const auto clear = [&workspace](Document& document, size_t layer) {
    fill_selected(document.layers[layer], workspace.selection(), 0);
    return layer;
  };
  const auto merge = [](Document& document, size_t layer) {
    merge_down(document, layer);
    return layer - 1;
  };
  const auto flatten = [](Document& document, size_t layer) {
    const int stratum = document.layers[layer].stratum;
    flatten_layers(document);
    return static_cast<size_t>(std::ranges::find(document.layers, stratum, &Layer::stratum) -
                               document.layers.begin());
  };
  const auto remove = [](Document& document, size_t layer) {
    document.layers.erase(document.layers.begin() + static_cast<ptrdiff_t>(layer));
    return std::max<size_t>(layer, 1) - 1;
  };
  return {
      layer_action(workspace, "New layer", {{GLFW_KEY_N, kCtrl | kShift}}, add, has_room),
      layer_action(workspace, "Duplicate layer", {{GLFW_KEY_J, kCtrl}}, duplicate, has_room),
      layer_action(workspace, "Merge down", {{GLFW_KEY_E, kCtrl}}, merge, can_merge_down),
      layer_action(workspace, "Flatten layers", {}, flatten,
                   [](const Document& document, size_t) { return can_flatten(document); }),
      layer_action(workspace, "Delete layer", {}, remove, several),
      layer_action(workspace, "Clear layer", {}, clear, [](const Document&, size_t) { return true; }),
      layer_step(workspace, "Raise layer", GLFW_KEY_RIGHT_BRACKET, 1),
      layer_step(workspace, "Lower layer", GLFW_KEY_LEFT_BRACKET, -1),
  };
}

}  // namespace

Layer new_layer(const Document& document, int stratum) {
  return {.name = tr("Layer {}", {std::to_string(document.layers.size() + 1)}),
          .thickness = TiledMap(document.size()),
          .stratum = stratum};
}

std::vector<Action> file_actions(const gl::Api& api, FileCommands& files, ImportCommands& imports,
                                 const Workspace& workspace, const Timeline& timeline, Dialogs& dialogs,
                                 const std::function<void()>& quit) {
  const auto create = [&files](Size size) {
    files.after_asking_to_save([&files, size] {
      Document document = Document::blank(size);
      document.settings = new_dig_settings();
      document.layers[0].name = tr("Sand");
      files.start({document}, {}, tr("Untitled"));
    });
  };
  const auto open_example = [&files](const LibraryEntry& entry) {
    files.after_asking_to_save([&files, &entry] { files.open_example(entry); });
  };
  return {
      {"New…", {{GLFW_KEY_N, kCtrl}}, [&dialogs, create] { dialogs.open(new_canvas_dialog(create)); }},
      {"New water scene",
       {},
       [&] { files.after_asking_to_save([&] { files.start({new_water_document()}, {}, tr("Untitled")); }); }},
      {"Open…", {{GLFW_KEY_O, kCtrl}}, [&] { imports.open(); }},
      {"Examples…",
       {{GLFW_KEY_G, kCtrl}},
       [&, open_example] { dialogs.open(gallery_dialog(api, open_example)); }},
      {"Save", {{GLFW_KEY_S, kCtrl}}, [&] { files.save(); }},
      {"Save as…", {{GLFW_KEY_S, kCtrl | kShift}}, [&] { files.save_as(); }},
      {"Import image…", {{GLFW_KEY_I, kCtrl}}, [&] { imports.import_image(ImportAs::kLayer); }},
      {"Import brushes…", {}, [&] { imports.import_brushes(); }},
      {"Import gesture…", {}, [&] { imports.import_gesture(); }},
      {"Export preset…", {{GLFW_KEY_E, kCtrl | kShift}}, [&] { files.export_preset(); }},
      {"Export web page…", {}, [&] { files.export_web_page(); }},
      {"Export gesture…", {}, [&] { files.export_gesture(); }, [&] { return !timeline.gesture().empty(); }},
      {"Export thickness as 16-bit grey…",
       {},
       [&] { files.export_thickness(ThicknessStyle::kGrey16); },
       has_pile(workspace)},
      {"Export thickness in alpha…",
       {},
       [&] { files.export_thickness(ThicknessStyle::kAlpha); },
       has_pile(workspace)},
      {"Quit", {{GLFW_KEY_Q, kCtrl}}, [&files, quit] { files.after_asking_to_save(quit); }},
  };
}

std::vector<Action> edit_actions(Workspace& workspace, Dialogs& dialogs) {
  const auto resize = [&workspace](Size size, bool scale) {
    workspace.select("Canvas size", workspace.selection().on_canvas(size, scale));
    resize_canvas(workspace.edit("Canvas size"), size, scale);
  };
  const auto rename = [&workspace](const std::string& name) {
    workspace.edit("Rename layer").layers[workspace.layer()].name = name;
  };
  // In Play, the edit that is undone may not be in sight.
  const auto undo = [&workspace, &dialogs] {
    History& history = workspace.history();
    dialogs.notify(tr("Undone: {}", {tr(history.steps()[history.position()].label)}));
    history.undo();
  };
  const auto redo = [&workspace, &dialogs] {
    History& history = workspace.history();
    history.redo();
    dialogs.notify(tr("Redone: {}", {tr(history.steps()[history.position()].label)}));
  };
  std::vector<Action> actions{
      repeating({"Undo", {{GLFW_KEY_Z, kCtrl}}, undo, [&] { return workspace.history().can_undo(); }}),
      repeating({"Redo",
                 {{GLFW_KEY_Z, kCtrl | kShift}, {GLFW_KEY_Y, kCtrl}},
                 redo,
                 [&] { return workspace.history().can_redo(); }}),
      {"Canvas size…",
       {{GLFW_KEY_C, kCtrl | kAlt}},
       [&, resize] { dialogs.open(resize_canvas_dialog(workspace.document().size(), resize)); },
       has_pile(workspace)},
      {"Rename layer…",
       {},
       [&, rename] {
         dialogs.open(
             name_dialog("Rename layer", workspace.document().layers[workspace.layer()].name, rename));
       },
       has_pile(workspace)},
  };
  append(actions, only_if(has_pile(workspace), layer_actions(workspace)));
  return actions;
}

std::vector<Action> paint_actions(Painter& painter, BrushShelf& shelf, ViewState& state, Dialogs& dialogs) {
  const auto painting = [&state] { return state.mode == Mode::kPaint; };
  const auto tool = [&](const char* label, int key, Tool own) {
    return Action{label, {{key}}, [&painter, &state, own] {
                    painter.tool = own;
                    state.mode = Mode::kPaint;
                    state.masking = false;
                  }};
  };
  const auto harden = [&painter](double step) {
    return [&painter, step] {
      painter.brush().hardness = std::clamp(painter.brush().hardness + step, 0.0, 1.0);
    };
  };
  const auto save = [&painter, &shelf, &dialogs](const std::string& name) {
    dialogs.attempt("The brush could not be saved", [&](Warnings& /*warnings*/) {
      Brush brush = painter.brush();
      brush.name = name;
      painter.choose(shelf.add(brush));
    });
  };
  return {
      tool("Brush", GLFW_KEY_B, Tool::kBrush),
      tool("Eraser", GLFW_KEY_E, Tool::kEraser),
      tool("Move prizes", GLFW_KEY_V, Tool::kMovePrize),
      {"Paint the mask",
       {{GLFW_KEY_M}},
       [&painter, &state] {
         painter.tool = Tool::kMovePrize;
         state.mode = Mode::kPaint;
         state.masking = true;
       },
       [] { return true; },
       [&state] { return state.masking; }},
      {"Paint the height",
       {{GLFW_KEY_H}},
       [&painter, &state] {
         painter.sculpting = !painter.sculpting;
         if (painter.tool != Tool::kEraser) painter.tool = Tool::kBrush;
         state.mode = Mode::kPaint;
       },
       [&painter] { return painter.can_sculpt(); },
       [&painter] { return painter.sculpting; }},
      {"Swap add and subtract", {{GLFW_KEY_X}}, [&] { painter.swap_mode(); }, painting},
      repeating({"Smaller brush", {{GLFW_KEY_LEFT_BRACKET}}, [&] { painter.step_size(-1); }, painting}),
      repeating({"Larger brush", {{GLFW_KEY_RIGHT_BRACKET}}, [&] { painter.step_size(+1); }, painting}),
      {"Softer brush", {{GLFW_KEY_LEFT_BRACKET, kShift}}, harden(-0.25), painting},
      {"Harder brush", {{GLFW_KEY_RIGHT_BRACKET, kShift}}, harden(+0.25), painting},
      {"Save brush…", {}, [&, save] { dialogs.open(name_dialog("Save brush", tr("My brush"), save)); }},
  };
}

std::vector<Action> play_actions(Timeline& timeline, ViewState& state, const CurrentMedium& medium) {
  const auto in_sight = [medium] { return !medium().painting(); };
  const auto playable = [&timeline, in_sight] { return in_sight() && timeline.playable(); };
  Action loop = toggle("Loop", {{GLFW_KEY_L}}, timeline.looping);
  loop.enabled = in_sight;
  return {
      {"Paint or play",
       {{GLFW_KEY_TAB}},
       [&] { state.mode = state.mode == Mode::kPlay ? state.edit_mode : Mode::kPlay; }},
      {"Play or pause", {{GLFW_KEY_SPACE}}, [&] { timeline.toggle_playing(); }, playable},
      repeating({"Step back", {{GLFW_KEY_LEFT}}, [&] { timeline.seek(timeline.playhead() - 1); }, playable}),
      repeating(
          {"Step forward", {{GLFW_KEY_RIGHT}}, [&] { timeline.seek(timeline.playhead() + 1); }, playable}),
      {"Go to start", {{GLFW_KEY_HOME}}, [&] { timeline.seek(0); }, playable},
      {"Go to end", {{GLFW_KEY_END}}, [&] { timeline.seek(INT64_MAX); }, playable},
      loop,
      {"Fresh take",
       {{GLFW_KEY_R}},
       [&] { timeline.new_take(); },
       [&timeline, in_sight] { return in_sight() && !timeline.gesture().empty(); }},
  };
}

std::vector<Action> view_actions(ViewState& state, const CurrentMedium& medium, const Workspace& workspace,
                                 Preferences& preferences) {
  const auto kind = [&workspace]() -> const MediumKind& { return kind_of(workspace.document().settings); };
  // Each view has a key of its own. A medium's also take the keys from 1 on, where those are free.
  std::array<int, kViewLabels.size()> keys{};
  for (const MediumKind* each : medium_kinds()) {
    int key = GLFW_KEY_1;
    for (const View view : each->views) keys[static_cast<size_t>(view)] = key++;
  }
  std::vector<Action> actions;
  for (size_t i = 0; i < kViewLabels.size(); ++i) {
    const auto own = static_cast<View>(i);
    actions.push_back(
        option(kViewLabels[i], {{GLFW_KEY_1 + static_cast<int>(i)}, {keys[i]}}, state.view, own));
    actions.back().enabled = [kind, own] { return kind().has(own); };
  }
  const auto zoom = [medium](float factor) { return [medium, factor] { medium().zoom(factor); }; };
  append(actions,
         {repeating({"Zoom in",
                     {{GLFW_KEY_EQUAL, kCtrl}, {GLFW_KEY_EQUAL, kCtrl | kShift}, {GLFW_KEY_KP_ADD, kCtrl}},
                     zoom(1.25F)}),
          repeating({"Zoom out", {{GLFW_KEY_MINUS, kCtrl}, {GLFW_KEY_KP_SUBTRACT, kCtrl}}, zoom(0.8F)}),
          {"Fit in window", {{GLFW_KEY_0, kCtrl}}, [medium] { medium().fit(); }},
          {.label = "Preview on a phone",
           .shortcuts = {{GLFW_KEY_P}},
           .run =
               [&state] {
                 state.on_phone = !state.shows_phone();
                 if (state.on_phone) state.mode = Mode::kPlay;
               },
           .checked = [&state] { return state.shows_phone(); }},
          toggle("Use the desktop's file dialogs", {}, preferences.system_dialogs)});
  append(actions,
         only_if([kind] { return kind().has_gpu_solver; },
                 {option("Pick the solver automatically", {}, preferences.solver, SolverChoice::kAutomatic),
                  option("CPU solver", {}, preferences.solver, SolverChoice::kCpu),
                  option("GPU solver", {}, preferences.solver, SolverChoice::kGpu)}));
  return actions;
}

}  // namespace sandsweep::editor
