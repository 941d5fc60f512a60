#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/editor/import_commands.hpp"
#include "app/editor/pool/pool_import.hpp"
#include "app/editor/pool/pool_solver.hpp"
#include "app/editor/pool/pool_table.hpp"
#include "app/editor/pool/pull_bar.hpp"
#include "app/editor/pool/rarities_tab.hpp"
#include "app/editor/view_state.hpp"

namespace sandsweep::editor {

// A banner's pool: the table beside the canvas, the tabs at the right, and the bar that chooses the pull.
class PoolView {
 public:
  PoolView(const gl::Api& api, Workspace& workspace, Timeline& timeline, ViewState& state,
           const Preferences& preferences, FileCommands& files, const Actions& actions, Dialogs& dialogs);

  std::vector<Action> actions();
  void on_opened();
  // True if a dropped file is for the pool: any folder, or a picture while the view is open.
  bool take(const Path& dropped);
  // Every frame, before any panel. Work in the background waits while the user is `busy`.
  void update(bool busy);
  // Every frame, after the panels and before the canvas.
  void follow_edits() { choice_.update(); }
  void show_pull(std::vector<std::string> ids, uint32_t seed) { choice_.repeat(std::move(ids), seed); }

  [[nodiscard]] bool open() const { return state_.shows_pool() && workspace_.document().has_pile(); }
  void draw_table();
  // These two are for a banner. The last tabs are those of Play.
  void draw_side_tabs(const std::function<void()>& feel, const std::function<void()>& budget);
  void draw_pull_bar() { pull_bar_.draw(); }

  // Adds to what --inspect writes.
  void inspect(nlohmann::json& state) const;

 private:
  enum class Tab : uint8_t { kPrize, kRarities, kSlot, kFeel, kBudget };

  [[nodiscard]] bool has_prizes() const;
  void show();
  void import_sources(std::vector<Path> sources);
  void export_csv();
  std::vector<Action> pull_actions();
  void draw_invitation();
  void draw_toolbar();
  void draw_footer();

  Workspace& workspace_;
  ViewState& state_;
  FileCommands& files_;
  const Actions& actions_;
  Dialogs& dialogs_;
  PoolChoice choice_;
  PoolRows rows_;
  PoolThumbnails thumbnails_;
  PoolSolver solver_;
  PoolTable table_;
  RaritiesTab rarities_;
  PullBar pull_bar_;
  Tab tab_ = Tab::kPrize;
  std::vector<Path> dropped_;
  PoolImport last_import_;
};

}  // namespace sandsweep::editor
