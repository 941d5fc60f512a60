#pragma once

#include "render/water/scene_values.hpp"

namespace sandsweep::water {

bool from_top(const Parameters& scene, const DrawOptions& options);
bool is_sheet(const Parameters& scene, const DrawOptions& options);
// Whether the layer only bends and tints the dry picture. shaders/water/layer.glsl explains its two forms.
bool tints(const Parameters& scene, const DrawOptions& options);
// With no fixtures, that is all it does: it shades nothing itself.
bool tints_floor_only(const Parameters& scene, const DrawOptions& options);
// From the top, water fills too many pixels for its edges to be sought in each.
bool smooths_outlines_only(const Parameters& scene, const DrawOptions& options);

// How finely each part of the picture is drawn. It never depends on the water, so the grain keeps still in
// play.
struct Plan {
  // The window and the viewport must have some area.
  Plan(const Parameters& scene, const DrawOptions& options, Size viewport);

  // Sets the values that say how the targets lie over each other.
  void describe(SceneValues& values) const;

  Quality quality;
  bool tinting;
  Framing view;       // The viewport.
  Framing dry;        // The dry picture, which covers it.
  Rect area;          // Its pixels round the tank,
  Framing layer;      // which the water's layer covers,
  Size small;         // and so do the screen-space surface's depths.
  double most_shift;  // In metres.
};

}  // namespace sandsweep::water
