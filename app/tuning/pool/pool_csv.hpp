#pragma once

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

// A row for each entry, in their order, whose figures are blank unless its reading is current. A spreadsheet
// shows every name as the text that it is.
std::string pool_csv(const Preset& banner, std::span<const PoolEntry> entries, const Thumb& thumb);

}  // namespace sandsweep::tuning
