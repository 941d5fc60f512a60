#include "app/tuning/sweeps/sheet.hpp"

#include <cmath>

#include "app/runtime/threads.hpp"
namespace sandsweep::tuning {
namespace {

bool same_physics(const Settings& a, const Settings& b) {
  return a.water ? a.water->physics == b.water->physics : a.physics == b.physics && a.reveal == b.reveal;
}

}  // namespace

double mean_speed(const water::Particles& particles) {
  double sum = 0;
  for (size_t i = 0; i < particles.size(); ++i)
    sum += std::hypot(particles.vx[i], particles.vy[i], particles.vz[i]);
  return sum / static_cast<double>(std::max<size_t>(particles.size(), 1));
}

Sheet::Sheet(const Preset& preset, const Gesture& take, const Plan& plan)
    : preset_(preset),
      take_(take),
      plan_(plan),
      cells_(static_cast<size_t>(plan.cells.width * plan.cells.height)) {
  auto cell = cells_.begin();
  for (const double down : plan.down.values(plan.cells.height)) {
    for (const double across : plan.across.values(plan.cells.width)) {
      cell->settings = preset.settings;
      set_number(plan.across.row, cell->settings, across);
      set_number(plan.down.row, cell->settings, down);
      while (!same_physics(cells_[cell->played_as].settings, cell->settings)) ++cell->played_as;
      ++cell;
    }
  }
  for (int i = 0; i < background_threads(); ++i)
    workers_.push_back(std::async(std::launch::async, [this] { work(); }));
}

const Outcome* Sheet::outcome(size_t cell) const {
  const Cell& played = cells_[cells_[cell].played_as];
  return played.done ? &played.outcome : nullptr;
}

void Sheet::work() {
  for (size_t index = next_++; index < cells_.size() && !stopping_; index = next_++) {
    Cell& cell = cells_[index];
    if (cell.played_as != index) continue;
    try {
      cell.outcome = play(cell.settings);
    } catch (const std::exception& error) {
      cell.outcome.fault = error.what();
    }
    cell.done = true;
  }
}

Outcome Sheet::play(const Settings& settings) const {
  Outcome outcome{.fault = fault_of(settings)};
  if (!outcome.fault.empty()) return outcome;
  Preset variant = preset_;
  variant.settings = settings;
  Player player(variant);
  player.queue(take_);
  while (player.tick() < plan_.moment && !stopping_) player.run_to(player.tick() + 1);
  outcome.moment = std::make_shared<const Player::Checkpoint>(player.checkpoint());
  if (settings.water) {
    outcome.particles = player.particles().size();
    outcome.mean_speed = mean_speed(player.particles());
    return outcome;
  }
  while (!player.finished() && !stopping_) player.run_to(player.tick() + 1);
  outcome.revealed = player.reveal().progress();
  for (const Event& event : player.reveal().events()) {
    if (event.kind == EventKind::kComplete) outcome.complete_at = event.tick;
  }
  return outcome;
}

}  // namespace sandsweep::tuning
