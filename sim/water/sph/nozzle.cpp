#include "sim/water/sph/nozzle.hpp"

#include <numbers>

#include "sim/water/sph/lattice.hpp"
#include "sim/water/sph/solver.hpp"

namespace sandsweep::water {
namespace {

// No particle is born nearer than this to another, in spacings.
constexpr double kElbowRoom = 0.7;
// A nozzle chokes when the water round it is squeezed by this much more than its weight explains, so that a
// closed space cannot be pumped up.
constexpr double kChokingSqueeze = 0.1;
constexpr int64_t kEndlessDiscs = int64_t{1} << 45;  // More than the longest dig has time for.

// By its series, because libm's last digit differs between systems. Good to 1e-15 within a turn either way.
double cosine(double degrees) {
  const double angle = degrees * (std::numbers::pi / 180);
  double sum = 1;
  for (int n = 40; n > 0; n -= 2) sum = 1 - sum * angle * angle / (n * (n - 1));
  return sum;
}

double sine(double degrees) { return cosine(degrees - 90); }

// A nozzle that is set in a wall's face stands just clear of it.
double off_the_wall(double along, double side, double spacing) {
  return along > side ? along : std::clamp(along, spacing / 2, side - spacing / 2);
}

// Every other spot starts half a spacing ahead. Flat discs would part into slices as the stream speeds up.
double head_start(int column, int row) { return (column + row) % 2 * 0.5; }

Float4 quad_of(Vec3 vector) {
  const auto narrow = [](double value) { return std::abs(value) < 1e-9 ? 0 : static_cast<float>(value); };
  return {narrow(vector.x), narrow(vector.y), narrow(vector.z), 0};
}

Vec3 forward_of(const Emitter& emitter) {
  return {cosine(emitter.pitch) * cosine(emitter.heading), sine(emitter.pitch),
          cosine(emitter.pitch) * sine(emitter.heading)};
}

}  // namespace

Stream stream_of(const Emitter& emitter) {
  return {emitter.at, forward_of(emitter) * emitter.speed, emitter.radius};
}

Nozzle::Nozzle(const Physics& physics, const Emitter& emitter)
    : physics_(&physics),
      emitter_(emitter),
      forward_(forward_of(emitter)),
      across_{-sine(emitter.heading), 0, cosine(emitter.heading)},
      up_(cross(across_, forward_)),
      interval_(physics.spacing / emitter.speed),
      discs_(emitter.endless ? kEndlessDiscs
                             : static_cast<int64_t>(std::max(
                                   std::ceil((emitter.stop - emitter.start) / interval_ - 1e-6), 0.0))),
      side_(std::max(static_cast<int>(std::round(2 * emitter.radius / physics.spacing)), 1)),
      radius2_(std::max(emitter.radius * emitter.radius / (physics.spacing * physics.spacing), 0.5)),
      exact_count_(std::numbers::pi * emitter.radius * emitter.radius / (physics.spacing * physics.spacing)) {
  emitter_.at = {off_the_wall(emitter.at.x, physics.tank.x, physics.spacing),
                 off_the_wall(emitter.at.y, physics.tank.y, physics.spacing),
                 off_the_wall(emitter.at.z, physics.tank.z, physics.spacing)};
  if (physics.exact_flow) rank_spots();
}

void Nozzle::rank_spots() {
  while (side_ * side_ < exact_count_) ++side_;
  const auto distance2 = [this](int spot) {
    const int across = spot % side_ * 2 - (side_ - 1);
    const int up = spot / side_ * 2 - (side_ - 1);
    return across * across + up * up;
  };
  // Each is a spot's distance, and then the spot.
  HeapVector<int64_t> order(index_of(0, side_));
  for (int spot = 0; spot < side_ * side_; ++spot)
    order[static_cast<size_t>(spot)] = int64_t{distance2(spot)} << 32 | spot;
  std::sort(order.begin(), order.end());
  ranks_.resize(order.size());
  for (size_t rank = 0; rank < order.size(); ++rank)
    ranks_[static_cast<uint32_t>(order[rank])] = static_cast<int32_t>(rank);
  const int64_t outermost = order[static_cast<size_t>(std::ceil(exact_count_)) - 1] >> 32;
  radius2_ = std::max(radius2_, static_cast<double>(outermost) / 4);
}

void Nozzle::aim_at(Vec3 target) {
  const Vec3 velocity = forward_ * emitter_.speed;
  const Vec3 mouth = target - velocity * flight_time(emitter_.at.y, velocity.y, physics_->gravity);
  const auto inside = [&](double along, double side) {
    const double margin = std::min(emitter_.radius + physics_->spacing, side / 2);
    return std::clamp(along, margin, side - margin);
  };
  emitter_.at = {inside(mouth.x, physics_->tank.x), emitter_.at.y, inside(mouth.z, physics_->tank.z)};
}

int64_t Nozzle::discs_before(double seconds) const {
  const double due = std::ceil((seconds - emitter_.start) / interval_);
  return static_cast<int64_t>(std::clamp(due, 0.0, static_cast<double>(discs_)));
}

Jet Nozzle::jet() const {
  const Float4 at = quad_of(emitter_.at);
  const Float4 forward = quad_of(forward_);
  const double radius = (std::sqrt(radius2_) + 0.3) * physics_->spacing;
  return {{at.x, at.y, at.z},
          {forward.x, forward.y, forward.z},
          static_cast<float>(emitter_.speed),
          static_cast<float>(radius * radius)};
}

bool Nozzle::in_disc(int column, int row, int count) const {
  if (!ranks_.empty()) return ranks_[index_of(column, row)] < count;
  const double middle = (side_ - 1) / 2.0;
  return (column - middle) * (column - middle) + (row - middle) * (row - middle) <= radius2_;
}

Vec3 Nozzle::spot(Vec3 centre, int column, int row) const {
  const double middle = (side_ - 1) / 2.0;
  return centre + (across_ * (column - middle) + up_ * (row - middle) + forward_ * head_start(column, row)) *
                      physics_->spacing;
}

bool Nozzle::is_clear(Vec3 at) const {
  const Vec3 far = physics_->tank - at;
  return std::min({at.x, at.y, at.z, far.x, far.y, far.z, distance_to_obstacles(*physics_, at)}) >=
         (kClearance + 0.02) * physics_->spacing;
}

size_t Nozzle::index_of(int column, int row) const {
  return static_cast<size_t>(row) * static_cast<size_t>(side_) + static_cast<size_t>(column);
}

Nozzle::DiscCount Nozzle::disc_count() const {
  const int stride = side_ / 24 + 1;
  DiscCount disc_count;
  for (int row = stride / 2; row < side_; row += stride) {
    for (int column = stride / 2; column < side_; column += stride) {
      if (!in_disc(column, row, static_cast<int>(std::ceil(exact_count_)))) continue;
      disc_count.all += stride * stride;
      if (is_clear(spot(emitter_.at, column, row))) disc_count.clear += stride * stride;
    }
  }
  return disc_count;
}

bool Nozzle::is_choked(const Solver& solver) const {
  const double reach = emitter_.radius + 3 * physics_->spacing;
  const double squeeze = kChokingSqueeze + physics_->gravity * physics_->tank.y / stiffness_of(*physics_);
  const auto choking = static_cast<int64_t>(kRestDensity * (1 + squeeze));
  int64_t excess = 0;  // Whole numbers, because the particles come in no particular order.
  const auto positions = solver.positions();
  for (size_t i = 0; i < positions.size(); ++i) {
    const Vec3 off = Vec3{positions[i].x, positions[i].y, positions[i].z} - emitter_.at;
    if (dot(off, off) < reach * reach) excess += static_cast<int64_t>(solver.densities()[i]) - choking;
  }
  return excess > 0;
}

void Nozzle::find_taken(Vec3 centre, const Solver& solver) {
  taken_.assign(index_of(0, side_), 0);
  const Vec3 corner = spot(centre, 0, 0);
  const double per_spacing = 1 / physics_->spacing;
  for (const Float4& at : solver.positions()) {
    const Vec3 off = (Vec3{at.x, at.y, at.z} - corner) * per_spacing;
    const double depth = dot(off, forward_);
    if (std::abs(depth) >= kElbowRoom + 0.5) continue;
    const double x = dot(off, across_);
    const double y = dot(off, up_);
    const int left = static_cast<int>(std::floor(x));
    const int low = static_cast<int>(std::floor(y));
    for (int row = std::max(low, 0); row < std::min(low + 2, side_); ++row) {
      for (int column = std::max(left, 0); column < std::min(left + 2, side_); ++column) {
        const Vec3 gap{x - column, y - row, depth - head_start(column, row)};
        if (dot(gap, gap) < kElbowRoom * kElbowRoom) taken_[index_of(column, row)] = 1;
      }
    }
  }
}

void Nozzle::pour(double from, double to, size_t limit, Solver& solver) {
  const Vec3 velocity = forward_ * emitter_.speed;
  for (int64_t disc = discs_before(from); disc < discs_before(to) && solver.size() < limit; ++disc) {
    if (is_choked(solver)) return;
    // It starts as far along as it would have come since it was due, which keeps the discs evenly spaced.
    const Vec3 centre =
        emitter_.at + velocity * (to - emitter_.start - static_cast<double>(disc) * interval_);
    find_taken(centre, solver);
    const auto due_by = [&](int64_t discs) { return std::ceil(static_cast<double>(discs) * exact_count_); };
    const auto count = static_cast<int>(due_by(disc + 1) - due_by(disc));
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_ && solver.size() < limit; ++column) {
        const Vec3 at = spot(centre, column, row);
        if (!in_disc(column, row, count) || taken_[index_of(column, row)] != 0 || !is_clear(at)) continue;
        solver.add(quad_of(at + jitter(*physics_, solver.size())), quad_of(velocity), kRestDensity);
      }
    }
  }
}

}  // namespace sandsweep::water
