#pragma once

#include "app/editor/pool/pool_choice.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// The list of rarities, and the selected one's target, payoff and other settings.
class RaritiesTab {
 public:
  RaritiesTab(Workspace& workspace, PoolChoice& choice, Dialogs& dialogs)
      : workspace_(workspace), choice_(choice), dialogs_(dialogs) {}

  void draw();

 private:
  [[nodiscard]] const std::vector<Rarity>& rarities() const { return workspace_.document().banner->rarities; }
  [[nodiscard]] const Rarity& rarity() const { return rarities()[choice_.rarity()]; }
  void draw_list();
  void draw_buttons();
  void ask_for_name(const char* title, const std::string& name,
                    const std::function<void(Document&, const std::string&)>& edit);
  void draw_target();
  void draw_payoff();
  void draw_overrides();
  void draw_new_override();
  void draw_giveaways();

  Workspace& workspace_;
  PoolChoice& choice_;
  Dialogs& dialogs_;
};

}  // namespace sandsweep::editor
