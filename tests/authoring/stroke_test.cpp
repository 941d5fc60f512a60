#include "app/authoring/paint/stroke.hpp"

#include <cmath>
#include <glm/glm.hpp>
#include <limits>
#include <random>

#include "app/authoring/document/history.hpp"
#include "app/authoring/paint/brush_file.hpp"
#include "app/authoring/paint/preview.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep {
namespace {

using scenes::bed;
using scenes::mass_of;
using Samples = std::vector<PenSample>;

constexpr Size kCanvas{512, 256};
constexpr double kFull = 65535;

const Brush& named(const std::string& name) {
  const auto all = builtin_brushes();
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Brush& brush) { return brush.name == name; });
  REQUIRE(found != all.end());
  return *found;
}

void draw(const Brush& brush, const Samples& samples, TiledMap& layer, const StrokeOptions& options = {}) {
  Stroke stroke(brush, layer, options);
  for (const PenSample& sample : samples) stroke.add(sample, layer);
  stroke.finish(layer);
}

ThicknessMap painted(const Brush& brush, const Samples& samples, const ThicknessMap& ground = bed(kCanvas, 0),
                     const StrokeOptions& options = {}) {
  TiledMap layer(ground);
  draw(brush, samples, layer, options);
  return layer.flat();
}

// 400 texels along the middle of the canvas.
Samples line(int count = 2, float from_pressure = 1, float to_pressure = 1, double seconds = 0.016) {
  Samples samples;
  for (int i = 0; i < count; ++i) {
    const float along = static_cast<float>(i) / static_cast<float>(count - 1);
    samples.push_back(
        {{56 + 400 * along, 128}, glm::mix(from_pressure, to_pressure, along), {}, seconds * along});
  }
  return samples;
}

// Thickness 0.8 on the left and 0.2 on the right.
ThicknessMap cliff() {
  ThicknessMap map = bed(kCanvas, 0.2);
  for (int y = 0; y < kCanvas.height; ++y) std::fill_n(&map.at(0, y), 256, uint16_t{52428});
  return map;
}

double thickness(const ThicknessMap& map, int x, int y) { return map.at(x, y) / kFull; }
double mass(const ThicknessMap& map) { return static_cast<double>(mass_of(map)) / kFull; }
double peak(const ThicknessMap& map) {
  return *std::max_element(map.values().begin(), map.values().end()) / kFull;
}

template <typename Visit>
void for_each_painted(const ThicknessMap& map, const Visit& visit) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map.at(x, y) != 0) visit(x, y);
    }
  }
}

Rect bounds(const ThicknessMap& map) {
  Rect box;
  for_each_painted(map, [&](int x, int y) { box = box.joined({x, y, x + 1, y + 1}); });
  return box;
}

glm::dvec2 centroid(const ThicknessMap& map) {
  glm::dvec2 sum{};
  for_each_painted(map, [&](int x, int y) { sum += (glm::dvec2(x, y) + 0.5) * thickness(map, x, y); });
  return sum / mass(map);
}

Brush reread(const std::string& text, Warnings& warnings) {
  return read_brush(JsonNode::parse(text), warnings);
}

TEST_CASE("strokes that cross ease toward full thickness without a flat top") {
  TiledMap layer({64, 64});
  uint16_t below = 0;
  for (int pass = 0; pass < 4; ++pass) {
    Stroke stroke({.size = 30, .flow = 0.6}, layer);
    stroke.add({{0, 32}}, layer);
    stroke.add({{64, 32}}, layer);
    stroke.finish(layer);
    CHECK(layer.at(32, 32) > below);
    below = layer.at(32, 32);
  }
  CHECK(below > 60000);
  CHECK(below < 65535);
}

TEST_CASE("Two far samples leave no gap") {
  for (const Brush& brush : builtin_brushes()) {
    // These two are stamps, with gaps by design.
    if (brush.tip == TipShape::kSponge || brush.tip == TipShape::kDrops) continue;
    CAPTURE(brush.name);
    const ThicknessMap map = painted(brush, line());
    std::vector<double> highest(kCanvas.width);
    for_each_painted(map, [&](int x, int y) {
      double& column = highest[static_cast<size_t>(x)];
      column = std::max(column, thickness(map, x, y));
    });
    CHECK(*std::min_element(highest.begin() + 57, highest.begin() + 455) > 0.04);
  }
}

