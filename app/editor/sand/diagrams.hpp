#pragma once

#include <optional>
#include <vector>

#include "app/editor/ui/widgets.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::editor {

// Small pictures of what sand.theta, sand.loss and sand.sigma do at their present values.
class Diagrams {
 public:
  explicit Diagrams(const gl::Api& api) : api_(api) {}

  // It explains itself in a tooltip, so `box` should be the last widget's.
  void draw(std::string_view key, const sand::Physics& physics, const Box& box);

 private:
  // Where the probe's heap comes to rest.
  struct Landing {
    // Plays the probe again if a setting that it follows has changed, and then returns true.
    bool follow(const sand::Physics& physics);

    std::optional<sand::Physics> followed;
    Grid<float> shares;
    std::vector<float> profile;  // The share of the heap in each column of texels.
  };

  const gl::Api& api_;
  Landing lossless_;
  Landing lossy_;
  std::optional<gl::Texture> from_above_;
  std::optional<gl::Texture> retired_;  // It may still be in this frame's draw list.
};

}  // namespace sandsweep::editor
