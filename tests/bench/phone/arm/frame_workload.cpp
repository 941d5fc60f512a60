// frame_workload PRESET SAVED_DIG FRAMES WIDTH HEIGHT BACKEND: a game's whole frames, through the C API and a
// GL that does nothing. The dig holds the touches that are to come.
#include <sandsweep.h>

#include <stdexcept>

#include "app/tuning/cost/meter/null_gl.hpp"
#include "workload.hpp"

namespace sandsweep::workload {
namespace {

void play(const std::string& preset, const std::string& dig, int frames, Size picture, int32_t backend) {
  const Section advance("advance");
  const Section draw("draw");
  const tuning::NullGl gl(picture);
  sandsweep_config config{
      .size = sizeof config, .backend = backend, .get_gl_function = tuning::NullGl::get_function};
  sandsweep_draw_options options{.size = sizeof options};
#if SANDSWEEP_API_LEVEL >= 2
  config.waive_gl_state = 1;
  options.viewport[2] = picture.width;
  options.viewport[3] = picture.height;
#endif
  sandsweep_player* player = nullptr;
  const auto check = [&](sandsweep_result result) {
    if (result != SANDSWEEP_OK) throw std::runtime_error(sandsweep_last_error(player));
  };
  check(sandsweep_create(preset.data(), preset.size(), &config, &player, nullptr, 0));
  check(sandsweep_restore(player, dig.data(), dig.size()));
  check(sandsweep_draw(player, &options));
  for (int frame = 1; frame <= frames; ++frame) {
    advance.count([&] { check(sandsweep_advance(player, (frame + 0.5) / int{SANDSWEEP_TICKS_PER_SECOND})); });
    draw.count([&] { check(sandsweep_draw(player, &options)); });
  }
  sandsweep_destroy(player);
}

}  // namespace
}  // namespace sandsweep::workload

int main(int argc, char** argv) {
  using namespace sandsweep::workload;
  return run(argc, argv, [](const Arguments& arguments) {
    const auto number = [&](size_t index) { return std::stoi(arguments.at(index)); };
    play(bytes_of(arguments.at(0)), bytes_of(arguments.at(1)), number(2), {number(3), number(4)}, number(5));
  });
}
