#pragma once

#include "app/editor/feel/feel_panel.hpp"
#include "app/editor/medium_editor.hpp"
#include "app/editor/panels/settings_panel.hpp"
#include "app/editor/water/tank_panel.hpp"

namespace sandsweep::editor {

class WaterEditor final : public MediumEditor {
 public:
  WaterEditor(const gl::Api& api, Workspace& workspace, Preview& preview, Timeline& timeline,
              ViewState& state, CanvasPointer& pointer, const Actions& actions, Dialogs& dialogs,
              SettingsPanel& settings, FeelPanel& feel)
      : workspace_(workspace),
        preview_(preview),
        state_(state),
        actions_(actions),
        settings_(settings),
        feel_(feel),
        editor_(workspace, dialogs),
        tank_(api, editor_, preview, timeline, pointer) {}

  [[nodiscard]] bool serves(const Document& document) const override {
    return kind_of(document.settings).has_liquid;
  }
  void add_actions(const AddActions& add) override;
  void on_opened() override;
  void on_prize_added() override { editor_.select(Fixture{FixtureKind::kPrize, workspace_.prize()}); }

  void draw_left_panel() override;
  [[nodiscard]] const char* main_tab() const override { return shows_feel() ? "Feel" : "Scene"; }
  void draw_main_tab() override;
  void draw_canvas(const Box& box, const std::vector<InputEvent>& events) override {
    tank_.draw(box, events, state_);
  }
  void zoom(float factor) override;
  void fit() override;
  void draw_notice(const std::string& notice) override;
  void inspect(nlohmann::json& state) const override;

 private:
  [[nodiscard]] bool shows_feel() const {
    return state_.mode == Mode::kPlay && workspace_.document().has_pile();
  }
  [[nodiscard]] std::vector<Action> silt_actions();

  Workspace& workspace_;
  const Preview& preview_;
  ViewState& state_;
  const Actions& actions_;
  SettingsPanel& settings_;
  FeelPanel& feel_;

  TankEditor editor_;
  TankPanel tank_;
};

}  // namespace sandsweep::editor