TEST_CASE("A line deposits the same as 2 samples and as 200") {
  const float from_pressure = GENERATE(1.0F, 0.1F);
  const double seconds = GENERATE(0.016, 3.0);
  const double stabiliser = GENERATE(0.0, 30.0);
  for (Brush brush : builtin_brushes()) {
    brush.stabiliser += stabiliser;
    CAPTURE(brush.name, from_pressure, seconds, stabiliser);
    CHECK(mass(painted(brush, line(200, from_pressure, 1, seconds))) ==
          Approx(mass(painted(brush, line(2, from_pressure, 1, seconds)))).epsilon(0.01));
  }
}

TEST_CASE("First contact paints and a pen that then presses harder paints more") {
  for (const Brush& brush : builtin_brushes()) {
    CAPTURE(brush.name);
    TiledMap layer(kCanvas);
    Stroke stroke(brush, layer);
    stroke.add({{100, 100}, 0.05F}, layer);
    const double landed = mass(layer.flat());
    CHECK(landed > 0);
    stroke.add({{100, 100}, 1}, layer);
    CHECK(mass(layer.flat()) > 3 * landed);
    stroke.finish(layer);
    CHECK(peak(layer.flat()) > 0.1);
  }
}

TEST_CASE("Every sample of a fast pen is used") {
  Samples samples = line(97, 0.2F, 0.2F, 0.4);
  samples[48].pressure = 1;
  const ThicknessMap map = painted({.size = 6, .pressure_size = 0}, samples);
  CHECK(map.at(256, 128) > 3 * map.at(240, 128));
}

TEST_CASE("A dab is round and centred on the pen on any canvas") {
  const Size canvas = GENERATE(Size{700, 150}, Size{150, 700});
  const double size = GENERATE(1.0, 3.0, 20.0, 90.0);
  const glm::vec2 at = GENERATE(glm::vec2(64, 64), glm::vec2(70.5F, 80.5F), glm::vec2(63.3F, 77.8F));
  for (Brush brush : {named("Soft round"), named("Hard round"),
                      brush_from_tips("Square", {Grid<uint8_t>({33, 33}, 255)})}) {
    brush.size = size;
    CAPTURE(brush.name, size, at.x);
    const ThicknessMap map = painted(brush, {{at}}, bed(canvas, 0));
    CHECK(glm::distance(centroid(map), glm::dvec2(at)) < 0.25);
    CHECK(std::abs(bounds(map).width() - bounds(map).height()) <= 1);
    CHECK(bounds(map).width() == Approx(size).margin(3));
  }
}

TEST_CASE("One pass leaves its flow at any spacing and in any direction") {
  const Brush brush{
      .flow = 0.4, .spacing = GENERATE(0.02, 0.15), .angle = 30, .roundness = GENERATE(1.0, 0.3)};
  CHECK(thickness(painted(brush, line()), 256, 128) == Approx(0.4).epsilon(0.03));
  CHECK(thickness(painted(brush, {{{256, 10}}, {{256, 246}}}), 256, 128) == Approx(0.4).epsilon(0.03));
}

TEST_CASE("Opacity limits a stroke that crosses itself") {
  Samples scrub;
  for (int pass = 0; pass < 8; ++pass) scrub.push_back(line()[static_cast<size_t>(pass % 2)]);
  CHECK(peak(painted({.opacity = 0.3}, scrub)) == Approx(0.3).margin(1e-4));
}

