#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "sim/core/touch.hpp"

namespace sandsweep::publish {

// In milliseconds, of the frames in which something moved.
struct FrameTimes {
  size_t count = 0;
  double median = 0;
  double slow = 0;  // One frame in twenty took longer.
  double worst = 0;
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

  // The link fills these in.
  int number = 0;
  int document = 0;
  std::optional<std::string> own_hash;  // None if its preset is no longer known.

  [[nodiscard]] std::string name() const { return device + " #" + std::to_string(number); }
  [[nodiscard]] bool matches() const { return own_hash == hash; }
};

// Throws InputError.
PhoneTake read_phone_take(std::string_view bytes);
// What this computer gets from that preset's file. None if it was told to stop.
std::optional<std::string> replayed_hash(const PhoneTake& take, std::string_view preset,
                                         const std::atomic<bool>& stop);

}  // namespace sandsweep::publish
