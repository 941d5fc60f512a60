// Included once for each of Highway's targets.
#include <algorithm>
#include <array>

#include "sim/sand/cpu/lanes-inl.hpp"
#include "sim/sand/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Each of a texel's six senders may fill a sixth of its room.
HWY_INLINE Amounts allowance(Amounts resting, Amounts moving) {
  return share_of(room(resting, moving), all(10922));
}

// One hop along a line of vectors: a row, or a column. The shaders have every texel work out what its
// neighbours send. Here each sender posts its packets once, and only texels near a sender are rewritten.
template <bool kAcross>
class LineHop {
 public:
  HWY_INLINE LineHop(const Planes& planes, const Rules& rules, int level, uint32_t salt)
      : planes_(planes),
        along_(kAcross ? planes.vx : planes.vy),
        aside_(kAcross ? planes.vy : planes.vx),
        buffer_(kAcross ? planes.packets.row : planes.packets.column),
        length_(kAcross ? rules.canvas.width : rules.canvas.height),
        stride_bits_(2 * level),
        span_(stride_of(level) << rules.velocity_bits),
        threshold_(hop_threshold(level, rules.velocity_bits)),
        gain_(65536 / span_),
        salt_(salt) {}

  // `line` is the row's y, or the column's x. No sand may hop over either end of the part.
  HWY_INLINE void run(int line, int begin, int end) {
    line_ = line;
    begin_ = begin;
    Senders forward{end, begin};
    Senders backward{end, begin};
    for (int place = begin; place < end; place += step()) {
      const Amounts moving = load(planes_.moving + index(place));
      const Speeds velocity = pick(is_zero(moving), still(), load(along_ + index(place)));
      if (!any_hops(hn::Abs(velocity))) continue;
      store(posted(PacketBuffer::kAlong, place), bits_of(velocity));
      store(posted(PacketBuffer::kAside, place), bits_of(load(aside_ + index(place))));
      if (any_hops(velocity)) send<+1>(place, moving, velocity, forward);
      if (any_hops(hn::Neg(velocity))) send<-1>(place, moving, hn::Neg(velocity), backward);
    }

    const int reach = (kMostStrides * stride() + step() - 1) / step() * step();
    const Senders ahead =
        forward.empty() ? forward : Senders{forward.begin, std::min(forward.end + reach, end)};
    const Senders behind =
        backward.empty() ? backward : Senders{std::max(backward.begin - reach, begin), backward.end};
    for (int place = std::min(ahead.begin, behind.begin); place < std::max(ahead.end, behind.end);
         place += step()) {
      if (!behind.has(place)) {
        receive<true, false>(place);
      } else if (!ahead.has(place)) {
        receive<false, true>(place);
      } else {
        receive<true, true>(place);
      }
    }
    clear<+1>(forward);
    clear<-1>(backward);
  }

 private:
  struct Senders {
    int begin;
    int end;
    [[nodiscard]] bool empty() const { return begin >= end; }
    [[nodiscard]] bool has(int place) const { return place >= begin && place < end; }
  };
  // The running sums of what has come one, two and three strides.
  using Sums = std::array<Amounts, kMostStrides>;

  static HWY_INLINE int step() { return kAcross ? lanes() : 1; }
  [[nodiscard]] HWY_INLINE int stride() const { return 1 << stride_bits_; }
  [[nodiscard]] HWY_INLINE ptrdiff_t index(int place) const {
    return kAcross ? ptrdiff_t{planes_.pitch} * line_ + place : ptrdiff_t{planes_.pitch} * place + line_;
  }

  // A row's post holds each field apart, so that a hop of any length can read a vector of it.
  [[nodiscard]] HWY_INLINE uint16_t* posted(int field, int place) const {
    return buffer_ + ptrdiff_t{place - begin_} * (kAcross ? 1 : PacketBuffer::kFields * lanes()) +
           ptrdiff_t{field} * (kAcross ? PacketBuffer::kRowPitch : lanes());
  }
  template <int kSign>
  [[nodiscard]] HWY_INLINE uint16_t* packets(int strides, int place) const {
    return posted((kSign > 0 ? 0 : kMostStrides) + strides - 1, place);
  }

  // Whether `speed` is more than this many strides, and the shorter ones, can carry out.
  [[nodiscard]] HWY_INLINE Choice beyond(Speeds speed, int strides) const {
    return hn::RebindMask(kUnsigned, speed > speeds(threshold_ + strides * span_));
  }
  [[nodiscard]] HWY_INLINE bool any_hops(Speeds speed) const {
    return !hn::AllFalse(kUnsigned, beyond(speed, 0));
  }

  // The greatest speed that the hop can carry out before the border.
  template <int kSign>
  [[nodiscard]] HWY_INLINE Speeds limit(int place) const {
    const Amounts places = kAcross ? columns_from(place) : all(place);
    const Amounts texels = kSign > 0 ? excess(all(length_ - 1), places) : places;
    const Amounts strides = hn::Min(hn::ShiftRightSame(texels, stride_bits_), all(kMostStrides));
    return speeds(threshold_) + signed_of(strides * all(span_));
  }

