#include <glm/glm.hpp>
#include <numeric>
#include <random>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/authoring/paint/painter.hpp"
#include "app/authoring/select/outline.hpp"
#include "app/authoring/select/selected_edits.hpp"
#include "app/authoring/select/transformer.hpp"
#include "app/authoring/select/warp.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

constexpr Size kCanvas{150, 100};

ThicknessMap box_shape(const Rect& box) {
  return polygon_shape(
      Outline{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}},
      kCanvas);
}

double sum_of(const ThicknessMap& map) {
  return std::accumulate(map.values().begin(), map.values().end(), 0.0) / 65535;
}

TiledMap speckled(const Rect& box, uint32_t seed = 1) {
  std::mt19937 random(seed);
  return TiledMap(box_shape(box).map(
      [&](uint16_t inside) { return static_cast<uint16_t>(inside == 0 ? 0 : 1 + random() % 30000); }));
}

ThicknessMap warped(const TiledMap& map, const Framing& framing) {
  TiledMap result(map.size());
  add_warped(map, framing, result);
  return result.flat();
}

void open_with(Workspace& workspace, const TiledMap& layer) {
  workspace.open({.layers = {{.name = "Linked", .thickness = layer, .link = ImageLink{"pile.png"}}}}, {}, "");
}

ThicknessMap layer_of(const Workspace& workspace) { return workspace.document().layers[0].thickness.flat(); }

}  // namespace

TEST_CASE("a lasso selects its area even where it loops twice or leaves the canvas") {
  const Outline triangle{{10.3F, 10}, {110.3F, 10}, {40, 70}};
  CHECK(std::abs(sum_of(polygon_shape(triangle, kCanvas)) - 3000) < 1);
  Outline twice = triangle;
  twice.insert(twice.end(), triangle.begin(), triangle.end());
  CHECK(polygon_shape(twice, kCanvas) == polygon_shape(triangle, kCanvas));
  CHECK(box_shape({-9000, -50, 9000, 400}) == ThicknessMap(kCanvas, 65535));
  for (const Outline& nothing :
       {Outline{}, Outline{{5, 5}}, Outline{{5, 5}, {60, 40}}, Outline{{-9, -9}, {-9, 50}, {-1, 5}}})
    CHECK(Selection(polygon_shape(nothing, kCanvas)).empty());
}

TEST_CASE("selections add and subtract and intersect and invert") {
  const Selection left(box_shape({10, 10, 80, 50}));
  const auto with = [&](Combine how) { return left.combined(box_shape({60, 10, 120, 50}), how, 0).bounds(); };
  CHECK(with(Combine::kReplace) == Rect{60, 10, 120, 50});
  CHECK(with(Combine::kAdd) == Rect{10, 10, 120, 50});
  CHECK(with(Combine::kSubtract) == Rect{10, 10, 60, 50});
  CHECK(with(Combine::kIntersect) == Rect{60, 10, 80, 50});
  CHECK(left.holds({10, 10}));
  CHECK_FALSE(left.holds({-1, 500}));
  CHECK_FALSE(left.inverted().holds({10, 10}));
  CHECK(left.inverted().inverted().shape().flat() == left.shape().flat());
  CHECK(Selection::all(kCanvas).inverted().empty());
}

TEST_CASE("a feather fades over its radius on both sides but not at the canvas's edge") {
  const TiledMap soft = Selection(box_shape({0, 0, 70, 100}), 20).coverage();
  CHECK(soft.at(0, 0) == 65535);
  CHECK(soft.at(49, 50) > 0.99 * 65535);
  CHECK(soft.at(62, 50) < 0.9 * 65535);
  CHECK(std::abs(soft.at(69, 50) + soft.at(70, 50) - 65535) < 3);
  CHECK(soft.at(90, 50) < 0.01 * 65535);
  CHECK(soft.at(100, 50) == 0);
}

