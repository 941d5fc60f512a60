#pragma once

#include <cstdint>

namespace sandsweep::water {

// Where each texture is bound. Making a texture uses unit 0, so what belongs there is bound last.
enum Unit : uint8_t {
  // While the dry tank or the layer is drawn.
  kSolidsUnit = 0,
  kColumnsUnit = 1,
  kThicknessUnit = 2,
  kWavesUnit = 3,
  kOpennessUnit = 4,
  kLiningUnit = 5,
  kPrizesUnit = 6,
  kSmallUnit = 7,
  // Before that, for the screen-space surface.
  kLevelsUnit = 3,
  // And after it.
  kDryUnit = 1,
  kLayerUnit = 2,
  kLightsUnit = 3
};

}  // namespace sandsweep::water
