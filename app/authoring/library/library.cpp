#include "app/authoring/library/library.hpp"

#include "embedded/library.hpp"

namespace sandsweep {

std::span<const LibraryEntry> library() {
  static const LibraryEntry entries[] = {
      {"relic", "Desert sand", "A gold sun disc under a rippled dune.", embedded::relic_preset()},
      {"soil", "Dark soil", "An ammonite in damp, heavy earth.", embedded::soil_preset()},
      {"ash", "Volcanic ash", "A ruby brooch under ash that billows.", embedded::ash_preset()},
      {"snow", "Snow", "A lost key in a drift that ploughs into banks.", embedded::snow_preset()},
      {"gold", "Gold dust", "A jade scarab in dense, slippery gold.", embedded::gold_preset()},
      {"dust", "Fine dust", "A pocket watch, one veil of dust at a time.", embedded::dust_preset()},
      {"fossil", "Baked mud", "A trilobite under a crust that the pick must crack.",
       embedded::fossil_preset()},
      {"coins", "River bar", "Five old coins among pebbles.", embedded::coins_preset()},
      {"tablet", "Carved tablet", "A slate whose letters hold the sand.", embedded::tablet_preset()},
      {"riverbed", "Riverbed", "Stir the silt off a watch in a clear pool.", embedded::riverbed_preset()},
      {"panning", "Panning", "Rock a pan until the gold shows.", embedded::panning_preset()},
      {"rinse", "Rinse", "Aim a jet at a scarab in dried mud.", embedded::rinse_preset()},
      {"pour", "Pouring water", "A stream fills a box, and comes to rest.", embedded::pour_preset()},
      {"dam-break", "Dam break", "A column of water falls and runs up the far wall.",
       embedded::dam_break_preset()},
      {"pool", "Shallow pool", "A gold sun disc under water that the player stirs.", embedded::pool_preset()},
      {"honey", "Honey", "A thick ribbon slides over a ball.", embedded::honey_preset()},
  };
  return entries;
}

}  // namespace sandsweep
