#pragma once

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/workspace.hpp"
#include "app/editor/pool/example_take.hpp"

namespace sandsweep::editor {

// Which prizes and which rarity are selected, and which pull is on the canvas. None of it is saved or undone.
class PoolChoice {
 public:
  PoolChoice(Workspace& workspace, Timeline& timeline, Dialogs& dialogs)
      : workspace_(workspace), timeline_(timeline), example_(workspace, timeline, dialogs) {}

  void on_opened();
  // Call every frame, before the canvas. While the pool has a prize, one is selected and pulled.
  void update();

  [[nodiscard]] const PrizeIds& selected() const { return selected_; }
  // The one that was clicked last. Null if there is none.
  [[nodiscard]] const PoolEntry* current() const;
  // Selects only this one, and pulls it.
  void choose(const std::string& id);
  // The pull stays, unless its prize is no longer selected.
  void select(PrizeIds ids);

  // An index, unless the banner has no rarity.
  [[nodiscard]] size_t rarity() const;
  // Pulls one of its prizes, so that its settings can be seen.
  void choose_rarity(size_t index);

  [[nodiscard]] uint32_t seed() const { return seed_; }
  void set_seed(uint32_t seed);
  // With the next seed, which also picks the prizes. Each is as likely as any other.
  void pull_next(size_t count);
  // For a take that was recorded elsewhere. The timeline is left alone.
  void repeat(std::vector<std::string> ids, uint32_t seed);
  // Plays a typical player's dig of the pull.
  void watch() { example_.request(true); }
  // After its prize has moved, the last such dig may no longer reach it.
  void dig_again();

 private:
  void pull(std::vector<std::string> ids);

  Workspace& workspace_;
  Timeline& timeline_;
  ExampleTake example_;
  PrizeIds selected_;
  std::vector<std::string> pulled_;
  size_t rarity_ = 0;
  uint32_t seed_ = 1;
};

}  // namespace sandsweep::editor
