// Included once for each of Highway's targets.
#include <algorithm>
#include <array>

#include "sim/sand/cpu/lanes-inl.hpp"
#include "sim/sand/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Each of a texel's six senders may fill a sixth of its room.
inline constexpr int kSixth = 10922;
// The most that light_part() can split.
inline constexpr int kHeaviestLight = 8192;

// Minus the part of a light load that `speed` takes over a stride worth 2^span_bits, rounded up.
HWY_INLINE Speeds light_part(Amounts moving, Amounts speed, int span_bits) {
#if SANDSWEEP_NEON
  // The shift stops one short of a whole, which the rounding makes up.
  const int16x8_t share = vqshlq_s16(signed_of(speed).raw, speeds(15 - span_bits).raw);
  return Speeds(vqdmulhq_s16(hn::Neg(signed_of(moving)).raw, share));
#else
  const Amounts share = hn::Min(speed, all(1 << span_bits)) * all(1 << (14 - span_bits));
  return hn::MulHigh(hn::Neg(signed_of(hn::ShiftLeft<2>(moving))), signed_of(share));
#endif
}

// The packets that go farthest are posted as light_part() gives them. `strides` counts from 0.
constexpr bool is_negated(int strides) { return strides == kMostStrides - 1; }

// The speeds at one level of the flow.
struct HopLevel {
  int stride;
  int span_bits;  // One stride is worth this power of two in speed.
  int threshold;  // The speed that the shorter strides cover.

  // How much of a velocity is left for this stride, counted from 0.
  [[nodiscard]] HWY_INLINE Amounts left_for(Speeds velocity, int strides) const {
    return excess(magnitude(velocity), all(threshold + (strides << span_bits)));
  }

  // What the hop can carry out of a velocity, at these places on a line.
  [[nodiscard]] HWY_INLINE Speeds bounded(Speeds velocity, Amounts places, int length) const {
    const auto limit = [&](Amounts texels) HWY_ATTR {
      const auto fits = [&](int strides) HWY_ATTR {
        return hn::VecFromMask(kUnsigned, above(texels, all(strides * stride - 1)));
      };
      const Amounts strides = all(0) - fits(1) - fits(2) - fits(3);
      return speeds(threshold) + signed_of(hn::ShiftLeftSame(strides, span_bits));
    };
    return hn::Clamp(velocity, hn::Neg(limit(places)), limit(excess(all(length - 1), places)));
  }
};

// Sand whose speed falls between two whole numbers of strides splits between them. Rounding toward the
// farther lets dust run ahead of the brush instead of trailing behind it.
template <typename Put>
HWY_INLINE void split_light(Amounts moving, Speeds velocity, HopLevel level, uint16_t* post, const Put& put) {
  Amounts farther = all(0);
  HWY_UNROLL(3)
  for (int strides = kMostStrides - 1; strides >= 0; --strides) {
    const Amounts reaching = bits_of(light_part(moving, level.left_for(velocity, strides), level.span_bits));
    put(post + strides * Post::kPitch, is_negated(strides) ? reaching : farther - reaching);
    farther = reaching;
  }
  store(post + Post::kSent * Post::kPitch, farther);
}

HWY_INLINE void put_either_way(uint16_t* post, Amounts packets, Speeds velocity) {
  store(post + Post::kForward * Post::kPitch, hn::IfThenZeroElse(negative(velocity), packets));
  store(post + Post::kBackward * Post::kPitch, hn::IfThenElseZero(negative(velocity), packets));
}

