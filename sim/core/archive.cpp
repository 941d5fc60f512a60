#include "sim/core/archive.hpp"

namespace sandsweep {

uint8_t Archive::byte(uint8_t value) {
  if (reading_) {
    require(!unread_.empty(), "it is cut short");
    value = static_cast<uint8_t>(unread_.front());
    unread_.remove_prefix(1);
  } else {
    written_ += static_cast<char>(value);
  }
  return value;
}

// Seven bits a byte, lowest first, with the sign in the lowest bit.
int64_t Archive::transfer(int64_t value, int64_t least, int64_t most) {
  if (!reading_) {
    uint64_t bits = static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63);
    for (; bits >= 128; bits >>= 7) written_ += static_cast<char>(bits | 128);
    written_ += static_cast<char>(bits);
    return value;
  }
  uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    require(shift < 64, "it is cut short");
    const uint8_t next = byte(0);
    bits |= uint64_t{next & 127U} << shift;
    if (next < 128) break;
  }
  value = static_cast<int64_t>(bits >> 1 ^ (0 - (bits & 1)));
  require(value >= least && value <= most, "a number is out of range");
  return value;
}

}  // namespace sandsweep
