#include "app/editor/pool/pool_rows.hpp"

#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("the pool's rows are sorted and filtered with the unmeasured last") {
  using editor::PoolColumn;
  const std::array<PoolEntry, 3> entries{{{"Coin", "common"}, {"key", "rare"}, {"monkey", "rare"}}};
  const feel::Target target{feel::Unit::kSwipes, 8};
  const std::vector<editor::PoolRow> rows{
      {entries.data(), 0, target, tuning::PrizeReading{.swipes = {8, 9, 10}}},
      {&entries[1], 1, target},
      {&entries[2], 1, target, tuning::PrizeReading{.swipes = {3, 4, 5}, .flags = {false, false, true}}}};
  using Order = std::vector<size_t>;
  CHECK(rows_for(rows, {.sort = PoolColumn::kSwipes}) == Order{2, 0, 1});
  CHECK(rows_for(rows, {.sort = PoolColumn::kSpread, .descending = true}) == Order{0, 2, 1});
  CHECK(rows_for(rows, {.sort = PoolColumn::kName, .descending = true}) == Order{2, 1, 0});
  CHECK(rows_for(rows, {.sort = PoolColumn::kFlags}) == Order{2, 0, 1});
  CHECK(rows_for(rows, {.text = "KEY"}) == Order{1, 2});
  CHECK(rows_for(rows, {.rarity = "common"}) == Order{0});
  CHECK(rows_for(rows, {.flagged_only = true}) == Order{2});
}
