#include "sim/water/sph/solver.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace sandsweep::water {
namespace {

constexpr int kSmallestPart = 256;
constexpr double kSearchCost = 1.0;  // Against a substep without one.

void add_to(uint32_t& sum, uint32_t more) { sum += more; }
void add_to(Impulse& sum, const Impulse& more) { sum = {sum.x + more.x, sum.y + more.y, sum.z + more.z, 0}; }

}  // namespace

Particles particles_in(std::span<const float> values) {
  const size_t count = values.size() / kComponents;
  const auto array = [&](size_t index) { return values.subspan(index * count, count); };
  return {array(0), array(1), array(2), array(3), array(4), array(5), array(6)};
}

Solver::Solver(const Rules& rules, const Kernels& kernels, const Threads& threads, int parts)
    : rules_(rules),
      kernels_(kernels),
      pool_(threads),
      parts_(static_cast<size_t>(parts > 0 ? parts : pool_.count())),
      bins_(parts_.size()) {}

void Solver::clear() {
  count_ = 0;
  lists_hold_ = false;
}

void Solver::add(Float4 position, Float4 velocity, float density) {
  if (size() + kBlock >= densities_.size()) {
    const size_t room = size() * 5 / 4 + 8 * size_t{kBlock};
    const auto grow = [room](auto&... arrays) { ((arrays.reserve(room), arrays.resize(room)), ...); };
    grow(now_.positions, now_.velocities, now_.births, spare_.positions, spare_.velocities, spare_.births);
    grow(densities_, walls_, anchor_x_, anchor_y_, anchor_z_);
  }
  now_.positions[size()] = position;
  now_.velocities[size()] = velocity;
  now_.births[size()] = count_;
  densities_[size()] = density;
  ++count_;
  lists_hold_ = false;
}

template <typename Work>
void Solver::for_each_part(const Work& work) {
  const int threads = std::min(pool_.count(), parts_in_use_);
  pool_.run(threads, [&](int thread) {
    for (int part = thread; part < parts_in_use_; part += threads) work(parts_[static_cast<size_t>(part)]);
  });
}

// Takes over what earlier parts have summed for this one's particles.
template <typename Sum>
void Solver::collect(Part& part, HeapVector<Sum> Part::*sums) {
  for (Part* earlier = parts_.data(); earlier != &part; ++earlier) {
    const int offset = part.run.begin - earlier->run.begin;
    const int shared = std::min(earlier->list.extent() - offset, part.run.end - part.run.begin);
    if (shared <= 0) continue;
    Sum* const from = (earlier->*sums).data() + offset;
    Sum* const to = (part.*sums).data();
    for (int i = 0; i < shared; ++i) add_to(to[i], from[i]);
    std::fill_n(from, shared, Sum{});
  }
}

ParticleSlice Solver::slice_of(Part& part) {
  const int begin = part.run.begin;
  return {.count = part.run.end - begin,
          .positions = now_.positions.data() + begin,
          .velocities = now_.velocities.data() + begin,
          .densities = densities_.data() + begin,
          .walls = walls_.data() + begin,
          .anchors = {anchor_x_.data() + begin, anchor_y_.data() + begin, anchor_z_.data() + begin},
          .weights = part.weights.data(),
          .impulses = part.impulses.data()};
}

// Lists that reach further last longer, but hold more pairs that add nothing.
float Solver::best_skin() const {
  const double closing = 2.2 * std::sqrt(top_speed2_) * rules_.dt / rules_.h + 0.001;
  const auto cost = [&](int reuses) {
    const double reach = 1 + closing * reuses;
    return reach * reach * reach * (1 + kSearchCost / (reuses + 1));
  };
  int reuses = 0;
  while (cost(reuses + 1) < cost(reuses)) ++reuses;
  return static_cast<float>(closing * reuses) * rules_.h;
}

// The substeps that are left in the tick are shared evenly among the fewest lists that can serve them.
int Solver::list_life(int substeps_left) const {
  float top2 = 0;
  for (const Float4& v : std::span(now_.velocities).first(size()))
    top2 = std::max(top2, v.x * v.x + v.y * v.y + v.z * v.z);
  const float travel = std::sqrt(top2) * rules_.dt;
  int longest = substeps_left;
  while (longest > 1 && travel * static_cast<float>(longest) > rules_.list_travel) --longest;
  const int lists = (substeps_left + longest - 1) / longest;
  return (substeps_left + lists - 1) / lists;
}

// By where the particles will be in `lead` seconds, if they keep their velocities.
void Solver::sort(float reach, float lead) {
  parts_in_use_ = std::clamp(count_ / kSmallestPart, 1, static_cast<int>(parts_.size()));
  const auto border = [&](int part) {
    return part == parts_in_use_ ? count_ : count_ / kBlock * part / parts_in_use_ * kBlock;
  };
  for (int part = 0; part < parts_in_use_; ++part)
    parts_[static_cast<size_t>(part)].run = {border(part), border(part + 1)};

  const std::span<Float4> forecasts(walls_);  // Which is idle between substeps.
  const auto bins_of = [&](const Part& part) -> CellBins& {
    return bins_[static_cast<size_t>(&part - parts_.data())];
  };
  for_each_part([&](const Part& part) {
    const auto begin = static_cast<size_t>(part.run.begin);
    const auto end = static_cast<size_t>(part.run.end);
    for (size_t i = begin; i < end; ++i) forecasts[i] = now_.positions[i] + now_.velocities[i] * lead;
    bins_of(part).fill(forecasts.subspan(begin, end - begin), reach);
  });
  grid_.merge(std::span(bins_).first(static_cast<size_t>(parts_in_use_)));
  for_each_part([&](const Part& part) {
    CellBins& bins = bins_of(part);
    const auto begin = static_cast<size_t>(part.run.begin);
    for (size_t from = begin; from < static_cast<size_t>(part.run.end); ++from) {
      const size_t to = bins.take_place(from - begin);
      const Float4 at = forecasts[from];
      spare_.positions[to] = now_.positions[from];
      spare_.velocities[to] = now_.velocities[from];
      spare_.births[to] = now_.births[from];
      anchor_x_[to] = at.x;
      anchor_y_[to] = at.y;
      anchor_z_[to] = at.z;
    }
  });
  std::swap(now_, spare_);
}

