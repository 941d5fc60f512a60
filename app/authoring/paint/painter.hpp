#pragma once

#include <optional>

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/paint/height_sheet.hpp"
#include "app/authoring/paint/stroke.hpp"

namespace sandsweep {

enum class Tool : uint8_t { kBrush, kEraser, kMovePrize, kSelect, kTransform };

// The painting tools, and the stroke in progress.
class Painter {
 public:
  explicit Painter(Workspace& workspace);

  // Those that the tools start with, and that are not in the picker.
  static std::span<const Brush> plain_brushes();

  // The brush of the current tool. The eraser has its own, and both have finer ones for a prize's height.
  Brush& brush() { return tool == Tool::kEraser ? kit().eraser : kit().brush; }
  void choose(const Brush& brush);
  // Between adding and subtracting.
  void swap_mode();
  // One press of [ or ].
  void step_size(int direction);

  // False if the layer is hidden. With `from_last`, a straight line joins the last stroke's end to here.
  bool begin(const PenSample& sample, bool eraser_end, bool from_last);
  void move(const PenSample& sample);
  // Lets a pour go on while the pen keeps still.
  void hold(double seconds);
  void end();
  // Takes the stroke in progress back.
  void cancel();
  // Whether the document has a prize that is shown, and can have a height.
  [[nodiscard]] bool can_sculpt() const;
  [[nodiscard]] bool painting() const { return stroke_.has_value(); }
  [[nodiscard]] bool pouring() const { return painting() && pours_; }

  Tool tool = Tool::kBrush;
  Symmetry symmetry;
  bool sculpting = false;  // The brush and the eraser paint the selected prize's height, and not the layer.

 private:
  struct Kit {
    Brush brush;
    Brush eraser;
  };

  Kit& kit() { return sculpting ? for_heights_ : for_layers_; }
  TiledMap& target() { return sheet_ ? sheet_->map() : workspace_.edit(label_).layers[layer_].thickness; }
  void add(const PenSample& sample);
  void follow_sheet();

  Workspace& workspace_;
  Kit for_layers_;
  Kit for_heights_;
  std::optional<HeightSheet> sheet_;
  std::optional<Stroke> stroke_;
  std::optional<PenSample> last_;
  std::string label_;
  size_t layer_ = 0;
  bool pours_ = false;
  uint32_t strokes_ = 0;
};

}  // namespace sandsweep
