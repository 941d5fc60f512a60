#include "app/editor/pool/examples.hpp"

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/open.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("the gallery's banner is the shipped one with every prize") {
  Warnings none;
  const Document shipped =
      open_as_project(scenes::source_path("presets/library/treasures/banner.json"), none).project.document;
  const Document built_in = editor::example_document(editor::examples().back());
  CHECK(std::ranges::equal(built_in.pool->entries, shipped.pool->entries, {}, write_prize_file,
                           write_prize_file));
  CHECK(built_in.to_preset().prizes.size() == 1);
}
