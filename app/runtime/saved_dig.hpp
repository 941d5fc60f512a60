#pragma once

#include <string>
#include <string_view>

#include "app/runtime/medium.hpp"
#include "app/runtime/touch_queue.hpp"
#include "sim/core/archive.hpp"

namespace sandsweep {

// How many events of each list the game has been told of.
struct EventsPolled {
  size_t whole = 0;
  size_t prizes = 0;
};

struct SavedDig {
  Checkpoint checkpoint;
  TouchQueue queue;
  EventsPolled polled;
  std::optional<Gesture> recording{};  // From its start, for its receipt.
};

// Of all that the simulation depends on.
uint64_t fingerprint_of(Settings settings, const Medium& medium);

// The same dig gives the same bytes on every backend and processor.
std::string write_saved_dig(SavedDig dig, const Settings& settings, const Medium& medium, Packing packing);
// Trusts nothing in `bytes`. Throws InputError, or TooNewError.
SavedDig read_saved_dig(std::string_view bytes, const Settings& settings, const Medium& medium);
// For damage that shows only once it is restored.
[[noreturn]] void refuse_saved_dig(const std::exception& cause);

}  // namespace sandsweep
