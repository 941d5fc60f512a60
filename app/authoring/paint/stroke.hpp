#pragma once

#include "app/authoring/document/tiled_map.hpp"
#include "app/authoring/paint/brush.hpp"
#include "app/authoring/paint/dab_painter.hpp"
#include "app/authoring/paint/dab_trail.hpp"
#include "app/authoring/paint/symmetry.hpp"
#include "app/authoring/select/selection.hpp"

namespace sandsweep {

struct StrokeOptions {
  uint32_t seed = 0;  // Picks the scatter, the spin and the first tip. Give each stroke another.
  Symmetry symmetry;
  double repose = sand::Physics{}.repose;  // In degrees: the slope of what a pour heaps.
  Selection selection;
};

// One stroke, from the pen's first contact until it lifts. Every call gets the same layer, which nothing
// else changes meanwhile. It can be moved but not copied.
class Stroke {
 public:
  Stroke(const Brush& brush, const TiledMap& layer, const StrokeOptions& options = {});

  // While a pour is held still, repeat the last sample with a later time.
  void add(const PenSample& sample, TiledMap& layer);
  // Call when the pen lifts: the brush catches up with it.
  void finish(TiledMap& layer);

  // So far, not counting symmetric copies.
  [[nodiscard]] size_t dabs() const { return trail_.count(); }

 private:
  void paint_copies(const Dab& dab, TiledMap& layer);
  // Calls `paint` with the map to paint on, and gives the layer what is selected of the result.
  template <typename Paint>
  void within_selection(TiledMap& layer, const Paint& paint);

  DabTrail trail_;
  DabPainter painter_;
  std::vector<glm::mat2> transforms_;
  Selection selection_;
  TiledMap before_;
  TiledMap unconfined_;  // The layer as it would be with nothing selected.
};

}  // namespace sandsweep
