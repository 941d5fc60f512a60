#pragma once

#include <cstdint>

namespace sandsweep {

// A 64-bit fingerprint of a sequence of words. It detects accidents; it is not cryptographic.
class StateHash {
 public:
  void add(uint64_t word) {
    value_ = (value_ ^ word) * 0x9E3779B97F4A7C15ULL;
    value_ ^= value_ >> 29;
  }
  [[nodiscard]] uint64_t value() const { return value_; }

 private:
  uint64_t value_ = 0x53616E6473776570ULL;
};

}  // namespace sandsweep