TEST_CASE("Light pressure catches the paper's peaks and heavy pressure fills it") {
  const Paper paper = GENERATE(Paper::kRough, Paper::kLaid, Paper::kWoven, Paper::kPitted);
  const Brush brush{.paper = paper, .size = 100, .hardness = 1, .grain = 1, .pressure_size = 0};
  const auto tooth = paper_tooth(paper, brush.grain_size);
  const ThicknessMap light = painted(brush, line(2, 0.2F, 0.2F));
  const ThicknessMap crossing =
      painted(brush, {{{256, 0}, 0.2F}, {{256, 256}, 0.2F}}, bed(kCanvas, 0), {.seed = 5});
  const ThicknessMap heavy = painted(brush, line());
  int peaks = 0;
  int wrong = 0;
  for (int y = 98; y < 158; ++y) {
    for (int x = 226; x < 286; ++x) {
      const double height = thickness(*tooth, x, y);
      peaks += height > 0.7 ? 1 : 0;
      for (const ThicknessMap* map : {&light, &crossing}) {
        if (map->at(x, y) > 0 ? height < 0.6 : height > 0.7) ++wrong;
      }
      if (thickness(heavy, x, y) < 0.3) ++wrong;
    }
  }
  CHECK(peaks > 400);
  CHECK(wrong == 0);
}

TEST_CASE("Paper repeats without a seam") {
  const Paper paper = GENERATE(Paper::kRough, Paper::kLaid, Paper::kWoven, Paper::kPitted);
  const auto tooth = paper_tooth(paper, 23);
  const auto jump = [&](int from, int to) {
    int sum = 0;
    for (int i = 0; i < kPaperSide; ++i) {
      sum +=
          std::abs(tooth->at(from, i) - tooth->at(to, i)) + std::abs(tooth->at(i, from) - tooth->at(i, to));
    }
    return sum;
  };
  int largest = 0;
  for (int at = 1; at < kPaperSide; ++at) largest = std::max(largest, jump(at - 1, at));
  CHECK(jump(kPaperSide - 1, 0) <= largest);
}

TEST_CASE("Tilt broadens the mark") {
  for (const Brush& brush : builtin_brushes()) {
    Samples leaning = line();
    for (PenSample& sample : leaning) sample.tilt = {0, 0.8F};
    CAPTURE(brush.name);
    CHECK(bounds(painted(brush, leaning)).height() > 1.2 * bounds(painted(brush, line())).height());
  }
}

TEST_CASE("The stabiliser steadies a shaky line and catches up at the end") {
  Samples shaky = line(100);
  for (size_t i = 1; i < 99; ++i) shaky[i].at.y += i % 2 == 0 ? 6.0F : -6.0F;
  CHECK(bounds(painted({.size = 4}, shaky)).height() >= 14);
  const Rect steadied = bounds(painted({.size = 4, .stabiliser = 30}, shaky));
  CHECK(steadied.height() <= 8);
  CHECK(steadied.right >= 456);
}

TEST_CASE("Each mode does its job") {
  const auto across_cliff = [](PaintMode mode, double flow, double opacity = 1) {
    ThicknessMap map = painted({.mode = mode, .flow = flow, .opacity = opacity}, line(), cliff());
    CHECK(map.at(255, 60) == cliff().at(255, 60));
    return map;
  };
  CHECK(thickness(across_cliff(PaintMode::kAdd, 0.5), 350, 128) ==
        Approx(0.2 + 0.5 * (1 - 0.2)).margin(0.02));

  const ThicknessMap carved = across_cliff(PaintMode::kSubtract, 0.5);
  CHECK(thickness(carved, 150, 128) == Approx(0.3).margin(0.02));
  CHECK(carved.at(350, 128) == 0);

  const ThicknessMap smoothed = across_cliff(PaintMode::kSmooth, 0.5);
  CHECK(thickness(smoothed, 254, 128) - thickness(smoothed, 257, 128) < 0.15);
  CHECK(smoothed.at(150, 128) == cliff().at(150, 128));
  CHECK(mass(smoothed) == Approx(mass(cliff())).margin(10));

  const ThicknessMap smudged = across_cliff(PaintMode::kSmudge, 0.2);
  CHECK(thickness(smudged, 275, 128) > 0.5);
  CHECK(smudged.at(250, 128) == cliff().at(250, 128));

  CHECK(thickness(across_cliff(PaintMode::kFlatten, 1), 350, 128) == Approx(0.8).margin(0.01));
  CHECK(thickness(across_cliff(PaintMode::kFlatten, 1, 0.5), 350, 128) == Approx(0.5).margin(0.01));
}