TEST_CASE("outlines enclose exactly what is selected") {
  CHECK(outlines_of(TiledMap(box_shape({0, 5, 150, 9}))) ==
        std::vector<Outline>{{{150, 5}, {150, 9}, {0, 9}, {0, 5}}});
  CHECK(outlines_of(TiledMap()).empty());
  const TiledMap noise = speckled(Rect::of(kCanvas));
  double area = 0;
  for (const Outline& outline : outlines_of(noise, 0.25)) {
    for (size_t i = 0; i < outline.size(); ++i)
      area += outline[i].x * (outline[(i + 1) % outline.size()].y - outline[i].y);
  }
  const ThicknessMap flat = noise.flat();
  CHECK(std::lround(area) ==
        std::ranges::count_if(flat.values(), [](uint16_t level) { return level > 0.25 * 65535; }));
}

TEST_CASE("every brush paints only its share inside a selection") {
  const TiledMap before = speckled(Rect::of(kCanvas));
  const Selection selection(box_shape({40, 20, 100, 80}), 8);
  for (const Brush& brush : builtin_brushes()) {
    CAPTURE(brush.name);
    const auto paint = [&](const Selection& within) {
      Workspace workspace;
      open_with(workspace, before);
      workspace.select("Select", within);
      Painter painter(workspace);
      painter.choose(brush);
      painter.begin({{10, 40}, 1, {}, 0}, false, false);
      for (int step = 1; step <= 6; ++step)
        painter.move({{10 + 20 * step, 40 + 3 * step}, 1, {}, 0.1 * step});
      painter.end();
      return workspace.document().layers[0].thickness;
    };
    const ThicknessMap confined = paint(selection).flat();
    CHECK(confined == selection.confine(before, paint({})).flat());
    CHECK(confined != before.flat());
    CHECK(confined.at(20, 42) == before.at(20, 42));
  }
}

TEST_CASE("filling and cutting keep to the selection and lose nothing") {
  const Layer layer{.thickness = speckled(Rect::of(kCanvas)), .link = ImageLink{"pile.png"}};
  const Selection selection(box_shape({40, 20, 100, 80}), 10);
  Layer cut = layer;
  fill_selected(cut, selection, 0);
  CHECK_FALSE(cut.link);
  CHECK(cut.thickness.at(70, 50) == 0);
  CHECK(Document{.layers = {cut, copy_selected(layer, selection)}}.to_preset().thickness ==
        layer.thickness.flat());
  fill_selected(cut, selection, 1);
  CHECK(cut.thickness.at(70, 50) == 65535);
  CHECK(cut.thickness.at(5, 5) == layer.thickness.at(5, 5));
  fill_selected(cut, {}, 0);
  CHECK(painted_bounds(cut.thickness).empty());
}

TEST_CASE("a selection is undone but does not modify the document") {
  Workspace workspace;
  workspace.open(Document::blank(kCanvas), {}, "");
  workspace.select("Select none", Selection(ThicknessMap(kCanvas)));
  CHECK_FALSE(workspace.history().has_draft());
  workspace.select("Select", Selection::all(kCanvas));
  workspace.commit();
  CHECK_FALSE(workspace.modified());
  CHECK(workspace.history().bytes() > kCanvas.area() * 2);
  workspace.history().undo();
  CHECK(workspace.selection().empty());
  workspace.history().redo();
  CHECK(workspace.selection().bounds() == Rect::of(kCanvas));
  resize_canvas(workspace.edit("Resize"), {300, 300}, true);
  CHECK(workspace.selection().empty());
}

TEST_CASE("a selection stays on the painting when the canvas is resized") {
  for (const bool scale : {false, true}) {
    const ThicknessMap shape = box_shape({20, 20, 60, 50});
    Document document{.layers = {{"", TiledMap(shape)}}};
    resize_canvas(document, {300, 333}, scale);
    const Selection resized = Selection(shape, 3).on_canvas({300, 333}, scale);
    CHECK(resized.shape().flat() == document.layers[0].thickness.flat());
    CHECK(resized.feather() == (scale ? 6 : 3));
  }
}