  template <int kSign>
  HWY_INLINE void send(int place, Amounts moving, Speeds speed, Senders& senders) const {
    senders = {std::min(senders.begin, place), place + step()};
    const int to_border = kSign > 0 ? length_ - place - step() : place;
    if (HWY_LIKELY(to_border >= kMostStrides * stride())) {
      const ptrdiff_t one_stride = index(kSign * stride()) - index(0);
      split<kSign>(place, moving, hn::Min(speed, speeds(threshold_ + kMostStrides * span_)),
                   [&](int strides) HWY_ATTR { return index(place) + strides * one_stride; });
    } else {
      split<kSign>(place, moving, hn::Min(speed, limit<kSign>(place)), [&](int strides) HWY_ATTR {
        return index(std::clamp(place + kSign * strides * stride(), 1 - step(), length_));
      });
    }
  }

  // Sand whose speed falls between two whole numbers of strides splits between them. Rounding toward the
  // farther lets dust run ahead of the brush instead of trailing behind it.
  template <int kSign, typename Receiver>
  HWY_INLINE void split(int place, Amounts moving, Speeds speed, const Receiver& receiver) const {
    const Amounts nearer = share_of(moving, bits_of(speeds(threshold_) - speed) * all(gain_));
    const Amounts farther = moving - nearer;
    const auto post = [&](int strides, Amounts amount) HWY_ATTR {
      const ptrdiff_t at = receiver(strides);
      store(packets<kSign>(strides, place),
            hn::Min(amount, allowance(load(planes_.resting + at), load(planes_.moving + at))));
    };
    const Choice past_one = beyond(speed, 1);
    const Choice past_two = beyond(speed, 2);
    post(1, hn::IfThenZeroElse(
                past_two, hn::IfThenElse(past_one, nearer, hn::IfThenElseZero(beyond(speed, 0), farther))));
    post(2, hn::IfThenElse(past_two, nearer, hn::IfThenElseZero(past_one, farther)));
    post(3, hn::IfThenElseZero(past_two, farther));
  }

  template <int kSign>
  HWY_INLINE Sums collect(int place, Amounts& staying, Amounts& arrived) const {
    const auto take = [&](int strides) HWY_ATTR {
      staying -= load(packets<kSign>(strides, place));
      return arrived += load(packets<kSign>(strides, place - kSign * strides * stride()));
    };
    return {take(1), take(2), take(3)};
  }

  // Takes the velocity of the first packet that brings the running sum above `lot`.
  template <int kSign>
  HWY_INLINE void draw(int place, const Sums& sums, Amounts lot, Speeds& along, Speeds& aside) const {
    const auto offer = [&](int strides, Amounts sum) HWY_ATTR {
      const int sender = place - kSign * strides * stride();
      const Choice passed = is_zero(excess(sum, lot));
      along = pick(passed, along, signed_of(load(posted(PacketBuffer::kAlong, sender))));
      aside = pick(passed, aside, signed_of(load(posted(PacketBuffer::kAside, sender))));
    };
    offer(3, sums[2]);
    offer(2, sums[1]);
    offer(1, sums[0]);
  }

  template <bool kForward, bool kBackward>
  HWY_INLINE void receive(int place) const {
    const ptrdiff_t at = index(place);
    Amounts staying = load(planes_.moving + at);
    Amounts arrived = all(0);
    const Sums forward = kForward ? collect<+1>(place, staying, arrived) : Sums{arrived, arrived, arrived};
    const Sums backward = kBackward ? collect<-1>(place, staying, arrived) : forward;
    store(planes_.moving + at, staying + arrived);

    // The texel takes one packet's velocity, by a lot weighted by mass. That keeps momentum on average
    // without a division, and keeps a fan from averaging itself narrow.
    const Amounts lot =
        share_of(staying + arrived, noise16(kAcross ? place : line_, kAcross ? line_ : place, salt_));
    Speeds along = load(along_ + at);
    Speeds aside = load(aside_ + at);
    if (kBackward) draw<-1>(place, backward, lot, along, aside);
    if (kForward) draw<+1>(place, forward, lot, along, aside);
    store(along_ + at, along);
    store(aside_ + at, aside);
  }

  template <int kSign>
  HWY_INLINE void clear(Senders senders) const {
    for (int place = senders.begin; place < senders.end; place += step()) {
      store(packets<kSign>(1, place), all(0));
      store(packets<kSign>(2, place), all(0));
      store(packets<kSign>(3, place), all(0));
    }
  }

  Planes planes_;
  int16_t* along_;
  int16_t* aside_;
  uint16_t* buffer_;
  int length_;
  int stride_bits_;
  int span_;       // The speed that one stride is worth.
  int threshold_;  // The speed that the shorter strides cover.
  int gain_;
  uint32_t salt_;
  int line_ = 0;
  int begin_ = 0;
};

HWY_FLATTEN inline void hop_across(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  LineHop<true> hop(planes, rules, level, salt);
  for (int y = area.top; y < area.bottom; ++y) hop.run(y, area.left, area.right);
}

HWY_FLATTEN inline void hop_down(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  LineHop<false> hop(planes, rules, level, salt);
  for (int x = area.left; x < area.right; x += lanes()) hop.run(x, area.top, area.bottom);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
