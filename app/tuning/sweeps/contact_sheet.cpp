#include "app/tuning/sweeps/contact_sheet.hpp"

#include "app/authoring/jobs/threads.hpp"

namespace sandsweep::tuning {

ContactSheet::ContactSheet(const Preset& preset, const Gesture& take, const Plan& plan)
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
      while (!same_simulation(cells_[cell->played_as].settings, cell->settings)) ++cell->played_as;
      ++cell;
    }
  }
  playing_.start(
      [this](JobControl& control) {
        on_threads(control.threads, [&] { play_cells(control); });
        return Finished();
      },
      background_threads());
}

const Outcome* ContactSheet::outcome(size_t cell) const {
  const Cell& played = cells_[cells_[cell].played_as];
  return played.done ? &played.outcome : nullptr;
}

void ContactSheet::play_cells(const JobControl& control) {
  for (size_t index = next_++; index < cells_.size() && !control.cancelled; index = next_++) {
    Cell& cell = cells_[index];
    if (cell.played_as != index) continue;
    try {
      cell.outcome = play(cell.settings, control);
    } catch (const std::exception& error) {
      cell.outcome.fault = message_of(error);
    }
    cell.done = true;
  }
}

Outcome ContactSheet::play(const Settings& settings, const JobControl& control) const {
  Outcome outcome{.fault = format_of(settings).refusal(settings)};
  if (outcome.fault) return outcome;
  Preset variant = preset_;
  variant.settings = settings;
  Player player(variant);
  player.queue(take_);
  const auto step = [&] {
    control.check();
    player.run_to(player.tick() + 1);
    // The gust after a skip or the time limit uncovers what nobody dug for.
    const Ending ending = player.reveal().ending();
    if (ending == Ending::kNone || ending == Ending::kDug) outcome.revealed = player.reveal().progress();
  };
  outcome.revealed = player.reveal().progress();
  while (player.tick() < plan_.moment) step();
  outcome.moment = std::make_shared<const Player::Checkpoint>(player.checkpoint());
  if (player.has_liquid()) {
    outcome.particles = player.liquid().particles().size();
    outcome.mean_speed = player.liquid().mean_speed();
  }
  while (player.has_bed() && !player.finished()) step();
  outcome.ending = player.reveal().ending();
  if (outcome.ending != Ending::kNone) outcome.ended_at = player.reveal().events().back().tick;
  return outcome;
}

}  // namespace sandsweep::tuning