TEST_CASE("whole moves and flips and quarter turns are exact in any order") {
  std::mt19937 random(5);
  for (const Rect& box : {Rect{50, 30, 81, 50}, {60, 40, 90, 60}}) {
    const TiledMap original = speckled(box);
    Framing framing = Framing::around(box);
    for (int step = 0; step < 30; ++step) {
      const bool heads = random() % 2 == 0;
      framing = std::array{framing.moved({heads ? 1.3 : -1, 0.4}), framing.flipped(heads),
                           framing.turned(heads ? 90 : -90)}[random() % 3];
      const ThicknessMap result = warped(original, framing);
      int wrong = 0;
      for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
          const glm::ivec2 to(framing.carry({x + 0.5, y + 0.5}));
          wrong += result.at(to.x, to.y) == original.at(x, y) ? 0 : 1;
        }
      }
      CHECK(wrong == 0);
      CHECK(sum_of(result) == sum_of(original.flat()));
    }
    const Framing start = Framing::around(box);
    CHECK(start.turned(90).turned(90).turned(90).turned(90) == start);
    CHECK(start.turned(90).handle({-1, -1}).x > start.centre().x);
  }
}

TEST_CASE("scaling and turning keep the thickness") {
  const Rect box{55, 35, 95, 65};
  const TiledMap original = speckled(box);
  for (const double scale : {0.2, 0.7, 1.0, 1.8}) {
    Framing framing = Framing::around(box).turned(33);
    framing.scale = {-scale, scale};
    const ThicknessMap result = warped(original, framing);
    CHECK(std::abs(sum_of(result) / sum_of(original.flat()) / (scale * scale) - 1) < 0.02);
    CHECK(std::ranges::max(result.values()) <= 30000);
  }
}

TEST_CASE("a dragged handle follows the pointer while the opposite one stays") {
  const Framing upright = Framing::around({10, 10, 50, 30});
  for (const Framing& framing : {upright, upright.turned(30), upright.flipped(true).turned(90)}) {
    const Framing dragged = framing.stretched({1, 1}, {90, 70}, false, false);
    CHECK(glm::distance(dragged.handle({1, 1}), {90, 70}) < 1e-9);
    CHECK(glm::distance(dragged.handle({-1, -1}), framing.handle({-1, -1})) < 1e-9);
    CHECK(framing.stretched({1, 0}, {90, 70}, false, false).scale.y == framing.scale.y);
    CHECK(glm::distance(framing.stretched({1, 1}, {90, 70}, false, true).centre(), framing.centre()) < 1e-9);
  }
  CHECK(upright.stretched({1, 0}, {90, 0}, true, false).scale == glm::dvec2(2));
  CHECK(upright.stretched({1, 0}, {-30, 0}, false, false).scale == glm::dvec2(-1, 1));
  CHECK(upright.stretched({1, 1}, {10, 10}, false, false).scale * upright.size == glm::dvec2(1));
  CHECK(upright.moved({20, 3}, true).shift == glm::dvec2(20, 0));
  CHECK(upright.moved({-20, 18}, true).shift == glm::dvec2(-19, 19));
  CHECK(upright.turned(85, true).degrees == 90);
}

TEST_CASE("a transform is one undo step and always starts from the untouched layer") {
  Workspace workspace;
  const TiledMap original = speckled({20, 20, 70, 60});
  open_with(workspace, original);
  const Document untouched = workspace.document();
  Transformer transformer(workspace);
  const auto change = [&](const auto& how) {
    REQUIRE(transformer.take_up());
    transformer.set(how(transformer.framing()));
    workspace.commit();
  };
  for (const double degrees : {17.0, 40.0, -57.0})
    change([&](const Framing& framing) { return framing.turned(degrees).moved({10, 0}); });
  change([](const Framing& framing) { return framing.moved({500, 0}); });
  change([](const Framing& framing) { return framing.moved({-500, 0}); });
  CHECK(layer_of(workspace) == speckled({50, 20, 100, 60}).flat());
  CHECK(workspace.history().steps().size() == 2);
  CHECK_FALSE(workspace.document().layers[0].link);

  SECTION("cancelled") {
    transformer.cancel();
    CHECK(workspace.document() == untouched);
    CHECK(workspace.history().steps().size() == 1);
  }
  SECTION("applied") {
    transformer.apply();
    change([](const Framing& framing) { return framing.flipped(true); });
    CHECK(workspace.history().steps().size() == 3);
  }
  SECTION("ended by another edit, which a cancel leaves alone") {
    workspace.edit("Rename").layers[0].name = "Renamed";
    change([](const Framing& framing) { return framing.flipped(true); });
    transformer.cancel();
    CHECK(workspace.document().layers[0].name == "Renamed");
    CHECK(layer_of(workspace) == speckled({50, 20, 100, 60}).flat());
  }
  SECTION("undone") {
    workspace.history().undo();
    transformer.cancel();
    CHECK(workspace.document() == untouched);
    CHECK(workspace.history().can_redo());
  }
}