TEST_CASE("Each setting that applies changes what every brush paints") {
  const Samples bend{
      {{40, 40}, 0.4F}, {{90, 90}, 0.8F, {}, 0.1}, {{150, 50}, 1, {}, 0.2}, {{150, 50}, 1, {}, 0.5}};
  const ThicknessMap blank = bed({200, 128}, 0);
  for (const Brush& brush : builtin_brushes()) {
    const ThicknessMap usual = painted(brush, bend, blank);
    for (const Setting<Brush>& setting : brush_table()) {
      Brush changed = brush;
      double& value = *std::get<double*>(setting.in(changed));
      CAPTURE(brush.name, setting.name());
      REQUIRE((value >= setting.least && value <= setting.most));
      value = glm::mix(setting.least, setting.most, 0.07);
      const ThicknessMap result = painted(changed, bend, blank);
      if (setting_applies(setting, brush)) {
        CHECK_FALSE(result == usual);
      } else {
        CHECK(mass(result) == Approx(mass(usual)).epsilon(1e-3));
      }
    }
  }
}

TEST_CASE("Symmetry repeats the stroke about the centre") {
  constexpr Size kSquare{256, 256};
  Brush brush = named("Charcoal");
  brush.grain = 0;
  const auto with = [&](Symmetry symmetry) {
    return painted(brush, {{{40, 50}}, {{90, 70}}}, bed(kSquare, 0), {.symmetry = symmetry});
  };
  const ThicknessMap single = with({});
  const auto holds_copy = [&](const ThicknessMap& map, int xx, int xy, int yx, int yy) {
    int worst = 0;
    for_each_painted(single, [&](int x, int y) {
      const glm::ivec2 to(glm::mat2(xx, xy, yx, yy) * (glm::vec2(x, y) - 127.5F) + 128.0F);
      worst = std::max(worst, std::abs(map.at(to.x, to.y) - single.at(x, y)));
    });
    return worst < 100;
  };
  CHECK(holds_copy(with({SymmetryKind::kMirrorX}), -1, 0, 0, 1));
  CHECK_FALSE(holds_copy(with({SymmetryKind::kMirrorX}), 1, 0, 0, -1));
  CHECK(holds_copy(with({SymmetryKind::kMirrorY}), 1, 0, 0, -1));
  CHECK(holds_copy(with({SymmetryKind::kMirrorBoth}), -1, 0, 0, -1));
  CHECK(holds_copy(with({SymmetryKind::kRadial, 4}), 0, 1, -1, 0));
  CHECK(mass(with({SymmetryKind::kRadial, 5})) == Approx(5 * mass(single)).epsilon(0.01));
}

TEST_CASE("A held pour heaps at the angle of repose") {
  const double repose = GENERATE(20.0, 34.0);
  const int side = GENERATE(512, 1024);
  Brush brush = named("Pour");
  brush.size = 24;
  brush.hardness = 1;
  brush.scatter = brush.grain = 0;
  const auto held = [&](double seconds, double ground) {
    Samples samples;
    for (int frame = 0; frame <= seconds * 30; ++frame)
      samples.push_back({{128.5F, 128.5F}, 1, {}, frame / 30.0});
    return painted(brush, samples, bed({side, side}, ground), {.repose = repose});
  };
  const auto degrees = [&](const ThicknessMap& map) {
    const double drop = thickness(map, 136, 128) - thickness(map, 144, 128);
    return glm::degrees(std::atan(drop * sand::kUnitHeight * side / sand::kReferenceSide / 8));
  };
  CHECK(degrees(held(2, 0)) == Approx(repose).margin(1));
  CHECK(degrees(held(2, 0.2)) == Approx(repose).margin(1));
  CHECK(mass(held(2, 0)) > 1.5 * mass(held(1, 0)));
  brush.mode = PaintMode::kSubtract;
  CHECK(degrees(held(2, 1)) == Approx(-repose).margin(1));
}