// The same for a strip, whose velocities are posted, with loads that may not fit where they are going.
HWY_INLINE void split_heavy(const Planes& planes, Point strip, bool across, int length, HopLevel level,
                            uint16_t* post) {
  const auto start_of = [&](int strides) {
    const int hop = strides * level.stride;
    return across ? planes.row(strip.y) + std::clamp(strip.x + hop, -kTileWidth, planes.pitch)
                  : planes.row(std::clamp(strip.y + hop, 0, length - 1)) + strip.x;
  };
  const std::array ahead{start_of(1), start_of(2), start_of(3)};
  const std::array behind{start_of(-1), start_of(-2), start_of(-3)};
  const uint16_t* const own = planes.moving + start_of(0);
  for (int x = 0; x < kTileWidth; x += lanes()) {
    const auto room_at = [&](ptrdiff_t at) HWY_ATTR {
      return room(load(planes.resting + at + x), load(planes.moving + at + x));
    };
    const Amounts moving = load(own + x);
    const Speeds velocity = level.bounded(signed_of(load(post + Post::kAlong * Post::kPitch + x)),
                                          across ? columns_from(strip.x + x) : all(strip.y), length);
    Amounts farther = all(0);
    Amounts sent = all(0);
    HWY_UNROLL(3)
    for (int strides = kMostStrides - 1; strides >= 0; --strides) {
      const Amounts speed = level.left_for(velocity, strides);
      const Amounts short_by =
          hn::ShiftLeftSame(excess(all(1 << level.span_bits), speed), 16 - level.span_bits);
      const Amounts reaching = hn::IfThenZeroElse(is_zero(speed), moving - share_of(moving, short_by));
      const auto to = static_cast<size_t>(strides);
      const Amounts space = hn::IfThenElse(negative(velocity), room_at(behind[to]), room_at(ahead[to]));
      const Amounts packets = hn::Min(reaching - farther, share_of(space, all(kSixth)));
      put_either_way(post + strides * Post::kPitch + x, is_negated(strides) ? all(0) - packets : packets,
                     velocity);
      sent -= packets;
      farther = reaching;
    }
    store(post + Post::kSent * Post::kPitch + x, sent);
  }
}

// One hop, across or down. The shaders have every texel work out what its neighbours send. Here each strip
// posts its packets once, and only strips near a sender are rewritten.
template <bool kAcross>
class Hop {
 public:
  HWY_INLINE Hop(const Planes& planes, Activity& activity, const Rules& rules, int level, uint32_t salt)
      : most_moving_(all(activity.most_moving)),
        noise_(salt),
        planes_(planes),
        activity_(activity),
        along_(kAcross ? planes.vx : planes.vy),
        aside_(kAcross ? planes.vy : planes.vx),
        length_(kAcross ? rules.canvas.width : rules.canvas.height),
        level_{stride_of(level), 2 * level + rules.velocity_bits, hop_threshold(level, rules.velocity_bits)},
        light_(std::clamp((kMaxThickness - activity.most_resting - activity.most_moving) * kSixth / 65536, 0,
                          kHeaviestLight)) {}

  HWY_INLINE void set_stride(int stride) { level_.stride = stride; }

  HWY_INLINE void finish() {
    for (int place = 0; place < planes_.pitch / kTileWidth || place < kPlaces; ++place) keep_only(place, 0);
    activity_.strips_run += strips_run_;
    activity_.most_moving = largest_of(most_moving_);
  }

  // No sand may hop out of the `allowed` strips.
  HWY_INLINE void run_row(int y, uint64_t allowed) {
    uint64_t forward = 0;
    uint64_t backward = 0;
    for (uint64_t rest = activity_.moving[y] & allowed; rest != 0; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      const unsigned ways = send(place * kTileWidth, y, place);
      forward |= uint64_t{ways & kForward} << place;
      backward |= uint64_t{ways / kBackward} << place;
    }
    // Most of a row's senders also sent in the row before, and so have just overwritten its packets.
    for_each_bit(std::exchange(last_senders_, forward | backward) & ~(forward | backward),
                 [&](int place) HWY_ATTR { keep_only(place, 0); });

    forward = reached<+1>(forward);
    backward = reached<-1>(backward);
    for (uint64_t rest = (forward | backward) & allowed; rest != 0; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      const uint16_t* const own = planes_.post + place * kTileWidth;
      receive(place * kTileWidth, y, (forward >> place & 1) != 0, (backward >> place & 1) != 0,
              [&](int strides) { return own + strides * stride(); });
    }
  }

