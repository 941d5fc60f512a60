#include "sim/sand/cpu/cpu_solver.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>

#include "sim/sand/tap.hpp"

namespace sandsweep::sand {
namespace {

// Above this the bound on resting sand slows the kernels, so now and then it is measured afresh.
constexpr int kHighHeap = 2 * kUnitThickness;
constexpr int kTicksBetweenSurveys = 64;

// Sizes here are in words. Each array starts after a tile's width of them, and the last ends before one.
int pitch_of(Size canvas) { return tile_columns(canvas.width) * kTileWidth; }
size_t padded_rows(Size canvas, int rows) { return Size{pitch_of(canvas) + kTileWidth, rows}.area(); }
size_t size_of(const ChangingPlane& plane, Size canvas) {
  if (!cpu::is_bytes(plane)) return Size{pitch_of(canvas), canvas.height}.area();
  return padded_rows(canvas, canvas.height / 2 + 1);
}
size_t slides_size(Size canvas) {
  return padded_rows(canvas, std::max((longest_slump(canvas) + 1) * cpu::Slides::kFields,
                                      (longest_slide(canvas) + 1) * cpu::Slides::kExcavationFields));
}
constexpr size_t kPostSize = cpu::Post::kFields * cpu::Post::kPitch;

size_t storage_size_of(Size canvas) {
  // With one gap more to align the first.
  size_t size = slides_size(canvas) + kPostSize + (kTexelPlanes + 4) * kTileWidth;
  for (const ChangingPlane& plane : kModel1Planes) size += size_of(plane, canvas);
  return size;
}

inline PlaneValues values_at(const cpu::PlaneRows& rows, int x) {
  PlaneValues values;
  for_each_texel_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    const int bits = static_cast<const cpu::Stored<index_of(kPlane.id)>*>(rows[index])[x];
    values[kPlane.id] = kPlane.least < 0 ? static_cast<int16_t>(bits) : bits;
  });
  return values;
}

size_t strip_words(Size canvas) { return 5 * static_cast<size_t>(canvas.height); }

}  // namespace

CpuSolver::CpuSolver(Size canvas, const cpu::Kernels& kernels)
    : kernels_(kernels),
      canvas_(canvas),
      storage_(storage_size_of(canvas)),
      strips_(strip_words(canvas)),
      uncovered_by_tile_({tile_columns(canvas.width), tile_rows(canvas.height)}) {
  // Tiles start on cache lines.
  void* start = storage_.data();
  size_t space = storage_.size() * sizeof(uint16_t);
  auto* next = static_cast<uint16_t*>(std::align(kTileWidth * sizeof(uint16_t), 1, start, space));
  const auto take = [&](size_t size) { return std::exchange(next, next + kTileWidth + size) + kTileWidth; };
  for (const ChangingPlane& plane : kModel1Planes) arrays_[index_of(plane.id)] = take(size_of(plane, canvas));
  const auto array = [&](Plane id) { return arrays_[index_of(id)]; };
  planes_ = {.resting = array(Plane::kResting),
             .moving = array(Plane::kMoving),
             .vx = reinterpret_cast<int16_t*>(array(Plane::kVelocityX)),
             .vy = reinterpret_cast<int16_t*>(array(Plane::kVelocityY)),
             .marks = reinterpret_cast<uint8_t*>(array(Plane::kMarks)),
             .post = take(kPostSize) + cpu::Post::kMargin,
             .slides = reinterpret_cast<int16_t*>(take(slides_size(canvas))),
             .pitch = pitch_of(canvas),
             .height = canvas.height};
  activity_.moving = strips_.data();
  activity_.loose = activity_.moving + canvas.height;
  activity_.lifted = activity_.loose + canvas.height;
  activity_.shifted = activity_.lifted + canvas.height;
  activity_.timed = activity_.shifted + canvas.height;
  tallies_.reserve(kMaxPendingTallies);
}

cpu::PlaneRows CpuSolver::rows_from(int x, int y) const {
  cpu::PlaneRows rows{};
  for_each_texel_plane([&](auto index) {
    const int pitch = cpu::is_bytes(kChangingPlanes[index]) ? planes_.padded_pitch() : planes_.pitch;
    rows[index] = reinterpret_cast<cpu::Stored<index>*>(arrays_[index]) + ptrdiff_t{pitch} * y + x;
  });
  return rows;
}