TEST_CASE("A dab that changes nothing allocates no tile") {
  for (Brush brush : builtin_brushes()) {
    const auto untouched = [&](PaintMode mode, double ground, const Samples& samples) {
      brush.mode = mode;
      const TiledMap before(bed({200, 180}, ground));
      TiledMap layer = before;
      draw(brush, samples, layer);
      return layer == before;
    };
    CAPTURE(brush.name);
    CHECK(untouched(PaintMode::kAdd, 0, line(2, 0, 0)));
    CHECK(untouched(PaintMode::kAdd, 0, {{{-300, 0}}, {{-300, 200}}}));
    CHECK(untouched(PaintMode::kAdd, 1, line()));
    CHECK(untouched(PaintMode::kSubtract, 0, line()));
    for (const PaintMode mode : {PaintMode::kSmooth, PaintMode::kSmudge, PaintMode::kFlatten}) {
      CHECK(untouched(mode, 0.4, line()));
    }
  }
}

TEST_CASE("500 small dabs keep the history small and undo exactly") {
  const ThicknessMap ground = bed({2048, 2048}, 0.25);
  History history(Document::from({.thickness = ground}));
  std::mt19937 random(1);
  for (int dab = 0; dab < 500; ++dab) {
    draw({.size = 24}, {{{random() % 2048, random() % 2048}}}, history.draft().layers[0].thickness);
    history.commit("Dab");
  }
  CHECK(history.position() == 500);
  CHECK(history.bytes() < size_t{64} << 20);
  while (history.can_undo()) history.undo();
  CHECK((history.document().layers[0].thickness.flat() == ground));
}

TEST_CASE("Any brush and any input stay within what the mode allows") {
  for (uint32_t seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    const auto share = [&] { return static_cast<float>(random() % 1001) / 1000; };
    const auto wild = [&](float usual) {
      constexpr std::array kWild{std::numeric_limits<float>::quiet_NaN(),
                                 std::numeric_limits<float>::infinity(), -1e30F, 1e9F, 0.0F};
      return random() % 12 == 0 ? kWild[random() % kWild.size()] : usual;
    };
    Brush brush = builtin_brushes()[seed % builtin_brushes().size()];
    if (seed % 7 == 0) brush.images = Tips({Grid<uint8_t>({600, 1}, 255), Grid<uint8_t>({2, 3}, 200)});
    brush.mode = static_cast<PaintMode>(random() % kPaintModeNames.size());
    for (const Setting<Brush>& setting : brush_table()) {
      if (setting.key == "grain_size" || random() % 2 == 0) continue;
      *std::get<double*>(setting.in(brush)) =
          wild(static_cast<float>(glm::mix(setting.least, setting.most, share() * share())));
    }
    const Size canvas{1 + static_cast<int>(random() % 140), 1 + static_cast<int>(random() % 140)};
    const ThicknessMap ground =
        bed(canvas, 0).map([&](uint16_t) { return static_cast<uint16_t>(20000 + random() % 20001); });
    Samples samples(5);
    for (PenSample& sample : samples) {
      sample = {{wild(share() * 240 - 50), wild(share() * 240 - 50)},
                wild(share()),
                {wild(share()), wild(-share())},
                wild(share())};
    }
    const StrokeOptions options{
        seed, {static_cast<SymmetryKind>(random() % 5), static_cast<int>(random() % 5)}, wild(90 * share())};
    const ThicknessMap map = painted(brush, samples, ground, options);
    const bool allowed =
        std::equal(map.values().begin(), map.values().end(), ground.values().begin(), [&](int now, int was) {
          if (brush.mode == PaintMode::kAdd) return now >= was;
          return brush.mode == PaintMode::kSubtract ? now <= was : now >= 20000 && now <= 40000;
        });
    CAPTURE(seed);
    CHECK(allowed);
    CHECK((painted(brush, samples, ground, options) == map));
  }
}

