#include "app/editor/sand/sand_editor.hpp"

#include <GLFW/glfw3.h>

#include <nlohmann/json.hpp>

#include "app/authoring/sand/new_dig.hpp"
#include "app/editor/action_tables.hpp"
#include "app/editor/panels/status_bar.hpp"
#include "app/editor/sand/cross_section.hpp"
#include "app/editor/sand/generator_actions.hpp"
#include "app/editor/sand/selection_actions.hpp"
#include "app/editor/sand/upgrade_dialog.hpp"
#include "app/editor/ui/floating.hpp"
#include "presets/format/sand/format.hpp"

namespace sandsweep::editor {

SandEditor::SandEditor(const gl::Api& api, Workspace& workspace, Preview& preview, Timeline& timeline,
                       BrushShelf& shelf, ViewState& state, CanvasPointer& pointer, Preferences& preferences,
                       const Actions& actions, Dialogs& dialogs, SettingsPanel& settings, PrizesPanel& prizes,
                       FeelPanel& feel)
    : workspace_(workspace),
      preview_(preview),
      shelf_(shelf),
      state_(state),
      preferences_(preferences),
      actions_(actions),
      dialogs_(dialogs),
      settings_(settings),
      prizes_(prizes),
      feel_(feel),
      painter_(workspace),
      canvas_(api, workspace, painter_, preview, timeline, pointer, actions, dialogs),
      brushes_(api, painter_, shelf, actions, dialogs),
      diagrams_(api),
      layers_(api, workspace, actions, [this] { painter_.sculpting = false; }) {}

void SandEditor::add_actions(const AddActions& add) {
  add("Paint", paint_actions(painter_, shelf_, state_, dialogs_));
  add("Selection", selection_actions(workspace_, painter_, canvas_.select_tool(), state_, dialogs_));
  add("Selection", transform_actions(painter_, canvas_.transform_tool(), state_, dialogs_));
  add("Nudge", nudge_actions(painter_, canvas_.transform_tool(), state_));
  add("Edit", generator_actions(workspace_, state_, dialogs_));
  add("Edit", {{"Upgrade…",
                {},
                [this] { dialogs_.open(upgrade_dialog(workspace_, dialogs_)); },
                [this] { return can_upgrade(workspace_.document()); }}});
  // A tank is played on a canvas of its own.
  const auto dry = [this] { return !kind_of(workspace_.document().settings).has_liquid; };
  add("View", only_if(dry, {toggle("See through the sand", {{GLFW_KEY_T}}, state_.see_through)}));
  add("View",
      only_if(std::not_fn(dry), {toggle("See through the silt", {{GLFW_KEY_T}}, state_.see_through)}));
  add("View", only_if(dry, {toggle("Cross-section in Play", {{GLFW_KEY_C}}, state_.cross_section)}));
  add("View",
      only_if([this, dry] { return painting() || dry(); },
              {toggle("Safe area", {{GLFW_KEY_SEMICOLON, GLFW_MOD_CONTROL}}, preferences_.safe_area),
               {"Actual size", {{GLFW_KEY_1, GLFW_MOD_CONTROL}}, [this] { canvas_.view().zoom_to(1); }}}));
}

void SandEditor::on_opened() {
  const bool blank = preview_.player().bed().ledger().initial == 0;
  section_row_ = workspace_.document().size().height / 2;
  state_.mode = blank ? Mode::kPaint : Mode::kPlay;
  painter_.tool = Tool::kBrush;
  painter_.sculpting = false;
  fit();
}

void SandEditor::draw_left_panel() {
  if (dialogs_.current() != nullptr && dialogs_.current()->beside_canvas) return;
  if (painting()) {
    brushes_.draw(workspace_.document().banner != nullptr);
    if (painter_.tool == Tool::kMovePrize && preferences_.right_tab != SideTab::kPrizes) prizes_.draw();
    if (painter_.tool == Tool::kSelect) canvas_.select_tool().draw_options(actions_);
    if (painter_.tool == Tool::kTransform) canvas_.transform_tool().draw_options(actions_);
    return;
  }
  settings_.draw(Panel::kTuning,
                 [this](const SettingInfo& setting, const Settings& settings, const Box& box) {
                   diagrams_.draw(setting.key, sand_of(settings).physics, box);
                 });
}

void SandEditor::draw_canvas(const Box& box, const std::vector<InputEvent>& events) {
  const bool with_section = !painting() && state_.cross_section && !state_.shows_phone();
  const Box above{box.low, box.high - px(0, with_section ? 130 : 0)};
  canvas_.draw(above, events, state_, preferences_.safe_area);
  if (with_section)
    floating("cross-section", {{box.low.x, above.high.y + px(4)}, box.high}, [this] { draw_strip(); });
  if (painter_.pouring()) redraw_in(0);
}

void SandEditor::draw_strip() {
  const std::optional<Point> pointer = canvas_.hovered_texel();
  // In Play it stays on its row, to be watched while the take is scrubbed.
  if (pointer || painting()) section_row_ = pointer ? pointer->y : workspace_.document().size().height / 2;
  draw_cross_section(canvas_.shown(), canvas_.player(), canvas_.view(), section_row_,
                     pointer ? std::optional(pointer->x) : std::nullopt, !painting());
}

void SandEditor::draw_painting_status() {
  const std::optional<Point> texel = canvas_.hovered_texel();
  const sand::Terrain& terrain = canvas_.player().bed().terrain();
  // It may be a sketch's, which is smaller.
  const Size canvas = workspace_.document().size();
  const int x = texel ? texel->x * terrain.size().width / canvas.width : 0;
  const int y = texel ? texel->y * terrain.size().height / canvas.height : 0;
  const int sand = terrain.surface().at(x, y) - terrain.floor(x, y);
  const double thickness = static_cast<double>(sand) / sand::kUnitThickness;
  draw_status_field(texel ? tr("Thickness {}", {fixed(thickness, 3)}) : "", px(116), kText);
  draw_status_field(texel ? std::to_string(texel->x) + ", " + std::to_string(texel->y) : "", px(268));
}

void SandEditor::draw_notice(const std::string& notice) {
  const Player& player = preview_.player();
  draw_status_field(notice, free_width() - px(250), kAccent);
  draw_status_field(dimensions_text(player.size()), px(90), kDim, 1);
  draw_status_field(fixed(canvas_.view().zoom() * 100, 0) + "%", px(60), kDim, 1);
  draw_status_field(tr(player.backend() == Backend::kGpu ? "GPU solver" : "CPU solver"), px(100), kDim, 1);
}

void SandEditor::inspect(nlohmann::json& state) const {
  state["mass_initial"] = preview_.player().bed().ledger().initial;
  const Rect& selected = workspace_.selection().bounds();
  state["selection"] = {selected.left, selected.top, selected.right, selected.bottom};
}

}  // namespace sandsweep::editor
