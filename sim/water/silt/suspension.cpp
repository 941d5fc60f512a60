#include "sim/water/silt/suspension.hpp"

#include <bit>
#include <numeric>

#include "sim/core/integer_math.hpp"

namespace sandsweep::water {
namespace {

constexpr double kBiteSpeed = 0.5;       // In m/s: the speed at which `silt.bite` is lifted in a second.
constexpr double kCapacityDepth = 0.05;  // In metres: the water that holds `silt.capacity`.
constexpr int64_t kLandingTicks = 6;     // Landing visits the whole bed, so it waits until there is enough.
constexpr double kTradesASecond = 1.0 * kTicksPerSecond / Suspension::kTradeTicks;
// Sums of floats must never hand out more than there is.
constexpr float kAlmostAll = 0.999F;

uint16_t to_rate(float rate) { return static_cast<uint16_t>(std::min(rate, 65535.0F)); }

// The one nearest to the flow. Its borders wander as time goes by, so that they leave no seams.
Streaks::Heading heading_of(Float4 flow, int64_t tick) {
  constexpr std::array kLeanings{0.3F, 1.4F, 0.7F, 3.3F, 1.0F};
  if (std::abs(flow.z) * kLeanings[static_cast<size_t>(tick % 5)] > std::abs(flow.w))
    return flow.z > 0 ? Streaks::kAcross : Streaks::kDown;
  return flow.w > 0 ? Streaks::kFalling : Streaks::kRising;
}

}  // namespace

int64_t Suspension::State::mass() const {
  return std::accumulate(falling.begin(), falling.end(),
                         std::accumulate(loads.begin(), loads.end(), int64_t{0}));
}

Suspension::Suspension(const Physics& physics, const Cells& cells, Size canvas)
    : cells_(cells),
      spacing_(static_cast<float>(physics.spacing)),
      nodes_(cells.nodes().area()),
      shares_(nodes_.size()),
      clear_(cells.count().area()) {
  const SiltPhysics& silt = physics.silt;
  const auto texels = static_cast<double>(canvas.area());
  // Thickness 1, under one particle.
  const double unit =
      texels * physics.spacing * physics.spacing / (physics.tank.x * physics.tank.z) * sand::kUnitThickness;
  const double capacity = std::max(silt.capacity * physics.spacing / kCapacityDepth * unit, 1.0);
  per_capacity_ = static_cast<float>(1 / capacity);
  drive_ = static_cast<float>(silt.bite * (sand::kUnitThickness << kRateBits) /
                              (kTradesASecond * kBiteSpeed * kBiteSpeed));
  resistance_ = to_rate(drive_ * static_cast<float>(silt.threshold * silt.threshold));
  per_calm2_ = static_cast<float>(1 / (4 * silt.threshold * silt.threshold));
  settling_ = static_cast<float>(silt.settling / (kTradesASecond + silt.settling));
  // A share alone would never reach the end.
  least_drop_ = static_cast<int64_t>(unit * settling_ / 500) + 1;
  survives_ = static_cast<int64_t>(silt.loss * 65536);
  mixing_ = static_cast<int64_t>(silt.mixing * 65536 / 4);
  hiding_ =
      static_cast<float>(silt.hiding * sand::kUnitThickness * texels / static_cast<double>(clear_.size()));
}

void Suspension::restart(size_t particles) {
  state_.loads.assign(particles, 0);
  state_.falling.assign(nodes_.size(), 0);
  mass_ = lifted_ = 0;
}

void Suspension::restore(const State& state) {
  state_ = state;
  mass_ = state.mass();
  lifted_ = 0;
}

float Suspension::room_in(int64_t load) const {
  return std::max(1 - static_cast<float>(load) * per_capacity_, 0.0F);
}

// The lowest layer counts in full, and the next in part.
float Suspension::nearness(float height) const { return std::min(2.2F - height / spacing_, 1.0F); }

void Suspension::survey(const Particles& particles) {
  std::fill(nodes_.begin(), nodes_.end(), Node());
  const std::array corners = cells_.corners();
  for (size_t i = 0; i < particles.size(); ++i) {
    const float weight = nearness(particles.y[i]);
    if (weight <= 0) continue;
    const float vx = particles.vx[i];
    const float vz = particles.vz[i];
    // A jet that falls straight down scours too.
    const float speed2 = vx * vx + vz * vz + particles.vy[i] * particles.vy[i];
    const Float4 flow = Float4{1, speed2, vx * vx - vz * vz, 2 * vx * vz} * weight;
    const float room = weight * room_in(state_.loads[i]);
    const Cells::Footprint& at = footprints_[i];
    for (size_t corner = 0; corner < 4; ++corner) {
      Node& node = nodes_[at.node + corners[corner]];
      node.flow += flow * at.shares[corner];
      node.room += room * at.shares[corner];
    }
  }
  for (Node& node : nodes_) {
    // A stray drop counts for less than a body of water.
    const float weight = node.flow.x + 0.1F;
    node.rate = to_rate(drive_ * node.flow.y * node.room / (weight * weight));
  }
}

template <typename Move>
void Suspension::for_each_busy_cell(uint16_t least, const Move& move) {
  const std::array corners = cells_.corners();
  for (int row = 0; row < cells_.count().height; ++row) {
    for (int column = 0; column < cells_.count().width; ++column) {
      Node* const first = &nodes_[cells_.node(column, row)];
      std::array<uint16_t, 4> rates{};
      for (size_t corner = 0; corner < 4; ++corner) rates[corner] = first[corners[corner]].rate;
      const auto most = static_cast<size_t>(std::max_element(rates.begin(), rates.end()) - rates.begin());
      if (rates[most] <= least) continue;
      const int64_t moved = move(column, row, rates, first);
      if (moved == 0) continue;
      const double each = static_cast<double>(moved) / (rates[0] + rates[1] + rates[2] + rates[3]);
      int64_t left = moved;
      for (size_t corner = 0; corner < 4; ++corner) {
        const auto own = corner == most ? 0 : static_cast<int64_t>(each * rates[corner]);
        first[corners[corner]].moved += own;
        left -= own;
      }
      first[corners[most]].moved += left;
    }
  }
}

void Suspension::scour(int64_t tick, SiltBed& bed) {
  const std::array corners = cells_.corners();
  for_each_busy_cell(
      resistance_, [&](int column, int row, const std::array<uint16_t, 4>& rates, const Node* first) {
        const Float4 flow =
            first->flow + first[corners[1]].flow + first[corners[2]].flow + first[corners[3]].flow;
        const int64_t lifted = bed.scour(column, row, rates, resistance_, heading_of(flow, tick));
        lifted_ += lifted;
        return lifted;
      });
  mass_ += lifted_;
}

// Each node's silt goes to the particles round it, by their room.
void Suspension::take_up(const Particles& particles) {
  for (size_t node = 0; node < nodes_.size(); ++node) {
    const Node& own = nodes_[node];
    shares_[node] = own.moved == 0 ? 0 : kAlmostAll * static_cast<float>(own.moved) / own.room;
  }
  const std::array corners = cells_.corners();
  int64_t left = lifted_;
  int64_t most = -1;
  size_t taker = 0;
  for (size_t i = 0; i < particles.size(); ++i) {
    const Cells::Footprint& at = footprints_[i];
    float share = 0;
    for (size_t corner = 0; corner < 4; ++corner)
      share += shares_[at.node + corners[corner]] * at.shares[corner];
    if (share == 0) continue;
    const float room = std::max(nearness(particles.y[i]), 0.0F) * room_in(state_.loads[i]);
    const int64_t taken = std::min(static_cast<int64_t>(share * room), left);
    state_.loads[i] += taken;
    left -= taken;
    if (taken > most) taker = i;
    most = std::max(most, taken);
  }
  state_.loads[taker] += left;
}

// Returns what is lost on the way down.
int64_t Suspension::drop(const Particles& particles) {
  const std::array corners = cells_.corners();
  int64_t lost = 0;
  for (size_t i = 0; i < particles.size(); ++i) {
    int64_t& load = state_.loads[i];
    if (load == 0) continue;
    const float speed2 = particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i] +
                         particles.vz[i] * particles.vz[i];
    const float calm = 1 - speed2 * per_calm2_;
    if (calm <= 0) continue;
    const int64_t dropped =
        std::min(static_cast<int64_t>(static_cast<float>(load) * settling_ * calm) + least_drop_, load);
    load -= dropped;
    int64_t landing = dropped * survives_ >> 16;
    lost += dropped - landing;
    const Cells::Footprint& at = footprints_[i];
    const float whole = kAlmostAll * static_cast<float>(landing);
    for (size_t corner = 1; corner < 4; ++corner) {
      const auto own = static_cast<int64_t>(whole * at.shares[corner]);
      state_.falling[at.node + corners[corner]] += own;
      landing -= own;
    }
    state_.falling[at.node] += landing;
  }
  return lost;
}

