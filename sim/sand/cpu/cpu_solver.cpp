#include "sim/sand/cpu/cpu_solver.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>

namespace sandsweep::sand {
namespace {

// Kernels start on a tile's left edge.
Rect aligned(const Rect& rect) {
  return {rect.left / kTileWidth * kTileWidth, rect.top, rect.right, rect.bottom};
}

template <typename Visit>
void for_each_area(const TileMask& tiles, Size canvas, const Visit& visit) {
  tiles.for_each_tight_rect(canvas, [&](const Rect& rect) { visit(aligned(rect)); });
}

constexpr size_t kScratchPlanes = 2;

int pitch_of(Size canvas) { return tile_columns(canvas.width) * kTileWidth + cpu::Planes::kMargin; }
size_t plane_size_of(Size canvas) {
  return Size{pitch_of(canvas), canvas.height + 1}.area() + cpu::Planes::kMargin;
}

constexpr ptrdiff_t kRowBufferSize = ptrdiff_t{cpu::PacketBuffer::kFields} * cpu::PacketBuffer::kRowPitch;
constexpr ptrdiff_t kColumnBufferStep = ptrdiff_t{cpu::PacketBuffer::kFields} * kTileWidth;

int longest_hop(Size canvas) { return kMostStrides * stride_of(Rules({}, canvas).level_count - 1); }

size_t storage_size_of(Size canvas) {
  const ptrdiff_t packets = kRowBufferSize + (canvas.height + 2 * longest_hop(canvas)) * kColumnBufferStep;
  return (kPlaneCount + kScratchPlanes) * plane_size_of(canvas) + static_cast<size_t>(packets) + kTileWidth;
}

}  // namespace

size_t CpuSolver::bytes_for(Size canvas) {
  return sizeof(CpuSolver) + storage_size_of(canvas) * sizeof(uint16_t) +
         Size{tile_columns(canvas.width), tile_rows(canvas.height)}.area() * sizeof(TileCounts);
}

CpuSolver::CpuSolver(Size canvas, const cpu::Kernels& kernels)
    : kernels_(kernels),
      canvas_(canvas),
      uncovered_by_tile_({tile_columns(canvas.width), tile_rows(canvas.height)}) {
  constexpr int kMargin = cpu::Planes::kMargin;
  const int pitch = pitch_of(canvas);
  const size_t plane_size = plane_size_of(canvas);
  storage_.resize(storage_size_of(canvas));

  // Tiles start on cache lines.
  void* start = storage_.data();
  size_t space = storage_.size() * sizeof(uint16_t);
  auto* next = static_cast<uint16_t*>(std::align(kTileWidth * sizeof(uint16_t), 1, start, space));
  const auto plane = [&] { return std::exchange(next, next + plane_size) + kMargin; };
  std::generate(arrays_.begin(), arrays_.end(), plane);
  const auto array = [&](Plane id) { return arrays_[index_of(id)]; };
  planes_ = {.resting = array(Plane::kResting),
             .moving = array(Plane::kMoving),
             .vx = reinterpret_cast<int16_t*>(array(Plane::kVelocityX)),
             .vy = reinterpret_cast<int16_t*>(array(Plane::kVelocityY)),
             .loose = array(Plane::kLoose),
             .mask = array(Plane::kMask),
             .more_resting = plane(),
             .more_moving = plane(),
             .packets = {.row = next + cpu::PacketBuffer::kRowMargin,
                         .column = next + kRowBufferSize + longest_hop(canvas) * kColumnBufferStep},
             .pitch = pitch,
             .height = canvas.height};
  for (const ChangingPlane& each : kChangingPlanes) {
    if (each.beyond_edge == 0) continue;
    std::fill_n(array(each.id) - kMargin, plane_size, static_cast<uint16_t>(each.beyond_edge));
    for (int y = 0; y < canvas.height; ++y)
      std::fill_n(array(each.id) + planes_.row(y), canvas.width, uint16_t{0});
  }
  tallies_.reserve(kMaxPendingTallies);
}

inline PlaneValues CpuSolver::values_at(ptrdiff_t at) const {
  PlaneValues values;
  for_each_changing_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    const uint16_t bits = arrays_[index_of(kPlane.id)][at];
    values[kPlane.id] = kPlane.least < 0 ? static_cast<int16_t>(bits) : bits;
  });
  return values;
}

void CpuSolver::write(const Rect& rect, const ChangingPlanes& planes) {
  assert(planes.size() == Size({rect.width(), rect.height()}));
  // A plane at a time, which compilers can vectorise.
  for_each_changing_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    for (int y = 0; y < rect.height(); ++y) {
      uint16_t* const row = arrays_[index_of(kPlane.id)] + planes_.row(rect.top + y) + rect.left;
      for (int x = 0; x < rect.width(); ++x) row[x] = static_cast<uint16_t>(planes.at(x, y)[kPlane.id]);
    }
  });
  uncounted_.add(rect);
}

void CpuSolver::read(const Rect& rect, ChangingPlanes& planes) {
  planes.reshape({rect.width(), rect.height()});
  for (int y = 0; y < rect.height(); ++y) {
    const ptrdiff_t row = planes_.row(rect.top + y) + rect.left;
    for (int x = 0; x < rect.width(); ++x) planes.set(x, y, values_at(row + x));
  }
}

