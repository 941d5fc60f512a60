#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>
#include <random>

#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/import/links.hpp"
#include "app/authoring/paint/painter.hpp"
#include "app/authoring/relief/heights.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/saving/project.hpp"
#include "presets/format/png.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

std::shared_ptr<const Image> plank(Size size = {64, 16}) {
  return std::make_shared<const Image>(size, Pixel<uint8_t>{200, 150, 90, 255});
}

Document empty_dig() {
  return {.layers = {{"Sand", TiledMap(Size{200, 200})}}, .settings = new_dig_settings()};
}

double share_at(const ThicknessMap& height, double x, double y) { return level_at(height, {x, y}) / 65535; }

// Two hills of different heights, in texels of a picture 96 wide.
double hills_at(double x, double y) {
  const auto hill = [&](glm::dvec2 top) { return std::exp(-std::pow(glm::distance({x, y}, top) / 14, 2)); };
  return 12 * hill({30, 34}) + 6 * hill({66, 62});
}

Image normals_of_hills(double green) {
  Image map({96, 96});
  for (int y = 0; y < 96; ++y) {
    for (int x = 0; x < 96; ++x) {
      const glm::dvec3 normal =
          glm::normalize(glm::dvec3(hills_at(x - 0.5, y) - hills_at(x + 0.5, y),
                                    green * (hills_at(x, y + 0.5) - hills_at(x, y - 0.5)), 1));
      const glm::u8vec3 packed(normal * 127.5 + 128.0 - 1e-6);
      map.at(x, y) = {packed.r, packed.g, packed.b, 255};
    }
  }
  return map;
}

}  // namespace

TEST_CASE("a disc is inflated into a dome whatever its colours") {
  const Image coin = *scenes::coin(1).image;
  const ThicknessMap dome = inflated(coin);
  CHECK(share_at(dome, 0.5, 0.5) == Approx(0.8).margin(0.01));
  CHECK(share_at(dome, 0.02, 0.02) == 0);
  for (int step = 0; step < 12; ++step)
    CHECK(share_at(dome, 0.5 + 0.3 * std::cos(step), 0.5 + 0.3 * std::sin(step)) ==
          Approx(0.62).margin(0.02));
  CHECK((inflated(coin.map([](Pixel<uint8_t> pixel) { return Pixel<uint8_t>{0, 0, 0, pixel.a}; })) == dome));
  CHECK(share_at(slab_of(coin), 0.8, 0.5) == Approx(0.8).margin(0.01));
}

TEST_CASE("a pillow has no crease along its middle") {
  const ThicknessMap pillow = inflated(*plank());
  const auto bend = [&](int y) {
    return 2 * pillow.at(128, y) - pillow.at(128, y - 2) - pillow.at(128, y + 2);
  };
  CHECK(bend(32) > 0);
  CHECK(bend(32) <= bend(22));
}

TEST_CASE("any outline can be inflated") {
  std::mt19937 random(3);
  for (const Size size : {Size{1, 1}, {1, 300}, {700, 2}, {23, 31}}) {
    Image specks(size);
    CHECK(std::ranges::max(inflated(specks).values()) == 0);
    for (Pixel<uint8_t>& pixel : specks.values()) pixel.a = static_cast<uint8_t>(1 + random() % 255);
    CHECK(std::ranges::max(inflated(specks).values()) == Approx(0.8 * 65535).margin(1));
  }
}

TEST_CASE("a normal map is integrated whichever way its green points") {
  const Scratch scratch;
  for (const double green : {1.0, -1.0}) {
    CAPTURE(green);
    Document document{.prizes = {{plank({96, 96})}}};
    const Prize& prize = document.prizes[0];
    Warnings warnings;
    import_prize_map(scratch.with("n.png", encode_png(normals_of_hills(green))), PrizeMap::kNormals, document,
                     0, warnings);
    CHECK(warnings.empty());
    double worst = 0;
    for (int y = 0; y < 96; ++y) {
      for (int x = 0; x < 96; ++x)
        worst = std::max(worst, std::abs(prize.height->at(x, y) / 65535.0 - hills_at(x, y) / 12));
    }
    CHECK(worst < 0.06);
  }
}

TEST_CASE("a prize's map of the wrong kind is refused and one of the wrong shape is stretched") {
  const Scratch scratch;
  const std::string grey = scratch.with("grey.png", encode_png(ThicknessMap({8, 8}, 128 * 257)));
  const std::string normals = scratch.with("normals.png", encode_png(normals_of_hills(1)));
  Document document{.prizes = {{plank()}}};
  const Prize& prize = document.prizes[0];
  Warnings warnings;
  CHECK_THROWS_WITH(import_prize_map(grey, PrizeMap::kNormals, document, 0, warnings),
                    says("not a normal map"));
  CHECK_THROWS_WITH(import_prize_map(normals, PrizeMap::kHeights, document, 0, warnings), says("in colour"));
  CHECK_FALSE(prize.height);
  warnings.clear();
  import_prize_map(grey, PrizeMap::kHeights, document, 0, warnings);
  CHECK_THAT(each_in_english(warnings).at(0), says("stretched"));
  CHECK(prize.height->at(3, 3) == 128 * 257);
  import_prize_map(grey, PrizeMap::kFinishes, document, 0, warnings);
  CHECK(prize.finishes->at(3, 3) == 128);
}