// Each particle trades with the last that was met in the same box. The boxes shift every time.
void Suspension::mix(const Particles& particles, int64_t tick) {
  constexpr uint32_t kNobody = UINT32_MAX;
  last_met_.assign(std::bit_ceil(particles.size()), kNobody);
  const uint32_t chance = mix32(static_cast<uint32_t>(tick));
  const float per_box = 0.5F / spacing_;
  const auto box = [&](float along, int shift) {
    return static_cast<uint32_t>(along * per_box + static_cast<float>(chance >> shift & 255) * (1.0F / 256));
  };
  for (size_t i = 0; i < particles.size(); ++i) {
    const uint32_t key = box(particles.x[i], 0) * 0x9E3779B1U + box(particles.y[i], 8) * 0x85EBCA77U +
                         box(particles.z[i], 16) * 0xC2B2AE3DU;
    const uint32_t other =
        std::exchange(last_met_[key >> 12 & (last_met_.size() - 1)], static_cast<uint32_t>(i));
    if (other == kNobody) continue;
    const float apart = std::abs(particles.x[i] - particles.x[other]) +
                        std::abs(particles.y[i] - particles.y[other]) +
                        std::abs(particles.z[i] - particles.z[other]);
    // Two boxes may share a slot.
    if (apart * per_box > 2) continue;
    const int64_t flux = (state_.loads[i] - state_.loads[other]) * mixing_ / 65536;
    state_.loads[i] -= flux;
    state_.loads[other] += flux;
  }
}

