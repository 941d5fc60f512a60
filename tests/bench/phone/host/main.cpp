// What run.py needs to know of a runtime. Its one argument is a JSON request, and it prints a JSON answer.
#include <iostream>

#include "app/authoring/sand/new_dig.hpp"
#include "app/tuning/cost/phone_setup.hpp"
#include "tests/bench/phone/host/measures.hpp"
#include "tests/bench/phone/host/shipped_programs.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

using nlohmann::json;

Preset parsed(std::string_view bytes) {
  Warnings warnings;
  return read_preset(bytes, warnings);
}

// A canvas as tall as the screen, full of sand.
std::string full_screen_preset(const Preset& prizes_from) {
  return write_preset({.prizes = prizes_from.prizes, .thickness = scenes::bed({512, 1109}, 1)});
}

// The same in model 2, with the prize given a height.
std::string full_screen_strata(const Preset& prizes_from, int width) {
  Preset preset = scenes::layered_ground({width, width * 13 / 6});
  // The brush and the sand of a new project.
  const sand::Physics fresh = sand_of(new_dig_settings()).physics;
  sand::Physics& physics = sand_of(preset.settings).physics;
  physics.theta = fresh.theta;
  physics.brush_radius = fresh.brush_radius;
  physics.drag = fresh.drag;
  for (sand::Stratum& stratum : physics.upper) stratum.drag = fresh.drag;
  preset.prizes[0].image = prizes_from.prizes.at(0).image;
  return write_preset(preset);
}

json answer(const json& request) {
  const auto job = request.at("job").get<std::string>();
  if (job == "programs") return texts_of(shipped_programs());

  const auto path = [&](const char* key) { return to_path(request.at(key).get<std::string>()); };
  GameSetup setup{RuntimeCalls::of(request.value("library", "")), read_file(path("preset"))};
  if (job == "full-screen") return full_screen_preset(parsed(setup.preset));
  if (job == "full-screen strata") return full_screen_strata(parsed(setup.preset), request.at("width"));
  setup.picture = tuning::PhoneSetup().picture(picture_size(parsed(setup.preset)));
  setup.backend = request.value("backend", 0);
  setup.quality = request.value("low", false) ? Quality::kLow : Quality::kMedium;
  if (job == "play")
    return measure_play(setup, tuning::ShaderCounts(read_file(path("counts"))), path("state"));
  if (job == "ten piles") return measure_ten_piles(setup);
  if (job == "creation") return measure_creation(setup);
  if (job == "saved dig") return measure_saved_dig(setup, read_file(path("gesture")));
  throw std::invalid_argument("there is no job " + job);
}

}  // namespace
}  // namespace sandsweep::bench

int main(int argc, char** argv) {
  try {
    std::cout << sandsweep::bench::answer(nlohmann::json::parse(argc == 2 ? argv[1] : "")) << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
