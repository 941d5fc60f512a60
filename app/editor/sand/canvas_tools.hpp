#pragma once

#include "app/authoring/paint/painter.hpp"
#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/canvas/canvas_view.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/tuning/timeline/timeline.hpp"

// What a drag does on a pile.
namespace sandsweep::editor {

class PaintTool final : public CanvasTool {
 public:
  PaintTool(const CanvasView& view, Painter& painter, Dialogs& dialogs)
      : view_(view), painter_(painter), dialogs_(dialogs) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override { painter_.move(sample_of(event)); }
  void release(double /*seconds*/) override { painter_.end(); }
  void cancel() override { painter_.cancel(); }

 private:
  [[nodiscard]] PenSample sample_of(const InputEvent& event) const;

  const CanvasView& view_;
  Painter& painter_;
  Dialogs& dialogs_;
};

// The player's finger.
class DigFinger final : public CanvasTool {
 public:
  DigFinger(const CanvasView& view, Timeline& timeline) : view_(view), timeline_(timeline) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double seconds) override { touch(Phase::kUp, seconds); }

 private:
  void touch(Phase phase, double seconds);

  const CanvasView& view_;
  Timeline& timeline_;
  InputEvent last_;
};

}  // namespace sandsweep::editor
