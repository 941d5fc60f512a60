#include "app/authoring/sand/strata_edits.hpp"

#include <algorithm>
#include <utility>

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/edits.hpp"

namespace sandsweep {
namespace {

template <typename Change>
void change_strata(Document& document, const Change& change) {
  std::vector<sand::StratumSettings> strata = sand::strata_of(sand_of(document.settings));
  change(strata);
  sand::set_strata(sand_of(document.settings), strata);
}

}  // namespace

bool can_add_stratum(const Document& document) {
  return has_floor(document.settings) && !format_of(document.settings).pile_is_optional() &&
         strata_in(document.settings) < sand::kMaxStrata && document.layers.size() < kMaxLayers;
}

size_t add_stratum(Document& document, const sand::StratumSettings& settings, std::string layer_name) {
  change_strata(document, [&](auto& strata) { strata.push_back(settings); });
  return add_layer(document, {.name = std::move(layer_name),
                              .thickness = TiledMap(document.size()),
                              .stratum = document.strata() - 1});
}

void remove_stratum(Document& document, int stratum) {
  change_strata(document, [&](auto& strata) { strata.erase(strata.begin() + stratum); });
  follow_strata(document,
                [&](int own) { return own == stratum ? -1 : own - static_cast<int>(own > stratum); });
  const Layer blank{document.layers.front().name, TiledMap(document.size())};
  std::erase_if(document.layers, [&](const Layer& layer) { return layer.stratum == stratum; });
  for (Layer& layer : document.layers) layer.stratum -= layer.stratum > stratum ? 1 : 0;
  if (document.layers.empty()) document.layers.push_back(blank);
}

size_t swap_strata(Document& document, int one, int other, size_t layer) {
  change_strata(document,
                [&](auto& strata) { std::iter_swap(strata.begin() + one, strata.begin() + other); });
  follow_strata(document, [&](int own) { return own == one || own == other ? one + other - own : own; });
  std::vector<Layer>& layers = document.layers;
  const auto first_of = [&](int stratum) {
    return static_cast<size_t>(std::ranges::lower_bound(layers, stratum, {}, &Layer::stratum) -
                               layers.begin());
  };
  const size_t within = layer - first_of(layers[layer].stratum);
  for (Layer& each : layers) {
    if (each.stratum == one || each.stratum == other) each.stratum = one + other - each.stratum;
  }
  const int followed = layers[layer].stratum;
  std::ranges::stable_sort(layers, {}, &Layer::stratum);
  return first_of(followed) + within;
}

void set_stratum(Document& document, int stratum, const sand::StratumSettings& settings) {
  change_strata(document, [&](auto& strata) { strata.at(static_cast<size_t>(stratum)) = settings; });
}

}  // namespace sandsweep
