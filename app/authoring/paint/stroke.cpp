#include "app/authoring/paint/stroke.hpp"

namespace sandsweep {

Stroke::Stroke(const Brush& brush, const TiledMap& layer, const StrokeOptions& options)
    : trail_(within_ranges(brush), options.seed),
      painter_(within_ranges(brush), layer, options.repose),
      transforms_(symmetry_transforms(options.symmetry)),
      selection_(options.selection),
      before_(layer),
      unconfined_(layer) {}

template <typename Paint>
void Stroke::within_selection(TiledMap& layer, const Paint& paint) {
  if (selection_.empty()) return paint(layer);
  const TiledMap earlier = unconfined_;
  paint(unconfined_);
  selection_.confine(before_, unconfined_, unconfined_.difference(earlier), layer);
}

void Stroke::add(const PenSample& sample, TiledMap& layer) {
  within_selection(
      layer, [&](TiledMap& map) { trail_.add(sample, [&](const Dab& dab) { paint_copies(dab, map); }); });
}

void Stroke::finish(TiledMap& layer) {
  within_selection(layer,
                   [&](TiledMap& map) { trail_.finish([&](const Dab& dab) { paint_copies(dab, map); }); });
}

void Stroke::paint_copies(const Dab& dab, TiledMap& layer) {
  for (size_t copy = 0; copy < transforms_.size(); ++copy) {
    const glm::mat2& transform = transforms_[copy];
    Dab moved = dab;
    moved.centre = transformed_about_centre(dab.centre, transform, layer.size());
    moved.axes = transform * dab.axes;
    moved.travel = transform * dab.travel;
    painter_.paint(moved, copy, layer);
  }
}

}  // namespace sandsweep
