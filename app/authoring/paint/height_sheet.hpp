#pragma once

#include "app/authoring/document/tiled_map.hpp"
#include "app/authoring/paint/dab_trail.hpp"
#include "app/authoring/select/selection.hpp"
#include "sim/core/pose.hpp"

namespace sandsweep {

// A prize's height, laid out as a layer for one stroke. A mark comes out on the canvas where and as large as
// it was made, however the prize is turned and scaled.
class HeightSheet {
 public:
  HeightSheet(const Prize& prize, Size canvas);

  // From the canvas's terms to the sheet's.
  [[nodiscard]] Brush fitted(Brush brush) const;
  [[nodiscard]] PenSample fitted(PenSample sample) const;
  // Empty if it misses the prize.
  [[nodiscard]] Selection fitted(const Selection& selection) const;

  TiledMap& map() { return map_; }
  // The new height, or null if nothing was painted since the last call.
  std::shared_ptr<const ThicknessMap> take_change();

 private:
  Pose pose_;
  double angle_;
  TiledMap map_;
  TiledMap taken_;
};

}  // namespace sandsweep