  // One tile wide, and no sand may hop out of it. Only rows that are whole strides apart trade sand.
  HWY_INLINE void run_column(const Rect& area) {
    // `history` has the ways of the last eight rows, two bits each and the latest lowest. The rows take turns
    // in eight places of the post, and receive three steps after they send.
    constexpr unsigned kFromAbove = kForward * 0b01'01'01'00'00'00'00;
    constexpr unsigned kOwn = 0b11'00'00'00;
    constexpr unsigned kFromBelow = kBackward * 0b01'01'01;
    const int left = area.left / kTileWidth * kTileWidth;
    const uint64_t strip = strip_bit(left);
    for (int first = area.top; first < std::min(area.top + stride(), area.bottom); ++first) {
      uint16_t history = 0;
      for (int y = first, step = 0; y < area.bottom || history != 0; y += stride(), ++step) {
        const bool moving = y < area.bottom && (activity_.moving[y] & strip) != 0;
        if (!moving && history == 0) continue;
        const unsigned ways = moving ? send(left, y, step & (kPlaces - 1)) : 0;
        if (ways == 0) keep_only(step & (kPlaces - 1), 0);
        history = static_cast<uint16_t>(unsigned{history} << 2 | ways);

        // Every sender that can reach this row has now looked at its room.
        const int receiver = y - reach();
        if ((history & (kFromAbove | kOwn | kFromBelow)) == 0 || receiver < area.top ||
            receiver >= area.bottom)
          continue;
        receive(left, receiver, (history & kFromAbove) != 0, (history & kFromBelow) != 0, [&](int strides) {
          return planes_.post + ((step + strides - kMostStrides) & (kPlaces - 1)) * kTileWidth;
        });
      }
    }
  }

 private:
  // A set of ways.
  static constexpr unsigned kForward = 1;
  static constexpr unsigned kBackward = 2;
  static constexpr unsigned kBothWays = kForward | kBackward;

  static constexpr int kPlaces = 8;
  static constexpr int kShortReach = 16;

  [[nodiscard]] HWY_INLINE int stride() const { return level_.stride; }
  [[nodiscard]] HWY_INLINE int reach() const { return kMostStrides * level_.stride; }

  static constexpr int way_of(int sign) { return sign > 0 ? Post::kForward : Post::kBackward; }

