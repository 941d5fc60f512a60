#pragma once

#include "app/editor/feel/feel_panel.hpp"
#include "app/editor/medium_editor.hpp"
#include "app/editor/panels/brush_panel.hpp"
#include "app/editor/panels/prizes_panel.hpp"
#include "app/editor/panels/settings_panel.hpp"
#include "app/editor/sand/canvas_panel.hpp"
#include "app/editor/sand/diagrams.hpp"
#include "app/editor/sand/layers_panel.hpp"

namespace sandsweep::editor {

class SandEditor final : public MediumEditor {
 public:
  SandEditor(const gl::Api& api, Workspace& workspace, Preview& preview, Timeline& timeline,
             BrushShelf& shelf, ViewState& state, CanvasPointer& pointer, Preferences& preferences,
             const Actions& actions, Dialogs& dialogs, SettingsPanel& settings, PrizesPanel& prizes,
             FeelPanel& feel);

  [[nodiscard]] bool serves(const Document& document) const override { return document.has_pile(); }
  void add_actions(const AddActions& add) override;
  void on_opened() override;
  void on_prize_added() override { painter_.tool = Tool::kMovePrize; }

  void draw_left_panel() override;
  [[nodiscard]] const char* main_tab() const override { return painting() ? "Layers" : "Feel"; }
  void draw_main_tab() override { painting() ? layers_.draw() : feel_.draw(); }
  void draw_canvas(const Box& box, const std::vector<InputEvent>& events) override;
  void zoom(float factor) override { canvas_.view().zoom_to(canvas_.view().zoom() * factor); }
  void fit() override { canvas_.view().fit(); }

  [[nodiscard]] bool painting() const override { return state_.mode == Mode::kPaint; }
  void draw_strip() override;
  void draw_painting_status() override;
  void draw_notice(const std::string& notice) override;
  void inspect(nlohmann::json& state) const override;

 private:
  Workspace& workspace_;
  Preview& preview_;
  BrushShelf& shelf_;
  ViewState& state_;
  Preferences& preferences_;
  const Actions& actions_;
  Dialogs& dialogs_;
  SettingsPanel& settings_;
  PrizesPanel& prizes_;
  FeelPanel& feel_;

  Painter painter_;
  CanvasPanel canvas_;
  BrushPanel brushes_;
  Diagrams diagrams_;
  LayersPanel layers_;
  int section_row_ = 0;
};

}  // namespace sandsweep::editor
