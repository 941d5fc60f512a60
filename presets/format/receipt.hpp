#pragma once

#include "presets/format/banner/pull.hpp"
#include "sim/core/touch.hpp"
#include "sim/reveal/reveal.hpp"

namespace sandsweep {

// A receipt that can be read, but is not of the dig that it was checked against.
class ReceiptDiffers : public InputError {
 public:
  using InputError::InputError;
};

// All that the replay of a dig needs, and what it should come to. Digests are as hash_text() gives them.
struct Receipt {
  std::string preset;  // Of all that is simulated, but for `wipe`.
  std::optional<PullNote> pull;
  bool wipe = false;
  int64_t ticks = 0;
  Ending ending = Ending::kNone;
  std::vector<Event> events;
  std::vector<Event> prize_events;
  std::string hash;
  Gesture samples;  // A recording.
  // As checks_of() gave them when it was made.
  std::string checks;
};

// Eight digits for each thing that a replay takes as given: the seed, the prizes, their rarities, `wipe`, the
// ticks, and each run of samples. They show what was edited, even where that would not change the hash.
std::string checks_of(const Receipt& receipt);
// Throws ReceiptDiffers, which names the first of those that does not match its check.
void check_unedited(const Receipt& receipt);

// As a receipt spells it.
std::string event_text(const Event& event);
std::string write_receipt(const Receipt& receipt);
// Throws InputError.
Receipt read_receipt(const JsonNode& parsed, Warnings& warnings);

}  // namespace sandsweep
