#pragma once

#include <glm/vec2.hpp>

#include "app/authoring/saving/disk.hpp"
#include "app/runtime/player.hpp"
#include "presets/format/sand/format.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep {
inline bool is_water(const Settings& settings) {
  return std::holds_alternative<water::Parameters>(settings.medium);
}
}  // namespace sandsweep

namespace sandsweep::scenes {

Path source_path(const std::string& relative);
// A file of the public samples, which sit beside the checkout if they are there at all.
Path sample_path(const std::string& relative);
Preset library_preset(const std::string& name);
// As the first release shipped it, when all sand was model 1.
Preset released_preset(const std::string& name);
// One context for the whole process.
const gl::Api& shared_gl();

ThicknessMap bed(Size size, double thickness);
ThicknessMap disc(Size size, glm::dvec2 centre, double radius, double thickness);
// Model 2 at its costliest: four strata that are 1 thick together, over a stony floor and a sunken dome.
Preset layered_ground(Size size);
// An opaque round prize.
Prize coin(double size);

// A straight stroke in texels, at `speed` texels a tick, with one sample a tick.
Gesture stroke(Size canvas, glm::dvec2 from, glm::dvec2 to, double speed, int64_t first_tick = 0, int id = 0);
// Makes that stroke now, and waits for rest.
void swipe(Player& player, glm::dvec2 from, glm::dvec2 to, double speed);
// Swipes across the prize where most sand covers it, until it is complete. Returns how many swipes that took.
// A player who starts with the pick first taps four times, and then takes the brush.
int dig_out(Player& player, const Preset& preset, double speed, int most_swipes);

// Steps a bare simulation up to `last_tick`, for checks that choose its solver.
void feed(sand::Simulation& simulation, const Gesture& gesture, int64_t last_tick);

int64_t mass_of(const Grid<uint16_t>& thickness);

}  // namespace sandsweep::scenes