TEST_CASE("names and links and hiding stay with their prizes") {
  Document document = Document::blank({64, 64});
  for (const char* name : {"One", "Two"}) add_prize(document, plank(), name);
  CHECK_FALSE(document.prizes[0].height);
  document.link(document.prizes[0], {"/art/one.png"});
  CHECK(nlohmann::json::parse(write_project({document}))["version"] == 1);
  CHECK(duplicate_prize(document, 0, "Copy") == 1);
  document.prize_tags[2].hidden = true;
  swap_prizes(document, 1, 2);
  remove_prize(document, 0);

  const std::string bytes = write_project({document});
  CHECK(nlohmann::json::parse(bytes)["version"] == 2);
  Warnings warnings;
  const Document saved = read_project(JsonNode::parse(bytes), warnings).document;
  CHECK(saved.prize_tags == std::array<PrizeTag, kMaxPrizes>{{{"Two", true}, {"Copy"}}});
  CHECK(saved.link_of(saved.prizes[1]).file == "/art/one.png");
  CHECK(saved.to_preset().prizes == std::vector{saved.prizes[1]});
  CHECK(nlohmann::json::parse(write_preset(saved.to_preset()))["version"] == 1);
}

TEST_CASE("a replaced prize keeps its place and a reloaded one keeps a painted height") {
  Document document = empty_dig();
  Prize& prize = document.prizes[add_prize(document, plank(), "")];
  prize.x = 0.3;
  prize.angle = 40;
  prize.depth = 0.5;
  prize.mask = std::make_shared<const PaintedMask>(Size{2, 2});
  document.link(prize, {"/art/plank.png"});
  replace_prize(document, 0, scenes::coin(1).image);
  CHECK(std::tuple(prize.x, prize.angle, prize.depth) == std::tuple(0.3, 40, 0.5));
  CHECK((*prize.height == inflated(*prize.image)));
  CHECK_FALSE(prize.mask);
  CHECK(document.prize_links.empty());

  refresh_prize(prize, plank());
  CHECK((*prize.height == inflated(*plank())));
  prize.height = std::make_shared<const ThicknessMap>(slab_of(*prize.image));
  refresh_prize(prize, scenes::coin(1).image);
  CHECK((*prize.height == slab_of(*prize.image)));
  const auto painted = prize.height = std::make_shared<const ThicknessMap>(Size{4, 4});
  refresh_prize(prize, plank());
  CHECK(prize.height == painted);
}

TEST_CASE("a turned prize is picked where it lies and a hidden one is not") {
  Document document = empty_dig();
  document.prizes[add_prize(document, plank(), "")].angle = 45;
  CHECK(prize_at(document, 0.62, 0.62) == 0U);
  CHECK_FALSE(prize_at(document, 0.68, 0.5));
  document.prize_tags[0].hidden = true;
  CHECK_FALSE(prize_at(document, 0.5, 0.5));
}

TEST_CASE("a brush engraves a turned prize where the pen is and undo counts the picture") {
  Document document = empty_dig();
  Prize& placed = document.prizes[add_prize(document, plank({64, 32}), "")];
  placed.angle = 120;
  placed.size = 0.8;
  Workspace workspace;
  workspace.open(document, {}, "dig");
  Painter painter(workspace);
  painter.tool = Tool::kEraser;
  painter.sculpting = true;
  CHECK(painter.brush().size < 10);
  painter.brush().size = 12;
  painter.brush().opacity = 1;
  const auto height_at = [&](double x, double y) {
    const Prize& prize = workspace.document().prizes[0];
    return level_at(*prize.height, Pose(prize, document.size()).in_picture(x, y)) / 65535;
  };
  const double beside = height_at(85, 130);
  REQUIRE(painter.begin({{88, 120}}, false, false));
  painter.move({{110, 120}});
  CHECK(height_at(99, 120) < 0.05);
  painter.end();
  CHECK(height_at(85, 130) == Approx(beside).margin(0.002));
  CHECK(workspace.document().layers == document.layers);
  CHECK(workspace.history().steps().size() == 2);
  CHECK(workspace.history().bytes() >= workspace.document().prizes[0].height->values().size_bytes());
  workspace.history().undo();
  CHECK(workspace.document() == document);

  // A stroke that misses the prize is no step.
  REQUIRE(painter.begin({{5, 5}}, false, false));
  painter.end();
  CHECK(workspace.history().can_redo());

  // A selection confines it, also one that lies beside the prize.
  const auto erase_within = [&](const std::vector<glm::vec2>& corners) {
    workspace.select("Select", Selection(polygon_shape(corners, document.size())));
    painter.begin({{88, 120}}, false, false);
    painter.move({{110, 120}});
    painter.end();
  };
  erase_within({{0, 0}, {9, 0}, {0, 9}});
  CHECK(workspace.document() == document);
  const double outside = height_at(94, 120);
  erase_within({{98, 0}, {150, 0}, {150, 150}, {98, 150}});
  CHECK(height_at(102, 120) < 0.05);
  CHECK(height_at(94, 120) == Approx(outside).margin(0.002));
  CHECK(outside > 0.1);
  painter.sculpting = false;
  CHECK(painter.brush() == Painter::plain_brushes().front());
}
