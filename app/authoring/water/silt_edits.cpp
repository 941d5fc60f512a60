#include "app/authoring/water/silt_edits.hpp"

#include "app/authoring/document/prize_edits.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep {

Size silt_canvas(const Document& document) {
  // Finer silt costs a phone more, and water hides the difference.
  return water::canvas_of(water_of(document.settings).physics.tank).scaled(0.75);
}

void add_silt(Document& document, Layer first) {
  constexpr double kGentlePush = 0.15;
  auto& [physics, look] = water_of(document.settings);
  physics.silted = true;
  physics.brush_push = std::min(physics.brush_push, kGentlePush);
  look.camera.viewpoint = water::Viewpoint::kTop;
  document.settings.reveal.complete = 0.9;
  document.layers = {std::move(first)};
  for (Prize& prize : document.prizes) inflate(prize);
}

void remove_silt(Document& document) {
  auto& [physics, look] = water_of(document.settings);
  const water::Look plain;
  physics.silted = false;
  physics.silt = {};
  look.silt_colour = plain.silt_colour;
  look.silt_grain = plain.silt_grain;
  look.stone_colour = plain.stone_colour;
  document.settings.reveal = {};
  document.settings.payoff = {};
  document.layers = Document::blank({1, 1}).layers;
  for (Prize& prize : document.prizes) prize = {prize.image, prize.x, prize.y, prize.size, prize.mask};
  document.drop_unused_links();
}

}  // namespace sandsweep