TEST_CASE("a transform moves only what is selected and takes the selection along") {
  Workspace workspace;
  const TiledMap original = speckled({0, 0, 100, 100});
  open_with(workspace, original);
  Transformer transformer(workspace);
  workspace.select("Select", Selection(box_shape({120, 0, 150, 30})));
  CHECK_FALSE(transformer.take_up());

  workspace.select("Select", Selection(box_shape({20, 30, 50, 70}), 5));
  REQUIRE(transformer.take_up());
  transformer.set(transformer.framing().moved({70, 0}));
  const ThicknessMap result = layer_of(workspace);
  CHECK(workspace.selection().bounds() == Rect{90, 30, 120, 70});
  CHECK(result.at(35, 50) == 0);
  CHECK(result.at(105, 50) == original.at(35, 50));
  CHECK(result.at(5, 5) == original.at(5, 5));
  CHECK(sum_of(result) == sum_of(original.flat()));
  transformer.cancel();
  CHECK(workspace.selection().bounds() == Rect{20, 30, 50, 70});

  workspace.edit("Hide").layers[0].visible = false;
  CHECK_FALSE(transformer.take_up());
}

TEST_CASE("a sketch keeps the mean of each block, also at a ragged edge") {
  CHECK(sketch_step({768, 768}) == 1);
  CHECK(sketch_step({2048, 2048}) == 4);
  ThicknessMap map({1001, 803}, 40000);
  map.at(64, 65) = 0;
  const ThicknessMap sketch = sketch_of(TiledMap(map)).flat();
  ThicknessMap expected({501, 402}, 40000);
  expected.at(32, 32) = 30000;
  CHECK((sketch == expected));
}

TEST_CASE("a large drag is sketched until it settles and a small one touches only its own tiles") {
  constexpr Size kLarge{1000, 800};
  TiledMap original(kLarge);
  original.add(ThicknessMap({900, 700}, 9000), {40, 60});
  original.add(speckled({20, 20, 70, 60}).flat(), {100, 100});
  Workspace workspace;
  open_with(workspace, original);
  const Document untouched = workspace.document();
  Transformer transformer(workspace);

  SECTION("large") {
    REQUIRE(transformer.take_up());
    const Framing wanted = transformer.framing().turned(20).moved({31, -8});
    transformer.aim(wanted);
    CHECK(transformer.framing() == wanted);
    CHECK(workspace.document() == untouched);
    REQUIRE(transformer.sketch() != nullptr);
    const ThicknessMap sketch = transformer.sketch()->flat();

    transformer.settle();
    CHECK(transformer.sketch() == nullptr);
    CHECK((layer_of(workspace) == warped(original, wanted)));
    const ThicknessMap settled = sketch_of(workspace.document().layers[0].thickness).flat();
    ThicknessMap error(sketch.size());
    std::ranges::transform(sketch.values(), settled.values(), error.values().begin(),
                           [](int one, int other) { return static_cast<uint16_t>(std::abs(one - other)); });
    CHECK(sum_of(error) < 0.005 * sum_of(settled));

    transformer.aim(wanted.moved({5, 5}));
    transformer.cancel();
    CHECK(workspace.document() == untouched);
  }
  SECTION("small") {
    workspace.select("Select", Selection(polygon_shape(Outline{{130, 130}, {180, 130}, {130, 180}}, kLarge)));
    REQUIRE(transformer.take_up());
    transformer.aim(transformer.framing().turned(10).moved({60, 0}));
    CHECK(transformer.sketch() == nullptr);
    CHECK(workspace.document().difference(untouched) == Rect{128, 64, 256, 192});
  }
}
