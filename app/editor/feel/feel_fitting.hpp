#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/tuning/feel/fit.hpp"

namespace sandsweep::editor {

// The named takes' manner beside the typical model's, and the button that fits the one to the other.
class FeelFitting {
 public:
  FeelFitting(Workspace& workspace, Dialogs& dialogs) : workspace_(workspace), dialogs_(dialogs) {}

  void draw();
  // Call every frame.
  void update(bool held);

 private:
  struct Manners {
    feel::Manner takes;
    feel::Manner model;
  };

  void follow_document();
  void draw_table() const;
  void draw_buttons();
  void set_thumb(const char* label, const Thumb& thumb);

  Workspace& workspace_;
  Dialogs& dialogs_;
  std::optional<Document> measured_;  // What the manners are, or will be, of.
  std::optional<double> due_;         // When measuring should start.
  std::optional<Manners> manners_;
  std::optional<Document> fitted_;  // What the fit is about.
  Warnings unmatched_;
  Job<Manners> measuring_;
  Job<feel::PlayerFit> fit_;
};

}  // namespace sandsweep::editor
