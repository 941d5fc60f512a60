#pragma once

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

// The two parts of a fit that solving may change, but that are the designer's first.
struct Trim {
  double scale = 1;
  double complete = 0;

  bool operator==(const Trim&) const = default;
};

// What PoolEntry::solved says.
struct PrizeRecord {
  ReadingKeys::Keys keys;
  PrizeReading reading;
  std::optional<feel::Target> searched_for{};  // Its fit is the nearest to this that solving found.
  // So that solving again starts from what the designer chose, and its changes never pile up.
  Trim chosen{};
  Trim solved{};
};

// Nothing if there is none, or it cannot be read. The prize is then measured again.
std::optional<PrizeRecord> record_of(const PoolEntry& entry);
std::string text_of(const PrizeRecord& record);
// Its fit, without what solving did to its scale and `complete`.
Fit chosen_fit(const PoolEntry& entry);

}  // namespace sandsweep::tuning
