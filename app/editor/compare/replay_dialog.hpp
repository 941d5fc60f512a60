#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/tuning/sweeps/variants.hpp"
#include "app/tuning/timeline/timeline.hpp"

// What the dialogs that replay a take have in common.
namespace sandsweep::editor {

// The open document and the take on the timeline, as they were when a dialog opened.
struct TakeSnapshot {
  TakeSnapshot(const Workspace& workspace, const Timeline& timeline);

  // Which take this is.
  [[nodiscard]] std::string note() const;
  // A moment at which settings can be told apart: the playhead, unless that is at either end.
  [[nodiscard]] int64_t telling_tick() const;

  Preset preset;
  Gesture take;
  bool recorded;
  size_t take_number;
  int64_t playhead;
  int64_t length;  // Until the sand rests, if the take was recorded.
};

// A dialog that takes up most of the window. Enter is left to the fields inside it.
class ReplayDialog : public Dialog {
 public:
  explicit ReplayDialog(std::string heading);

  bool draw() final;

 protected:
  // Returns true when the dialog is done.
  virtual bool draw_body(float height) = 0;
  [[nodiscard]] virtual std::string footnote() const = 0;
  // Left of Close. Returns true when the dialog is done.
  virtual bool draw_buttons() { return false; }
  [[nodiscard]] virtual float buttons_width() const { return 0; }
  // False while a field or a list has the keyboard.
  [[nodiscard]] bool has_keys() const { return has_keys_; }

 private:
  bool has_keys_ = false;
};

// One undo step.
void adopt(Workspace& workspace, const char* label, const Settings& settings);

// Translated.
std::string value_text(tuning::Row row, const Settings& settings);
std::string value_text(const BoundSetting& setting);

Size size_in_pixels(const Box& box);
// Wrapped inside `box`, in place of a picture.
void draw_fault(const Box& box, const Message& fault);

}  // namespace sandsweep::editor
