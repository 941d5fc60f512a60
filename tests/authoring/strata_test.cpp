#include <nlohmann/json.hpp>
#include <random>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/sand/materials.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/sand/strata_edits.hpp"
#include "app/authoring/saving/project.hpp"
#include "sim/sand/terrain/terrain.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

constexpr Size kSite{96, 80};

Layer level_layer(int stratum, uint16_t level, Blend blend = Blend::kAdd) {
  return {
      .name = "Level", .thickness = TiledMap(ThicknessMap(kSite, level)), .blend = blend, .stratum = stratum};
}

// A floor of 100, under strata of 1000 and 2000.
Document layered_site() {
  Document document{.layers = {level_layer(kFloor, 100), level_layer(0, 1000)},
                    .settings = new_dig_settings()};
  document.layers[add_stratum(document, ready_materials().back().settings, "Top")] = level_layer(1, 2000);
  return document;
}

bool same_ground(const Preset& a, const Preset& b) {
  return a.thickness == b.thickness && a.upper_strata == b.upper_strata && a.floor == b.floor;
}

Document project_from(const std::string& bytes) {
  Warnings warnings;
  Document document = read_project(JsonNode::parse(bytes), warnings).document;
  CHECK(warnings.empty());
  return document;
}

void edit_at_random(Document& document, std::mt19937& random) {
  const auto below = [&](auto count) {
    return static_cast<decltype(count)>(random() % static_cast<size_t>(count));
  };
  const size_t layer = below(document.layers.size());
  const int stratum = below(document.strata());
  const int step = below(2) * 2 - 1;
  const int action = below(12);
  if (action == 0 && can_add_stratum(document))
    add_stratum(document, ready_materials()[below(ready_materials().size())].settings, "New");
  if (action == 1 && document.strata() > 1) remove_stratum(document, stratum);
  if (action == 2) {
    const TiledMap followed = document.layers[layer].thickness;
    const size_t moved = swap_strata(document, stratum, below(document.strata()), layer);
    CHECK((document.layers[moved].thickness == followed));
  }
  if (action == 3) move_layer_to(document, layer, below(document.strata() + 1) - 1);
  if (action == 4 && can_step_layer(document, layer, step)) step_layer(document, layer, step);
  if (action == 5 && document.layers.size() < 8)
    add_layer(document,
              level_layer(stratum, static_cast<uint16_t>(below(9000)), static_cast<Blend>(below(3))));
  if (action == 6) document.layers[layer].visible = below(3) > 0;
  if (action == 7 && can_merge_down(document, layer)) {
    const Preset before = document.to_preset();
    merge_down(document, layer);
    CHECK(document.flat(0) == before.thickness);
    CHECK(document.to_preset().upper_strata == before.upper_strata);
  }
  if (action > 7)
    document.layers[layer].thickness.edit(below(2), below(2))[0] = static_cast<uint16_t>(below(9000));
}

}  // namespace

TEST_CASE("layers blend only within their stratum") {
  Document document = layered_site();
  add_layer(document, level_layer(1, 5000, Blend::kSubtract));
  add_layer(document, level_layer(0, 500));
  const Preset preset = document.to_preset();
  CHECK(preset.floor == ThicknessMap(kSite, 100));
  CHECK(preset.thickness == ThicknessMap(kSite, 1500));
  CHECK(preset.upper_strata == std::vector{ThicknessMap(kSite, 0)});
  CHECK_FALSE(can_merge_down(document, 1));
  CHECK_FALSE(can_merge_down(document, 3));

  flatten_layers(document);
  CHECK(document.layers.size() == 3);
  CHECK_FALSE(can_flatten(document));
  CHECK(same_ground(document.to_preset(), preset));
  CHECK(same_ground(Document::from(preset).to_preset(), preset));
  resize_canvas(document, {48, 40}, true);
  CHECK(document.to_preset().floor == ThicknessMap({48, 40}, 100));
  document.layers[0].visible = false;
  CHECK(document.to_preset().floor.empty());
}

TEST_CASE("a stratum takes its settings and its layers along") {
  Document document = layered_site();
  const std::vector strata = sand::strata_of(sand_of(document.settings));
  CHECK(swap_strata(document, 0, 1, 1) == 2);
  CHECK(sand::strata_of(sand_of(document.settings)) == std::vector{strata[1], strata[0]});
  CHECK(document.to_preset().thickness == ThicknessMap(kSite, 2000));
  remove_stratum(document, 0);
  CHECK(sand::strata_of(sand_of(document.settings)) == std::vector{strata[0]});
  CHECK(document.to_preset().pile() == ThicknessMap(kSite, 1000));
}

TEST_CASE("flattening only the difference follows any edit of strata and layers") {
  std::mt19937 random(15);
  Document document = layered_site();
  Preset followed = document.to_preset();
  for (int turn = 0; turn < 600; ++turn) {
    CAPTURE(turn);
    const Document before = document;
    edit_at_random(document, random);
    REQUIRE(std::ranges::is_sorted(document.layers, {}, &Layer::stratum));
    document.flatten(document.difference(before), followed);
    REQUIRE(same_ground(followed, document.to_preset()));
    if (turn % 50 != 0) continue;
    const Document saved = project_from(write_project({document}));
    CHECK(saved.settings == document.settings);
    CHECK(std::ranges::equal(saved.layers, document.layers, {}, &Layer::stratum, &Layer::stratum));
  }
}