void Solver::search(int substeps_left) {
  ++searches_;
  const bool forecast = rules_.list_travel > 0;
  skin_ = forecast ? 0 : best_skin();
  life_ = forecast ? list_life(substeps_left) : 1;
  const float reach = 1.001F * rules_.h + skin_;  // With a margin for rounding.
  sort(reach, 0.5F * static_cast<float>(life_ - 1) * rules_.dt);
  for_each_part([&](Part& part) {
    part.list.search(grid_, {anchor_x_.data(), anchor_y_.data(), anchor_z_.data()}, part.run, reach,
                     kernels_);
    // Between substeps every sum is zero.
    const auto extent = static_cast<size_t>(part.list.extent());
    if (extent > part.weights.size()) {
      part.weights.resize(extent * 9 / 8);
      part.impulses.resize(extent * 9 / 8);
    }
  });
  lists_hold_ = true;
}

void Solver::find_densities() {
  if (count_ == 0) return;
  search(1);
  sum_densities();
  lists_hold_ = false;
}

void Solver::sum_densities() {
  for_each_part([&](Part& part) { kernels_.sum_weights(slice_of(part), part.list.pairs(), rules_); });
  for_each_part([&](Part& part) {
    collect(part, &Part::weights);
    kernels_.find_pressures(slice_of(part), rules_);
  });
}

void Solver::substep(const ExternalForces& forces, int substeps_left) {
  if (count_ == 0) return;
  if (!lists_hold_) search(substeps_left);
  sum_densities();
  for_each_part([&](Part& part) { kernels_.sum_impulses(slice_of(part), part.list.pairs(), rules_); });
  assert(impulses_cancel());
  for_each_part([&](Part& part) {
    collect(part, &Part::impulses);
    part.motion = kernels_.move(slice_of(part), rules_, forces);
  });

  assert(sums_are_clear());
  assert(particles_are_sound());

  if (rules_.list_travel > 0) {
    lists_hold_ = --life_ > 0;
    return;
  }
  top_speed2_ = 0;
  for (const Part& part : std::span(parts_).first(static_cast<size_t>(parts_in_use_))) {
    top_speed2_ = std::max(top_speed2_, part.motion.speed2);
    // Two particles that have each strayed half the skin may have come within h unlisted.
    if (4 * part.motion.strayed2 >= skin_ * skin_) lists_hold_ = false;
  }
}

bool Solver::impulses_cancel() const {
  Impulse total{};
  for (const Part& part : parts_) {
    for (const Impulse& impulse : part.impulses) add_to(total, impulse);
  }
  return (total.x | total.y | total.z) == 0;
}

bool Solver::sums_are_clear() const {
  uint32_t any = 0;
  for (const Part& part : parts_) {
    for (const uint32_t weight : part.weights) any |= weight;
    for (const Impulse& impulse : part.impulses) any |= impulse.x | impulse.y | impulse.z;
  }
  return any == 0;
}

bool Solver::particles_are_sound() const {
  for (size_t i = 0; i < size(); ++i) {
    if (!(densities_[i] > 0) || now_.births[i] < 0 || now_.births[i] >= count_) return false;
    for (size_t axis = 0; axis < 3; ++axis) {
      const float at = now_.positions[i][axis];
      const bool in_tank = at >= 0 && at <= rules_.tank[axis];
      if (!in_tank || !std::isfinite(now_.velocities[i][axis])) return false;
    }
  }
  return true;
}

void Solver::copy_to(HeapVector<float>& values) const {
  const size_t count = size();
  values.resize(kComponents * count);
  for (size_t i = 0; i < count; ++i) {
    const Float4& at = now_.positions[i];
    const Float4& velocity = now_.velocities[i];
    float* to = values.data() + now_.births[i];
    for (const float value : {at.x, at.y, at.z, velocity.x, velocity.y, velocity.z}) {
      *to = value;
      to += count;
    }
    *to = densities_[i];
  }
}

size_t Solver::bytes() const {
  size_t total = grid_.bytes() + bytes_held(densities_, walls_, anchor_x_, anchor_y_, anchor_z_, parts_);
  for (const Arrays* arrays : {&now_, &spare_})
    total += bytes_held(arrays->positions, arrays->velocities, arrays->births);
  for (const Part& part : parts_) total += part.list.bytes() + bytes_held(part.weights, part.impulses);
  for (const CellBins& bins : bins_) total += bins.bytes();
  return total;
}

}  // namespace sandsweep::water
