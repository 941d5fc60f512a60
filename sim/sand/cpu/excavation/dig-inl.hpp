// Included once for each of Highway's targets.
#include "sim/sand/cpu/excavation/strata-inl.hpp"
#include "sim/sand/cpu/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// One sweep of a tool. Its effort goes to the loose sand, and what is left to the packed.
class Dig {
 public:
  HWY_INLINE Dig(const Planes& planes, const Contact& contact, const Rules& rules, int moving_bound)
      : most_moving(all(moving_bound)),
        planes_(planes),
        brush_(contact),
        digging_(rules.digging),
        bristles_(rules.bristles),
        theta_(rules.theta),
        wipe_(rules.wipe),
        blows_(rules.tool == DigTool::kBlower) {}

  // Returns whether the tool met the vector.
  HWY_INLINE bool dig_at(int x, int y, uint32_t key, const TerrainRow& terrain) {
    const Reached reached = reached_at(x, y);
    if (none(reached.swept)) return false;
    std::array<Ints, kParts> wide;
    for_each_part([&](size_t part, int lane)
                      HWY_ATTR { wide[part] = noise31(ints(x + lane) + lane_numbers(kWide), key); });
    const Amounts low_noise = bits_of(
        narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<16>(hn::ShiftLeft<16>(wide[part])); }));
    const Amounts high_noise =
        bits_of(narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<16>(wide[part]); }));
    const Choice gripped = hn::AndNot(is_zero(reached.swept), above(all(brush_.grip), high_noise & all(255)));
    const Amounts dither = high_noise + high_noise;
    const Amounts combed = scaled<8>(reached.swept, furrowed(reached.side, x, y), all(0));
    const Lifted lifted = lift(x, y, scaled<15>(combed, all(brush_.bite), high_noise), dither,
                               above(all(brush_.loose_grip), high_noise & all(255)), terrain);
    if (wipe_) {
      erased.add(lifted.amount);
      return true;
    }

    const ptrdiff_t at = planes_.row(y) + x;
    const Amounts moving = load(planes_.moving + at) + lifted.amount;
    const Speeds old_vx = load(planes_.vx + at);
    const Speeds old_vy = load(planes_.vy + at);
    const Choice loses = at_most(lifted.amount, share_of(moving, dither * all(0x3B2F)));
    Speeds vx;
    Speeds vy;
    if (blows_) {
      puff(reached, low_noise, vx, vy);
    } else {
      throw_velocity(reached.side, low_noise, hn::IfThenElse(gripped, all(256), all(brush_.grip)), brush_,
                     theta_, vx, vy);
    }
    const Choice keeps_going = hn::AndNot(gripped, loses);
    const Amounts stratum = hn::IfThenElse(loses, stratum_in(old_vx, old_vy), lifted.stratum);
    store(planes_.moving + at, moving);
    store(planes_.vx + at, with_bit(pick(keeps_going, old_vx, vx), stratum));
    store(planes_.vy + at, with_bit(pick(keeps_going, old_vy, vy), hn::ShiftRight<1>(stratum)));
    most_moving = hn::Max(most_moving, moving);
    return true;
  }

  Amounts most_moving;
  Sum erased;

 private:
  // The tool's radius is 2048 in the first two, and kBrushRadius in the last.
  struct Reached {
    Speeds side;
    Speeds past;  // The nearer end of the sweep. Only the blower needs it.
    Amounts swept;
  };
  struct Lifted {
    Amounts amount;
    Amounts stratum;
  };

  static HWY_INLINE Amounts squared(Speeds distance) {
    const Amounts share = hn::ShiftLeft<4>(hn::Min(magnitude(distance), all(2047)));
    return share_of(share + share, share + share);
  }

  [[nodiscard]] HWY_INLINE Reached reached_at(int x, int y) const {
    const int dy = y * 16 + 8 - brush_.origin.y;
    std::array<Ints, kParts> along;
    for_each_part([&](size_t part, int lane) HWY_ATTR {
      along[part] = projected(x, lane, brush_.axis.x, dy * brush_.axis.y, brush_);
    });
    const Speeds across = narrowed([&](size_t part) HWY_ATTR {
      return projected(x, static_cast<int>(part) * wide_lanes(), -brush_.axis.y, dy * brush_.axis.x, brush_);
    });
    const Speeds behind = narrowed([&](size_t part) HWY_ATTR { return along[part]; });
    const Speeds ahead = narrowed([&](size_t part) HWY_ATTR { return ints(brush_.length) - along[part]; });
    Reached reached{hn::Clamp(hn::ShiftRight<3>(across), speeds(-2048), speeds(2048)), still(), all(0)};

    const Amounts aside = squared(reached.side);
    const Amounts narrowing = share_of(aside, all(32768) + hn::ShiftRight<1>(share_of(aside, aside)));
    const Speeds half_chord =
        signed_of(hn::Min(hn::ShiftRight<2>(excess(all(65280), narrowing)), all(digging_.blade)));
    reached.swept =
        bits_of(hn::Max(hn::SaturatedAdd(hn::Min(half_chord, ahead), hn::Min(half_chord, behind)), still()));
    if (blows_) {
      const auto beyond = [&](Speeds inside)
                              HWY_ATTR { return hn::Clamp(inside, speeds(-kBrushRadius), still()); };
      reached.past = hn::ShiftRight<3>(beyond(behind) - beyond(ahead));
      reached.swept += share_of(excess(excess(all(65280), aside), squared(reached.past)), all(kBlowerDwell));
    }
    reached.swept =
        hn::IfThenElseZero(above(all(brush_.box.right - x), lane_numbers(kUnsigned)), reached.swept);
    return reached;
  }

  // How deeply the bristles dig, out of 256.
  [[nodiscard]] HWY_INLINE Amounts furrowed(Speeds side, int x, int y) const {
    if (bristles_ == 0) return all(256);
    const Amounts columns = columns_from(x);
    const auto triangle = [&](size_t index, Amounts bend) HWY_ATTR {
      const Wave& wave = brush_.furrows[index];
      return magnitude(signed_of(bits_of(side) * all(wave.by_side) + columns * all(wave.by_x) +
                                 all(wave.by_y * y + wave.phase) + bend));
    };
    const Amounts bend = triangle(0, all(0));
    const Amounts sum = hn::ShiftRight<8>(triangle(1, bend)) + hn::ShiftRight<8>(triangle(2, bend + bend)) +
                        hn::ShiftRight<8>(triangle(3, bend * all(3)));
    return all(256) +
           bits_of(small_share_of(hn::ShiftLeft<4>(signed_of(sum - all(192))), speeds(bristles_ << 4)));
  }

  [[nodiscard]] HWY_INLINE Lifted lift(int x, int y, Amounts effort, Amounts dither, Choice takes_loose,
                                       const TerrainRow& terrain) const {
    const ptrdiff_t at = planes_.row(y) + x;
    const Amounts resting = load(planes_.resting + at);
    const Amounts packed = load(planes_.packed + at);
    const Amounts shelter = load(planes_.terrain->shelter_row(y) + x) * all(Terrain::kShelterStep);
    const Amounts reach = terrain.floor(x) + share_of_small(shelter, digging_.bridging);
    const Amounts swept_up = hn::Min(hn::IfThenElseZero(takes_loose, excess(resting, hn::Max(packed, reach))),
                                     hn::Min(effort, all(digging_.loose_share)) * all(digging_.loose_gain));
    const Amounts left =
        excess(excess(effort, share_of(swept_up, all(digging_.loose_share))), hn::Min(swept_up, all(1)));

    // Each stratum that the tool meets may hold it up.
    const TerrainRow::Bottoms bottoms = terrain.bottoms(x);
    const auto cut = [&](Amounts top, size_t stratum) HWY_ATTR {
      return excess(top, scaled<16>(left, all(digging_.cut[stratum]), dither));
    };
    Amounts lowest = hn::Min(packed, reach);
    Amounts top = packed;
    HWY_UNROLL(3)
    for (size_t stratum = kMaxStrata - 1; stratum > 0; --stratum) {
      if (stratum >= planes_.terrain->strata()) continue;
      lowest = hn::Max(lowest, hn::IfThenZeroElse(at_most(top, bottoms[stratum - 1]), cut(top, stratum)));
      top = hn::Min(top, bottoms[stratum - 1]);
    }
    lowest = hn::Max(lowest, cut(top, 0));
    Lifted lifted{swept_up + packed - lowest, all(0)};
    store(planes_.resting + at, resting - lifted.amount);
    store(planes_.packed + at, lowest);

    const Amounts marks = load(planes_.marks_row(y) + x);
    const Choice untouched = is_zero(lifted.amount);
    Amounts showing = stratum_in(marks);
    if (planes_.terrain->strata() > 1) {
      // What is lifted is of the stratum at some depth in the cut.
      const Amounts depth = share_of(lifted.amount, dither * all(0x6A5D));
      lifted.stratum = hn::IfThenElse(at_most(swept_up, depth),
                                      stratum_under(packed - (depth - swept_up), bottoms), showing);
      showing = hn::IfThenElse(hn::AndNot(untouched, resting - lifted.amount == lowest),
                               stratum_under(lowest, bottoms), showing);
    }
    store(
        planes_.marks_row(y) + x,
        marks_of(showing, hn::Max(timer_in(marks), hn::IfThenZeroElse(untouched, all(wipe_ ? 0 : kWoken)))));
    return lifted;
  }

  // Away from the blower's path.
  HWY_INLINE void puff(const Reached& reached, Amounts noise, Speeds& vx, Speeds& vy) const {
    const auto outward = [&](Speeds away, Amounts dice) HWY_ATTR {
      return hn::ShiftLeft<2>(hn::ShiftRight<1>(away) * speeds(3) + signed_of(hn::ShiftLeft<3>(dice)) -
                              speeds(1020));
    };
    const Speeds forward = outward(reached.past, noise & all(255));
    const Speeds sideways = outward(reached.side, hn::ShiftRight<8>(noise));
    const Speeds push_x = speeds(brush_.velocity.x * 4);
    const Speeds push_y = speeds(brush_.velocity.y * 4);
    const VelocityRange& range = brush_.thrown;
    vx = hn::Clamp(sum_of_products(push_x, forward, hn::Neg(push_y), sideways), speeds(range.min_x),
                   speeds(range.max_x));
    vy = hn::Clamp(sum_of_products(push_y, forward, push_x, sideways), speeds(range.min_y),
                   speeds(range.max_y));
  }

  // Copies, which the stores cannot alias.
  Planes planes_;
  Contact brush_;
  Digging digging_;
  int bristles_;
  int theta_;
  bool wipe_;
  bool blows_;
};

HWY_FLATTEN inline void dig(Planes planes, Activity& activity, const Contact& contact, const Rules& rules,
                            uint32_t salt, Tally& tally) {
  Dig tool(planes, contact, rules, activity.most_moving);
  const Surroundings surroundings(contact);
  for (int y = contact.box.top; y < contact.box.bottom; ++y) {
    const uint32_t key = row_key(y, salt);
    const Rect row = surroundings.around(y);
    const TerrainRow terrain(*planes.terrain, y);
    Rect met{.left = contact.box.right};
    for (int x = row.left; x < row.right; x += lanes()) {
      if (tool.dig_at(x, y, key, terrain))
        met = {.left = std::min(met.left, x), .right = std::min(x + lanes(), row.right)};
    }
    const uint64_t strips = strips_between(met.left, met.right);
    if (rules.wipe) {
      tool.erased.flush(tally.lost);
      activity.shifted[y] |= strips;
      activity.strips_run += std::popcount(strips);
    } else {
      activity.disturb(y, strips, strips);
    }
  }
  activity.most_moving = largest_of(tool.most_moving);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