TEST_CASE("a project keeps its strata and refuses a layer that has none") {
  nlohmann::json file = nlohmann::json::parse(write_project({layered_site()}));
  CHECK(file["version"] == 2);
  CHECK_FALSE(file["strata"][1].contains("image"));
  CHECK(same_ground(project_from(file.dump()).to_preset(), layered_site().to_preset()));
  file["project"]["layers"][2]["stratum"] = 2;
  CHECK_THROWS_WITH(project_from(file.dump()), says("stratum") && says("0 to 1"));

  file = nlohmann::json::parse(write_project({Document::blank(kSite)}));
  CHECK(file["version"] == 1);
  CHECK_FALSE(file["project"]["layers"][0].contains("stratum"));
  file["project"]["layers"][0]["floor"] = true;
  CHECK_THROWS_WITH(project_from(file.dump()), says("floor") && says("sand.model 2"));
}

TEST_CASE("every ready material can be saved and is known by its colour") {
  for (const ReadyMaterial& material : ready_materials()) {
    CAPTURE(material.name);
    Document document = layered_site();
    set_stratum(document, 1, material.settings);
    CHECK(material_like(sand::strata_of(sand_of(project_from(write_project({document})).settings))[1]) ==
          &material);
  }
}

TEST_CASE("an upgrade makes the prizes solid and uncovers none of them") {
  for (const double thickness : {0.08, 0.2, 0.35, 0.9}) {
    CAPTURE(thickness);
    Document document =
        Document::from({.prizes = {scenes::coin(0.6)}, .thickness = scenes::bed(kSite, thickness)});
    REQUIRE(can_upgrade(document));
    upgrade(document, "Drape");
    CHECK_FALSE(can_upgrade(document));
    const Preset preset = document.to_preset();
    const sand::Physics& physics = sand_of(preset.settings).physics;
    CHECK(physics.loss > 0.9);
    CHECK(preset.prizes[0].relight < 0.5);
    CHECK((preset.prizes[0].depth > 0) == (thickness > 0.15 && thickness < 0.3));
    CHECK(document.layers.size() == (thickness < 0.15 ? 2 : 1));
    CHECK_NOTHROW(write_preset(preset));

    const sand::Terrain terrain({.lowest = preset.thickness, .prizes = preset.prizes}, physics);
    CHECK(terrain.floor(48, 40) - terrain.floor(48 + 23, 40) > 0.05 * sand::kUnitThickness);
    int thinnest = INT_MAX;
    for (int y = 0; y < kSite.height; ++y) {
      for (int x = 0; x < kSite.width; ++x)
        thinnest = std::min(thinnest, terrain.surface().at(x, y) - terrain.floor(x, y));
    }
    CHECK(thinnest >= std::min(thickness, 0.15) * sand::kUnitThickness - 2);
  }
}

TEST_CASE("what showed of a prize before an upgrade still shows and what was covered still is") {
  std::mt19937 random(4);
  for (int round = 0; round < 8; ++round) {
    // The pile thins to nothing across the first prize. The second lies wholly under it.
    const int foot = 8 + static_cast<int>(random() % 30);
    const double slope = 0.01 * static_cast<double>(1 + random() % 9);
    const double top = round % 2 == 0 ? 0.2 : 0.7;
    CAPTURE(foot, slope, top);
    Preset old{.prizes = {scenes::coin(0.5), scenes::coin(0.3)}, .thickness = ThicknessMap(kSite)};
    old.prizes[0].x = 0.27;
    old.prizes[1].x = 0.8;
    for (int y = 0; y < kSite.height; ++y) {
      for (int x = 0; x < kSite.width; ++x)
        old.thickness.at(x, y) = static_cast<uint16_t>(std::clamp((x - foot) * slope, 0.0, top) * 65535);
    }
    Document document = Document::from(old);
    upgrade(document, "Drape");
    const Preset preset = document.to_preset();
    CHECK(preset.prizes[0].depth == 0);
    CHECK(preset.prizes[0].relief >= 0.15);

    const sand::Terrain terrain({.lowest = preset.thickness, .prizes = preset.prizes},
                                sand_of(preset.settings).physics);
    const auto cover = [](int sand) { return std::min(sand, sand::kUnitThickness * 15 / 100); };
    int worst = 0;
    for (int y = 0; y < kSite.height; ++y) {
      for (int x = 0; x < kSite.width; ++x) {
        const int now = terrain.surface().at(x, y) - terrain.floor(x, y);
        worst = std::max(worst, std::abs(cover(now) - cover(sand::from_painted(old.thickness.at(x, y)))));
      }
    }
    CHECK(worst <= 2);
  }
}