void CpuSolver::write(const Rect& rect, const ChangingPlanes& planes) {
  assert(planes.size() == Size({rect.width(), rect.height()}));
  // A plane at a time, which compilers can vectorise.
  for_each_texel_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    for (int y = 0; y < rect.height(); ++y) {
      using Value = cpu::Stored<index_of(kPlane.id)>;
      auto* const row = static_cast<Value*>(rows_from(rect.left, rect.top + y)[index]);
      const ChangingPlanes::Words* const from = planes.row(y);
      for (int x = 0, width = rect.width(); x < width; ++x)
        row[x] = static_cast<Value>(ChangingPlanes::unpack(from[x])[kPlane.id]);
    }
  });
  for (int y = 0; y < rect.height() && excavates(); ++y)
    std::copy_n(planes.packed_row(y), rect.width(), planes_.packed + planes_.row(rect.top + y) + rect.left);
  kernels_.survey(planes_, activity_, rect);
  written_height_ = activity_.most_resting;
  uncounted_.add(rect);
}

void CpuSolver::read(const Rect& rect, ChangingPlanes& planes) {
  planes.reshape({rect.width(), rect.height()});
  const int strips = rect.width() / kTileWidth;
  for (int y = 0; y < rect.height(); ++y) {
    const cpu::PlaneRows rows = rows_from(rect.left, rect.top + y);
    kernels_.pack_strips(rows, strips, planes.row(y));
    for (int x = strips * kTileWidth; x < rect.width(); ++x) planes.set(x, y, values_at(rows, x));
    if (planes.has_packed())
      std::copy_n(planes_.packed + planes_.row(rect.top + y) + rect.left, rect.width(), planes.packed_row(y));
  }
}

void CpuSolver::read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) {
  for (int y = rect.top; y < rect.bottom; ++y, thickness += pitch) {
    const cpu::PlaneRows rows = rows_from(rect.left, y);
    for (int x = 0; x < rect.width(); ++x) thickness[x] = static_cast<uint16_t>(values_at(rows, x).height());
    if (!excavates()) continue;
    std::transform(thickness, thickness + rect.width(), terrain().floor_row(y) + rect.left, thickness,
                   [](uint16_t height, uint16_t floor) { return static_cast<uint16_t>(height - floor); });
  }
}

void CpuSolver::take_fixed(const Rect& rect, const FixedPlanes& planes) {
  if (excavates()) {
    // With a margin for kernels that read past a row.
    packed_.resize(Size{planes_.pitch, canvas_.height}.area() + size_t{2} * kTileWidth);
    planes_.packed = packed_.data() + kTileWidth;
    planes_.terrain = &terrain();
    planes_.walls = &walls_;
    find_walls(rect);
  } else {
    profiles_.resize(1);
  }
  mask_ = planes.mask;
  for_each_strip(rect, canvas_, [&](int column, int y, int /*left*/, int /*count*/) {
    if (!masked_.has(column, y / kTileHeight) && mask_.any_strip(column, y) != 0)
      masked_.add(tile_rect(column, y / kTileHeight));
  });
  uncounted_.add(rect);
}

// Sand never rests under the floor, so only where the floor itself rises steeply can it be a wall.
void CpuSolver::find_walls(const Rect& rect) {
  const Digging digging = Rules({.model = 2}, canvas_).digging;
  const Size reach{digging.wall_reach, digging.wall_reach};
  const Rect changed = rect.grown(reach).clipped(Rect::of(canvas_));
  for (int row = changed.top / kTileHeight; row < tile_rows(changed.bottom); ++row) {
    for (int column = changed.left / kTileWidth; column < tile_columns(changed.right); ++column) {
      const Rect around = tile_rect(column, row).grown(reach).clipped(Rect::of(canvas_));
      uint16_t lowest = UINT16_MAX;
      uint16_t highest = 0;
      for (int y = around.top; y < around.bottom; ++y) {
        for (const uint16_t height :
             std::span(terrain().floor_row(y) + around.left, static_cast<size_t>(around.width()))) {
          lowest = std::min(lowest, height);
          highest = std::max(highest, height);
        }
      }
      if (highest - lowest > digging.wall_rise) walls_.add(tile_rect(column, row));
    }
  }
}

