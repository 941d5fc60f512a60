#include "app/examples/shipped.hpp"

#include <stdexcept>

#include "app/examples/digs/digs.hpp"

namespace sandsweep::examples {

std::vector<Shipped> shipped_presets(std::string_view only) {
  constexpr std::pair<std::string_view, Preset (*)()> kDigs[] = {
      {"relic", relic_dig},   {"soil", soil_dig},   {"ash", ash_dig},
      {"snow", snow_dig},     {"gold", gold_dig},   {"dust", dust_dig},
      {"fossil", fossil_dig}, {"coins", coins_dig}, {"tablet", tablet_dig}};
  std::vector<Shipped> made;
  for (const auto& [name, make] : kDigs) {
    if (only.empty() || name == only) made.push_back({std::string(name), make()});
  }
  if (made.empty()) throw std::invalid_argument("no shipped dig is named " + std::string(only));
  return made;
}

}  // namespace sandsweep::examples
