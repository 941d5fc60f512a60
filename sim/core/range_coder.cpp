#include "sim/core/range_coder.hpp"

namespace sandsweep {

RangeCoder::RangeCoder(Archive& archive) : archive_(archive) {
  for (int i = 0; i < 4 && archive.reading(); ++i) read_ = read_ << 8 | archive.byte(0);
}

bool RangeCoder::bit(bool value, Chance& chance) {
  value = split(value, chance.of_65536());
  chance.learn(value);
  return value;
}

uint32_t RangeCoder::plain_bits(uint32_t value, int count) {
  uint32_t bits = 0;
  while (--count >= 0) bits = bits << 1 | (split((value >> count & 1) != 0, 32768) ? 1 : 0);
  return bits;
}

void RangeCoder::finish() {
  for (int i = 0; i < 4 && !archive_.reading(); ++i) shift_byte();
}

bool RangeCoder::split(bool value, uint32_t chance) {
  const uint32_t middle = low_ + static_cast<uint32_t>(uint64_t{high_ - low_} * chance >> 16);
  if (archive_.reading()) value = read_ <= middle;
  (value ? high_ : low_) = value ? middle : middle + 1;
  while ((low_ ^ high_) >> 24 == 0) shift_byte();
  return value;
}

void RangeCoder::shift_byte() {
  read_ = read_ << 8 | archive_.byte(static_cast<uint8_t>(low_ >> 24));
  low_ <<= 8;
  high_ = high_ << 8 | 255;
}

}  // namespace sandsweep