void Suspension::land(SiltBed& bed) {
  for (int row = 0; row < cells_.nodes().height; ++row) {
    for (int column = 0; column < cells_.nodes().width; ++column) {
      const size_t node = cells_.node(column, row);
      nodes_[node] = {};
      if (state_.falling[node] == 0) continue;
      const Size count = cells_.count();
      const Rect reach =
          cells_.texels(std::max(column - 1, 0), std::max(row - 1, 0))
              .joined(cells_.texels(std::min(column, count.width - 1), std::min(row, count.height - 1)));
      // A node has a quarter of each cell round it. A little is kept back, for the rounding of its charge.
      const auto spare = static_cast<float>(std::max<int64_t>(state_.falling[node] - 32, 0));
      nodes_[node].rate =
          to_rate(kAlmostAll * spare * (4 << kRateBits) / static_cast<float>(reach.size().area()));
    }
  }
  for_each_busy_cell(1 << kRateBits, [&](int column, int row, const std::array<uint16_t, 4>& rates,
                                         const Node* /*first*/) { return bed.land(column, row, rates); });
  for (size_t node = 0; node < nodes_.size(); ++node) {
    state_.falling[node] -= nodes_[node].moved;
    mass_ -= nodes_[node].moved;
  }
}

// Lays what is too little to blend. Returns what found no room.
int64_t Suspension::land_dregs(SiltBed& bed) {
  int64_t lost = 0;
  for (int row = 0; row < cells_.nodes().height; ++row) {
    for (int column = 0; column < cells_.nodes().width; ++column) {
      const int64_t dregs = std::exchange(state_.falling[cells_.node(column, row)], 0);
      if (dregs == 0) continue;
      lost += dregs - bed.sprinkle(std::min(column, cells_.count().width - 1),
                                   std::min(row, cells_.count().height - 1), dregs);
    }
  }
  mass_ = 0;
  return lost;
}

void Suspension::step(const Particles& particles, const Turnover& turnover, bool moving, int64_t tick,
                      SiltBed& bed, sand::Ledger& ledger) {
  turnover.apply(state_.loads, [&](int64_t load) {
    ledger.spilled += load;
    mass_ -= load;
  });
  if (!trades_in(tick)) return;
  lifted_ = 0;
  if (!moving && mass_ == 0) return;
  footprints_.resize(particles.size());
  for (size_t i = 0; i < particles.size(); ++i)
    footprints_[i] = cells_.footprint(particles.x[i], particles.z[i]);
  if (moving) {
    survey(particles);
    scour(tick, bed);
    if (lifted_ > 0) take_up(particles);
  }
  if (mass_ == 0) return;
  if (mixing_ > 0) mix(particles, tick);
  const int64_t lost = drop(particles);
  ledger.lost += lost;
  mass_ -= lost;
  if (tick % kLandingTicks != 0) return;
  land(bed);
  if (std::all_of(state_.loads.begin(), state_.loads.end(), [](int64_t load) { return load == 0; }))
    ledger.lost += land_dregs(bed);
}

int64_t Suspension::thin_out(int kept, int out_of) {
  for (HeapVector<int64_t>* amounts : {&state_.loads, &state_.falling}) {
    for (int64_t& amount : *amounts) amount = amount * kept / out_of;
  }
  const int64_t before = std::exchange(mass_, state_.mass());
  return before - mass_;
}

std::span<const uint8_t> Suspension::find_clear(const Particles& particles) {
  std::fill(shares_.begin(), shares_.end(), 0.0F);
  const std::array corners = cells_.corners();
  for (size_t i = 0; i < particles.size(); ++i) {
    if (state_.loads[i] == 0) continue;
    const Cells::Footprint at = cells_.footprint(particles.x[i], particles.z[i]);
    const auto load = static_cast<float>(state_.loads[i]);
    for (size_t corner = 0; corner < 4; ++corner)
      shares_[at.node + corners[corner]] += load * at.shares[corner];
  }
  for (int row = 0; row < cells_.nodes().height; ++row) {
    for (int column = 0; column < cells_.nodes().width; ++column)
      shares_[cells_.node(column, row)] /= static_cast<float>(cells_.cells_at(column, row));
  }
  uint8_t* clear = clear_.data();
  for (int row = 0; row < cells_.count().height; ++row) {
    for (int column = 0; column < cells_.count().width; ++column) {
      const float* const first = &shares_[cells_.node(column, row)];
      *clear++ = *first + first[corners[1]] + first[corners[2]] + first[corners[3]] < hiding_ ? 1 : 0;
    }
  }
  return clear_;
}

}  // namespace sandsweep::water