TEST_CASE("Image tips alternate and keep their orientation") {
  Grid<uint8_t> top_left({32, 32});
  Grid<uint8_t> bottom_right({32, 32});
  top_left.at(4, 4) = bottom_right.at(27, 27) = 255;
  Brush brush = brush_from_tips("Corners", {top_left, Grid<uint8_t>({8, 8}), bottom_right});
  brush.spacing = 2;
  const ThicknessMap map = painted(brush, line());
  CHECK(map.at(56 - 12, 128 - 12) > 0);
  CHECK(map.at(120 + 11, 128 + 11) > 0);
  CHECK(map.at(120 - 12, 128 - 12) == 0);
  CHECK(map.at(184 - 12, 128 - 12) > 0);
  CHECK_THROWS_WITH(brush_from_tips("Blank", {Grid<uint8_t>({8, 8})}), says("blank"));
}

TEST_CASE("A finely striped tip scales down to an even grey") {
  Grid<uint8_t> stripes({600, 600});
  for (size_t i = 0; i < stripes.values().size(); i += 2) stripes.values()[i] = 255;
  Brush brush = brush_from_tips("Stripes", {stripes});
  brush.size = GENERATE(17.0, 41.0);
  brush.spacing = 4;
  const ThicknessMap map = painted(brush, {{{100.3F, 100}}});
  for (int x = 95; x < 105; ++x) CHECK(thickness(map, x, 100) == Approx(brush.flow / 2).epsilon(0.1));
}

TEST_CASE("Saved brushes come back the same") {
  Grid<uint8_t> ramp({16, 16});
  for (size_t i = 0; i < ramp.values().size(); ++i) ramp.values()[i] = static_cast<uint8_t>(i);
  std::vector brushes(builtin_brushes().begin(), builtin_brushes().end());
  brushes.push_back(brush_from_tips("沙 \"one\"", {ramp, Grid<uint8_t>({900, 30}, 77)}));
  brushes.back().mode = PaintMode::kSmudge;
  for (const Brush& brush : brushes) {
    Warnings warnings;
    CAPTURE(brush.name);
    CHECK((reread(write_brush(brush), warnings) == brush));
    CHECK(warnings.empty());
  }
}

TEST_CASE("A faulty brush file says what is wrong") {
  Warnings warnings;
  const auto read = [&](const std::string& rest) {
    return reread(R"({"version": 1, "kind": "brush", "brush": {"name": "A", )" + rest + "}}", warnings);
  };
  CHECK_THROWS_AS(reread(R"({"version": 2, "kind": "brush"})", warnings), TooNewError);
  CHECK_THROWS_WITH(reread(R"({"version": 1, "kind": "sand"})", warnings), says("kind"));
  CHECK_THROWS_WITH(read(R"("size": 0)"), says("brush.size"));
  CHECK_THROWS_WITH(read(R"("mode": "burn")"), says("brush.mode"));
  CHECK_THROWS_WITH(read(R"("images": ["tip-1"])"), says("images"));
  CHECK(read(R"("flwo": 1)").flow == Brush{}.flow);
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(in_english(warnings[0]), says("brush.flwo"));
}

TEST_CASE("Previews show every brush in every mode") {
  for (Brush brush : builtin_brushes()) {
    for (size_t mode = 0; mode < kPaintModeNames.size(); ++mode) {
      brush.mode = static_cast<PaintMode>(mode);
      const ThicknessMap preview = preview_stroke(brush, {200, 40});
      int changed = 0;
      // The ground is the same all the way down, and the stroke misses the top row.
      for (int y = 1; y < 40; ++y) {
        for (int x = 0; x < 200; ++x) changed += std::abs(preview.at(x, y) - preview.at(x, 0)) > 2000 ? 1 : 0;
      }
      CAPTURE(brush.name, mode);
      CHECK(changed > 50);
    }
  }
}

TEST_CASE("The outline fits the mark") {
  for (Brush brush : {named("Hard round"), brush_from_tips("Bar", {Grid<uint8_t>({100, 50}, 255)})}) {
    brush.angle = 25;
    brush.roundness = 0.5;
    glm::vec2 furthest{};
    for (const glm::vec2 point : brush_outline(brush)) furthest = glm::max(furthest, point);
    const Rect mark = bounds(painted(brush, {{{128, 128}}}));
    CHECK(mark.right - 128 == Approx(furthest.x).margin(2));
    CHECK(mark.bottom - 128 == Approx(furthest.y).margin(2));
  }
}

}  // namespace
}  // namespace sandsweep
