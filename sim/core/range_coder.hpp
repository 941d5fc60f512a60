#pragma once

#include <cstdint>

#include "sim/core/archive.hpp"

namespace sandsweep {

// The chance that a bit is set, learnt from those before it: quickly at first, and then steadily.
class Chance {
 public:
  [[nodiscard]] uint32_t of_65536() const { return chance_; }

  void learn(bool bit) {
    const int target = bit ? 65535 - kLeast : kLeast;
    chance_ = static_cast<uint16_t>(chance_ + (target - chance_) / (seen_ + 2));
    if (seen_ < kMemory) ++seen_;
  }

 private:
  static constexpr int kLeast = 1;
  static constexpr int kMemory = 254;

  uint16_t chance_ = 32768;
  uint16_t seen_ = 0;
};

// Writes bits into an archive, or reads them, in less than a bit each where their Chance foresees them. It is
// binary arithmetic coding with no carry: a byte is final once both ends of the range agree on it.
class RangeCoder {
 public:
  explicit RangeCoder(Archive& archive);

  // Returns the bit that was written or read. Throws ArchiveError if the bytes run out.
  bool bit(bool value, Chance& chance);
  // The low `count` bits, each as likely set as not.
  uint32_t plain_bits(uint32_t value, int count);
  void finish();

 private:
  bool split(bool value, uint32_t chance);
  void shift_byte();

  Archive& archive_;
  uint32_t low_ = 0;
  uint32_t high_ = UINT32_MAX;
  uint32_t read_ = 0;
};

}  // namespace sandsweep