void CpuSolver::disturb_heap(const Rules& rules, const TickPlan& plan, Tally& tally) {
  kernels_.slump(planes_, activity_, plan);
  for (const Contact& contact : plan.contacts()) {
    const cpu::BristleProfile& profile = profiles_[0].of(contact.bristle_key, rules.bristles, kernels_);
    if (rules.wipe) {
      tally.lost += kernels_.wipe(planes_, activity_, contact, profile, plan.contact_salt());
    } else {
      kernels_.touch(planes_, activity_, contact, profile, rules.theta, plan.contact_salt());
    }
  }
}

void CpuSolver::disturb_ground(const Rules& rules, const TickPlan& plan, Tally& tally) {
  kernels_.slide(planes_, activity_, rules, plan, tally);
  for (const Tap& each : plan.taps()) tap(each, rules.wipe, plan.contact_salt(), tally);
  for (const Contact& contact : plan.contacts())
    kernels_.dig(planes_, activity_, contact, rules, plan.contact_salt(), tally);
}

void CpuSolver::tap(const Tap& tap, bool wipe, uint32_t salt, Tally& tally) {
  Pieces pieces(tap);
  for (int y = tap.box.top; y < tap.box.bottom; ++y) {
    const cpu::PlaneRows rows = rows_from(0, y);
    uint16_t* const packed = planes_.packed + planes_.row(y);
    for (int x = tap.box.left; x < tap.box.right; ++x) {
      if (!tap.reaches({x, y}) || packed[x] == terrain().floor(x, y)) continue;
      PlaneValues values = values_at(rows, x);
      values[Plane::kPacked] = packed[x];
      tally.lost += strike(values, {x, y}, pieces.at({x, y}), tap, terrain(), wipe, salt);
      packed[x] = static_cast<uint16_t>(values[Plane::kPacked]);
      for_each_texel_plane([&](auto index) {
        using Value = cpu::Stored<index>;
        static_cast<Value*>(rows[index])[x] = static_cast<Value>(values[kChangingPlanes[index].id]);
      });
    }
    activity_.shifted[y] |= cpu::strips_between(tap.box.left, tap.box.right);
  }
  kernels_.survey(planes_, activity_, tap.box);
}

void CpuSolver::step(const Rules& rules, const TickPlan& plan) {
  assert(tallies_.size() < kMaxPendingTallies);
#ifndef NDEBUG
  const std::optional<int64_t> mass_before = valid_mass(plan.changed);
#endif
  if (activity_.most_resting > std::max(kHighHeap, written_height_ + kUnitThickness) &&
      plan.tick % kTicksBetweenSurveys == 0) {
    activity_.most_resting = 0;
    kernels_.survey(planes_, activity_, Rect::of(canvas_));
  }

  Tally tally{.tick = plan.tick};
  rules.excavates ? disturb_ground(rules, plan, tally) : disturb_heap(rules, plan, tally);
  if (plan.gust.reach > 0) tally.lost += kernels_.blow(planes_, activity_, plan.gust, plan.contact_salt());
  for (int level = rules.level_count - 1; level >= 0; --level) {
    if (plan.flow[static_cast<size_t>(level)].empty()) continue;
    kernels_.hop_across(planes_, activity_, rules, plan, level);
    kernels_.hop_down(planes_, activity_, rules, plan, level);
  }
  (rules.excavates ? kernels_.land : kernels_.settle)(planes_, activity_, rules, plan, tally);

  assert(!plan.trusted ||
         (mass_before && valid_mass(plan.changed) == *mass_before - tally.lost - tally.spilled));

  gather(activity_.shifted, shifted_);
  gather(activity_.timed, changed_);
  changed_ |= shifted_;
  uncounted_ |= shifted_;
  for (int row = 0; row < tile_rows(canvas_.height); ++row)
    for_each_bit(uncounted_.row(row) & masked_.row(row),
                 [&](int column) { count_uncovered(column, row, rules.clear_below); });
  uncounted_ = {};
  tally.uncovered = uncovered_;
  tally.cpu_texels = std::exchange(activity_.strips_run, 0) * kTileWidth;
  tallies_.push_back(tally);
}

