#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "app/document/tiled_map.hpp"
#include "app/paint/brush.hpp"

namespace sandsweep {

struct PenSample {
  glm::vec2 at{};  // In texels. The centre of the top left texel is (0.5, 0.5).
  float pressure = 1;
  glm::vec2 tilt{};  // From -1 to 1 on each axis; 0 is upright.
  double seconds = 0;
};

// One stroke, from the pen's first contact until it lifts. Every call gets the same layer.
class Stroke {
 public:
  Stroke(Brush brush, const TiledMap& layer);

  void add(const PenSample& sample, TiledMap& layer);

 private:
  void dab(glm::vec2 centre, float pressure, float strength, TiledMap& layer);

  Brush brush_;
  TiledMap before_;
  TiledMap laid_;  // What this stroke has left so far.
  std::optional<PenSample> last_;
  float until_next_dab_ = 0;
};

}  // namespace sandsweep
