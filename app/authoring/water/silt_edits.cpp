#include "app/authoring/water/silt_edits.hpp"

#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/document/resize.hpp"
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
  // A prize is plain to see through the film that settles on it.
  document.settings.reveal.clear_below = 0.06;
  document.layers = {std::move(first)};
  for (Prize& prize : document.prizes) inflate(prize);
}

void replace_silt(Document& document, const ThicknessMap& thickness) {
  if (!format_of(document.settings).pile_is_optional() || document.banner)
    throw InputError(message("silt.no_tank", "silt needs a preset of water, and this is sand or a banner"));
  const Size canvas = document.has_pile() ? document.size() : silt_canvas(document);
  const Layer silt{"Silt", TiledMap(resized(thickness, canvas))};
  if (!document.has_pile()) return add_silt(document, silt);
  std::erase_if(document.layers, [](const Layer& layer) { return layer.stratum != kFloor; });
  document.layers.push_back(silt);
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
