#pragma once

#include <memory>

#include "app/authoring/document/workspace.hpp"
#include "app/tuning/cost/phone_setup.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// What the open preset costs a game. It is worked out in the background, and only while the panel shows.
class BudgetPanel {
 public:
  BudgetPanel(const Workspace& workspace, const Timeline& timeline);
  ~BudgetPanel();

  void draw(const tuning::PhoneSetup& phone);
  // The picture that its figures are for. Empty until there are some.
  [[nodiscard]] Size picture() const;

 private:
  class Meter;

  const Workspace& workspace_;
  const Timeline& timeline_;
  std::unique_ptr<Meter> meter_;
};

}  // namespace sandsweep::editor
