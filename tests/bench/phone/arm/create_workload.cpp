// create_workload PRESET [full-screen]: makes a player with no GL, at once and then a step to each section.
// "full-screen" tiles the preset's pile over 512 x 1109.
#include <sandsweep.h>

#include "workload.hpp"

namespace sandsweep::workload {
namespace {

void tile_over_full_screen(ThicknessMap& pile) {
  ThicknessMap tiled({512, 1109});
  for (int y = 0; y < tiled.height(); ++y) {
    for (int x = 0; x < tiled.width(); ++x) tiled.at(x, y) = pile.at(x % pile.width(), y % pile.height());
  }
  pile = std::move(tiled);
}

bool create(const std::string& bytes) {
  sandsweep_player* player = nullptr;
  Section("at-once").count(
      [&] { sandsweep_create(bytes.data(), bytes.size(), nullptr, &player, nullptr, 0); });
#ifndef SANDSWEEP_FIRST_RELEASE
  sandsweep_destroy(player);
  sandsweep_result result = sandsweep_begin_create(bytes.data(), bytes.size(), nullptr, &player, nullptr, 0);
  int32_t next = SANDSWEEP_NEXT_ANY_THREAD;
  for (int step = 1; next != SANDSWEEP_NEXT_NOTHING && result == SANDSWEEP_OK; ++step)
    Section(("step-" + std::to_string(step)).c_str()).count([&] {
      result = sandsweep_prepare(player, nullptr, &next);
    });
#endif
  uint64_t hash = 0;
  const bool made = sandsweep_state_hash(player, &hash) == SANDSWEEP_OK;
  report_hash(hash);
  sandsweep_destroy(player);
  return made;
}

}  // namespace
}  // namespace sandsweep::workload

int main(int argc, char** argv) {
  using namespace sandsweep;
  return workload::run(argc, argv, [](const workload::Arguments& arguments) {
    std::string bytes = workload::bytes_of(arguments.at(0));
    if (arguments.back() == "full-screen") {
      Preset preset = workload::load_preset(arguments[0]);
      workload::tile_over_full_screen(preset.thickness);
      bytes = write_preset(preset);
    }
    if (!workload::create(bytes)) throw std::runtime_error("the player could not be made");
  });
}