void CpuSolver::read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) {
  for (int y = rect.top; y < rect.bottom; ++y, thickness += pitch) {
    const ptrdiff_t row = planes_.row(y) + rect.left;
    for (int x = 0; x < rect.width(); ++x)
      thickness[x] = static_cast<uint16_t>(values_at(row + x).thickness());
  }
}

void CpuSolver::write_fixed(const Rect& rect, const FixedPlanes& planes) {
  for (int y = rect.top; y < rect.bottom && !rect.empty(); ++y) {
    planes.for_each([&](Plane id, const auto& grid) {
      std::copy_n(&grid.at(rect.left, y), rect.width(), arrays_[index_of(id)] + planes_.row(y) + rect.left);
    });
    for (int x = rect.left; x < rect.right; ++x)
      uncovered_by_tile_.at(x / kTileWidth, y / kTileHeight).prize_bits |= planes.mask.at(x, y);
  }
  uncounted_.add(rect);
}

void CpuSolver::step(const Rules& rules, const TickPlan& plan) {
  assert(tallies_.size() < kMaxPendingTallies);
#ifndef NDEBUG
  const std::optional<int64_t> mass_before = valid_mass(plan.changed);
#endif
  Tally tally{.tick = plan.tick};
  slump(plan);
  for (const Contact& contact : plan.contacts()) {
    const cpu::BristleProfile& profile = profiles_.of(contact.bristle_key, rules.bristles, kernels_);
    if (rules.wipe) {
      tally.lost += kernels_.wipe(planes_, contact, profile, plan.contact_salt());
    } else {
      kernels_.touch(planes_, contact, profile, rules.theta, plan.contact_salt());
    }
  }
  if (plan.gust.reach > 0) tally.lost += kernels_.blow(planes_, plan.gust, plan.contact_salt());
  for (int level = rules.level_count - 1; level >= 0; --level) flow(rules, plan, level);
  for_each_area(plan.settle, canvas_,
                [&](const Rect& area) { kernels_.settle(planes_, area, rules, plan, tally); });

  assert(!plan.trusted ||
         (mass_before && valid_mass(plan.changed) == *mass_before - tally.lost - tally.spilled));

  uncounted_ |= plan.contact;
  uncounted_ |= plan.settle;
  count_uncovered(rules);
  tally.uncovered = uncovered_;
  tallies_.push_back(tally);
}

std::optional<int64_t> CpuSolver::valid_mass(const TileMask& tiles) const {
  int64_t mass = 0;
  bool valid = true;
  tiles.for_each_rect(canvas_, [&](const Rect& rect) {
    for (int y = rect.top; y < rect.bottom; ++y) {
      for (ptrdiff_t at = planes_.row(y) + rect.left, end = at + rect.width(); at < end; ++at) {
        const PlaneValues values = values_at(at);
        for_each_changing_plane([&](auto index) {
          constexpr ChangingPlane kPlane = kChangingPlanes[index];
          valid &= values[kPlane.id] >= kPlane.least && values[kPlane.id] <= kPlane.most;
        });
        valid &= values.thickness() <= kMaxThickness;
        valid &= planes_.more_resting[at] == 0 && planes_.more_moving[at] == 0;
        mass += values.thickness();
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

void CpuSolver::slump(const TickPlan& plan) {
  std::array<uint64_t, TileMask::kRows> slid{};
  for_each_area(plan.slump, canvas_,
                [&](const Rect& area) { kernels_.slump(planes_, area, plan, slid.data()); });
  for_each_area(plan.slump, canvas_, [&](const Rect& area) { kernels_.count_down(planes_, area); });
  for (int row = 0; row < tile_rows(canvas_.height); ++row) {
    for_each_bit(slid[static_cast<size_t>(row)], [&](int column) {
      const Rect tile = tile_rect(column, row).clipped(Rect::of(canvas_));
      kernels_.commit_slump(planes_, tile);
      uncounted_.add(tile);
    });
  }
}

void CpuSolver::flow(const Rules& rules, const TickPlan& plan, int level) {
  const TileMask& tiles = plan.flow[static_cast<size_t>(level)];
  if (tiles.empty()) return;
  for_each_area(tiles, canvas_, [&](const Rect& area) {
    kernels_.hop_across(planes_, area, rules, level, plan.flow_salt(level, 0));
  });
  tiles.for_each_tight_column(canvas_, [&](const Rect& area) {
    kernels_.hop_down(planes_, aligned(area), rules, level, plan.flow_salt(level, 1));
  });
}

void CpuSolver::count_uncovered(const Rules& rules) {
  for (int row = 0; row < tile_rows(canvas_.height); ++row) {
    for_each_bit(uncounted_.row(row), [&](int column) {
      const Rect tile = tile_rect(column, row).clipped(Rect::of(canvas_));
      TileCounts& counts = uncovered_by_tile_.at(column, row);
      if (counts.prize_bits == 0) return;
      const int whole = kernels_.count_uncovered(planes_, tile, rules.clear_below, counts.prize_bits);
      uncovered_.whole += whole - std::exchange(counts.whole, whole);
      for_each_bit(static_cast<uint64_t>(counts.prize_bits), [&](int prize) {
        const int bit = 1 << prize;
        const int count = bit == counts.prize_bits
                              ? whole
                              : kernels_.count_uncovered(planes_, tile, rules.clear_below, bit);
        const auto index = static_cast<size_t>(prize);
        uncovered_.by_prize[index] += count - std::exchange(counts.by_prize[index], count);
      });
    });
  }
  uncounted_ = {};
}

}  // namespace sandsweep::sand
