#pragma once

#include <cstdint>

namespace sandsweep {

// What came of asking for one small step of some start-up work.
enum class Preparation : uint8_t {
  kDone,     // Nothing was left.
  kStepped,  // There may be more.
  kWaiting   // The driver is busy with it: ask again in a later frame.
};

}  // namespace sandsweep
