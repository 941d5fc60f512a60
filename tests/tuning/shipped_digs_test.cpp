#include "app/authoring/library/library.hpp"
#include "app/tuning/feel/digs.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("every shipped dig is an excavation of 6 to 10 swipes that keeps its sand") {
  int digs_seen = 0;
  bool any_with_everything = false;
  for (const LibraryEntry& entry : library()) {
    CAPTURE(entry.name);
    Warnings warnings;
    Preset preset = read_preset(entry.preset, warnings);
    if (is_water(preset.settings)) continue;
    ++digs_seen;
    const sand::Physics& physics = sand_of(preset.settings).physics;
    CHECK(physics.excavates());
    for (const Prize& prize : preset.prizes) CHECK(prize.height != nullptr);
    any_with_everything |= physics.strata() == sand::kMaxStrata && !preset.floor.empty();
    CHECK(feel::start_warnings(preset).empty());

    preset.settings.reveal.auto_clear = false;
    JobControl control{.threads = 2};
    const std::vector<feel::Dig> digs = dig_all(preset, feel::players(feel::Style::kTypical, 1, 9), control);
    CHECK(finished_share(digs) == 1);
    const double swipes = spread_of(digs, feel::Milestone::kComplete, feel::Unit::kSwipes).median;
    CHECK(swipes >= 6);
    CHECK(swipes <= 10);

    Player player(preset);
    CHECK(player.reveal().progress() == 0);
    player.queue(median_dig(digs).gesture);
    player.run_to_rest();
    const auto ledger = player.bed().ledger();
    CHECK(5 * (ledger.lost + ledger.spilled) < ledger.initial);
  }
  CHECK(digs_seen == 9);
  CHECK(any_with_everything);
}
