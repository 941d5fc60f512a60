#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "app/publish/link/preset_feed.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::publish {

// In milliseconds, of the frames in which something moved.
struct FrameTimes {
  size_t count = 0;
  double median = 0;
  double slow = 0;  // One frame in twenty took longer.
  double worst = 0;
};

struct TakenPull {
  uint32_t seed = 0;
  std::vector<std::string> ids;  // From 1 to 10, with no control codes.
};

// One dig, as far as a phone has played it. A later one with the same `number` goes further.
struct PhoneTake {
  std::string dig;     // The phone's own word for it.
  std::string device;  // A stranger's text: short, and with no control codes.
  std::string revision;
  int64_t ticks = 0;
  std::string hash;
  FrameTimes frames;
  std::shared_ptr<const Gesture> gesture;
  std::optional<TakenPull> pull{};  // Of a banner.

  // The link fills these in.
  int number = 0;
  int document = 0;
  std::optional<std::string> own_hash;  // None if its preset or its pull is not known.

  [[nodiscard]] std::string name() const { return device + " #" + std::to_string(number); }
  [[nodiscard]] bool matches() const { return own_hash == hash; }
};

// Throws InputError.
PhoneTake read_phone_take(std::string_view bytes);
// What this computer gets from the same files. None if it was told to stop, or does not know the pull.
std::optional<std::string> replayed_hash(const PhoneTake& take, const Revision& played,
                                         const std::atomic<bool>& stop);

}  // namespace sandsweep::publish