  // Posts a strip's packets in this place, and returns their ways. With none, it leaves the place alone.
  HWY_INLINE unsigned send(int left, int y, int place) {
    const ptrdiff_t start = planes_.row(y) + left;
    PerVector<Amounts> moving;
    PerVector<Speeds> velocity;
    Amounts heaviest = all(0);
    Speeds most = still();
    Speeds least = still();
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      moving[index] = load(planes_.moving + start + x);
      velocity[index] =
          signed_of(hn::IfThenZeroElse(is_zero(moving[index]), bits_of(load(along_ + start + x))));
      heaviest = index == 0 ? moving[index] : hn::Max(heaviest, moving[index]);
      most = index == 0 ? velocity[index] : hn::Max(most, velocity[index]);
      least = index == 0 ? velocity[index] : hn::Min(least, velocity[index]);
    });
    const bool forward = !none(bits_of(hn::VecFromMask(kSigned, most > speeds(level_.threshold))));
    const bool backward = !none(bits_of(hn::VecFromMask(kSigned, least < speeds(-level_.threshold))));
    if (!forward && !backward) return 0;

    uint16_t* const post = planes_.post + place * kTileWidth;
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      store(post + Post::kAlong * Post::kPitch + x, bits_of(velocity[index]));
      store(post + Post::kAside * Post::kPitch + x, bits_of(load(aside_ + start + x)));
    });
    if (HWY_UNLIKELY(!none(excess(heaviest, all(light_))))) {
      split_heavy(planes_, {left, y}, kAcross, length_, level_, post);
      keep_only(place, kBothWays);
      return (forward ? kForward : 0) | (backward ? kBackward : 0);
    }

    const int first = kAcross ? left : y;
    if ((backward && first < reach()) || (forward && first + (kAcross ? kTileWidth : 1) + reach() > length_))
      for_each_vector([&](size_t index, int x) HWY_ATTR {
        velocity[index] = level_.bounded(velocity[index], kAcross ? columns_from(left + x) : all(y), length_);
      });
    if (forward && backward) {
      for_each_vector([&](size_t index, int x) HWY_ATTR {
        split_light(moving[index], velocity[index], level_, post + x,
                    [&](uint16_t* at, Amounts packets)
                        HWY_ATTR { put_either_way(at, packets, velocity[index]); });
      });
      return keep_only(place, kBothWays);
    }
    const ptrdiff_t way = way_of(forward ? +1 : -1) * Post::kPitch;
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      split_light(moving[index], velocity[index], level_, post + x,
                  [&](uint16_t* at, Amounts packets) HWY_ATTR { store(at + way, packets); });
    });
    return keep_only(place, forward ? kForward : kBackward);
  }

  // Zeroes what the place holds for other ways than these, which it returns.
  HWY_INLINE unsigned keep_only(int place, unsigned ways) {
    const unsigned stale =
        std::exchange(posted_[static_cast<size_t>(place)], static_cast<uint16_t>(ways)) & ~ways;
    if (HWY_LIKELY(stale == 0)) return ways;
    const auto clear = [&](int first, int fields) HWY_ATTR {
      uint16_t* post = planes_.post + place * kTileWidth + first * Post::kPitch;
      for (; fields > 0; --fields, post += Post::kPitch)
        for_each_vector([&](size_t /*index*/, int x) HWY_ATTR { store(post + x, all(0)); });
    };
    if ((stale & kForward) != 0) clear(Post::kForward, kMostStrides);
    if ((stale & kBackward) != 0) clear(Post::kBackward, kMostStrides);
    if (ways == 0) clear(Post::kSent, 1);
    return ways;
  }

  // The strips of a row that sand from these can get to.
  template <int kSign>
  [[nodiscard]] HWY_INLINE uint64_t reached(uint64_t senders) const {
    uint64_t strips = senders;
    for (int texels = 0; texels < reach(); texels += kTileWidth)
      strips |= kSign > 0 ? strips << 1 : strips >> 1;
    // A short hop often stops short of the next.
    if (reach() > kShortReach) return strips;
    for (uint64_t rest = strips & ~senders; rest != 0; rest &= rest - 1) {
      const uint16_t* const edge = planes_.post + way_of(kSign) * Post::kPitch + first_x(rest) +
                                   (kSign > 0 ? 0 : kTileWidth - lanes());
      Amounts arriving = all(0);
      for (int x = 0; x < reach(); x += lanes()) {
        HWY_UNROLL(3)
        for (int field = 0; field < kMostStrides; ++field)
          arriving |= load(edge + field * Post::kPitch + kSign * (x - (field + 1) * stride()));
      }
      if (none(arriving)) strips &= ~(rest & (0 - rest));
    }
    return strips;
  }

  // One of the strips that may send to another.
  struct Source {
    const uint16_t* post;
    ptrdiff_t packets;  // From there.
  };

  // `posted` gives the post of the strip that is a signed number of strides on.
  template <typename Posted>
  HWY_INLINE void receive(int left, int y, bool forward, bool backward, const Posted& posted) {
    const auto from = [&](int sign, int strides) HWY_ATTR {
      return Source{posted(-sign * strides), (way_of(sign) + strides - 1) * Post::kPitch};
    };
    if (!backward) {
      receive_from(left, y, posted(0), std::array{from(+1, 1), from(+1, 2), from(+1, 3)});
    } else if (!forward) {
      receive_from(left, y, posted(0), std::array{from(-1, 1), from(-1, 2), from(-1, 3)});
    } else {
      receive_from(left, y, posted(0),
                   std::array{from(+1, 1), from(+1, 2), from(+1, 3), from(-1, 1), from(-1, 2), from(-1, 3)});
    }
  }

  template <size_t kCount>
  HWY_INLINE void receive_from(int left, int y, const uint16_t* own,
                               const std::array<Source, kCount>& sources) {
    uint16_t* const moving_at = planes_.moving + planes_.row(y) + left;
    int16_t* const along_at = along_ + planes_.row(y) + left;
    int16_t* const aside_at = aside_ + planes_.row(y) + left;
    const Amounts seed = Noise::seed(left, y);
    Amounts heaviest = all(0);
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      std::array<Amounts, kCount> arrived;  // A running sum.
      HWY_UNROLL(6)
      for (size_t i = 0; i < kCount; ++i) {
        const Amounts packets = load(sources[i].post + sources[i].packets + x);
        const Amounts before = i == 0 ? all(0) : arrived[i - 1];
        arrived[i] = is_negated(static_cast<int>(i % kMostStrides)) ? before - packets : before + packets;
      }
      const Amounts moving =
          load(moving_at + x) + load(own + Post::kSent * Post::kPitch + x) + arrived.back();

      // The texel takes one packet's velocity, by a lot weighted by mass: the first to bring the sum above
      // it. That keeps momentum on average without a division, and keeps a fan from averaging itself narrow.
      const Amounts lot = share_of(moving, noise_.at(seed, index));
      Speeds along = load(along_at + x);
      Speeds aside = load(aside_at + x);
      HWY_UNROLL(6)
      for (size_t later = 0; later < kCount; ++later) {
        const size_t i = kCount - 1 - later;
        const Choice passed = at_most(arrived[i], lot);
        along = pick(passed, along, signed_of(load(sources[i].post + Post::kAlong * Post::kPitch + x)));
        aside = pick(passed, aside, signed_of(load(sources[i].post + Post::kAside * Post::kPitch + x)));
      }
      store(moving_at + x, moving);
      store(along_at + x, along);
      store(aside_at + x, aside);
      heaviest = index == 0 ? moving : hn::Max(heaviest, moving);
    });
    most_moving_ = hn::Max(most_moving_, heaviest);
    const uint64_t strip = strip_bit(left);
    activity_.shifted[y] |= activity_.moving[y] & strip;
    activity_.moving[y] = (activity_.moving[y] & ~strip) | (none(heaviest) ? 0 : strip);
    ++strips_run_;
  }

  Amounts most_moving_;
  Noise noise_;
  Planes planes_;
  Activity& activity_;
  int16_t* along_;
  int16_t* aside_;
  int length_;
  HopLevel level_;
  int light_;  // A load that fits anywhere.
  int strips_run_ = 0;
  uint64_t last_senders_ = 0;          // Of the last row across.
  std::array<uint16_t, 64> posted_{};  // The ways that each strip-wide place of the post holds.
};

HWY_FLATTEN inline void hop_across(Planes planes, Activity& activity, const Rules& rules,
                                   const TickPlan& plan, int level) {
  const TileMask& tiles = plan.flow[static_cast<size_t>(level)];
  Hop<true> hop(planes, activity, rules, level, plan.flow_salt(level, 0));
  const Rect bounds = tiles.tightened(Rect::of(rules.canvas));
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    if (activity.moving[y] == 0) continue;
    hop.set_stride(stride_in(y, level, rules.excavates, plan.flow_salt(level, 0)));
    hop.run_row(y, tiles.row(y / kTileHeight));
  }
  hop.finish();
}

HWY_FLATTEN inline void hop_down(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan,
                                 int level) {
  Hop<false> hop(planes, activity, rules, level, plan.flow_salt(level, 1));
  hop.set_stride(stride_in(0, level, rules.excavates, plan.flow_salt(level, 1)));
  plan.flow[static_cast<size_t>(level)].for_each_tight_column(
      rules.canvas, [&](const Rect& area) HWY_ATTR { hop.run_column(area); });
  hop.finish();
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