std::optional<int64_t> CpuSolver::valid_mass(const TileMask& tiles) const {
  int64_t mass = 0;
  bool valid = true;
  tiles.for_each_rect(canvas_, [&](const Rect& rect) {
    for (int y = rect.top; y < rect.bottom; ++y) {
      const cpu::PlaneRows rows = rows_from(0, y);
      for (int x = rect.left; x < rect.right; ++x) {
        const PlaneValues values = values_at(rows, x);
        for_each_texel_plane([&](auto index) {
          constexpr ChangingPlane kPlane = kChangingPlanes[index];
          valid &= values[kPlane.id] >= kPlane.least && values[kPlane.id] <= kPlane.most;
        });
        valid &= values.height() <= kMaxThickness;
        valid &= values[Plane::kResting] <= activity_.most_resting &&
                 values[Plane::kMoving] <= activity_.most_moving;
        valid &= values[Plane::kMoving] == 0 || (activity_.moving[y] & cpu::strip_bit(x)) != 0;
        if (excavates()) {
          const int packed = planes_.packed[planes_.row(y) + x];
          valid &= packed >= terrain().floor(x, y) && packed <= values[Plane::kResting];
        }
        const int timer = excavates() ? timer_in(values[Plane::kMarks]) : values[Plane::kMarks];
        valid &= timer == 0 || (activity_.loose[y] & cpu::strip_bit(x)) != 0;
        mass += values.height();
      }
    }
  });
  return valid ? std::optional(mass) : std::nullopt;
}

std::optional<Tally> CpuSolver::collect(bool /*wait*/) {
  if (tallies_.empty()) return std::nullopt;
  const Tally oldest = tallies_.front();
  tallies_.erase(tallies_.begin());
  return oldest;
}

void CpuSolver::gather(uint64_t* strips, TileMask& tiles) const {
  tiles = {};
  for_each_band(Rect::of(canvas_), kTileHeight, [&](const Rect& band) {
    uint64_t columns = 0;
    Rect rows{.top = band.bottom};
    for (int y = band.top; y < band.bottom; ++y) {
      if (strips[y] == 0) continue;
      columns |= std::exchange(strips[y], 0);
      rows = {.top = std::min(rows.top, y), .bottom = y + 1};
    }
    for_each_bit(columns, [&](int column) {
      tiles.add(
          {column * kTileWidth, rows.top, std::min((column + 1) * kTileWidth, canvas_.width), rows.bottom});
    });
  });
}

void CpuSolver::count_uncovered(int column, int row, int clear_below) {
  using Strips = std::array<uint32_t, kTileHeight>;
  const Rect tile = tile_rect(column, row).clipped(Rect::of(canvas_));
  TileCounts counts{};
  Strips any{};
  for (int prize = 0; prize < mask_.prizes(); ++prize) {
    Strips strips{};
    for (int y = tile.top; y < tile.bottom; ++y) {
      const auto at = static_cast<size_t>(y - tile.top);
      any[at] |= strips[at] = mask_.strip(prize, column, y);
    }
    if (strips == Strips{}) continue;
    counts[static_cast<size_t>(prize)] =
        static_cast<int16_t>(kernels_.count_uncovered(planes_, tile, clear_below, strips.data()));
  }
  counts.back() =
      mask_.prizes() == 1
          ? counts.front()
          : static_cast<int16_t>(kernels_.count_uncovered(planes_, tile, clear_below, any.data()));

  const TileCounts before = std::exchange(uncovered_by_tile_.at(column, row), counts);
  for (size_t prize = 0; prize < kMaxBuried; ++prize)
    uncovered_.by_prize[prize] += counts[prize] - before[prize];
  uncovered_.whole += counts.back() - before.back();
}

}  // namespace sandsweep::sand
