// How model 2 must behave. docs/excavation.md lists the same properties.
#include <complex>
#include <glm/glm.hpp>
#include <numbers>
#include <numeric>
#include <set>

#include "presets/format/sand/strata.hpp"
#include "sim/sand/tap.hpp"
#include "tests/sim/sand/sand_probe.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sand_probe;
using sand::Plane;

namespace {

constexpr double kUnit = sand::kUnitThickness;
constexpr Rect kWhole{0, 0, 512, 512};

template <typename Level>
ThicknessMap painted(const Level& level, Size size = kCanvas) {
  ThicknessMap map(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      map.at(x, y) = static_cast<uint16_t>(std::lround(level(glm::dvec2(x, y)) * 65535));
  }
  return map;
}

double dome(glm::dvec2 at, glm::dvec2 centre, double radius) {
  return std::sqrt(std::max(1 - std::pow(glm::distance(at, centre) / radius, 2), 0.0));
}

Prize domed_prize(double relief) {
  Prize prize = scenes::coin(0.3);
  prize.height = std::make_shared<const ThicknessMap>(painted(
      [](glm::dvec2 at) {
        return dome(at, {31.5, 31.5}, 32);
      },
      {64, 64}));
  prize.relief = relief;
  return prize;
}

Preset ground(ThicknessMap lowest, double hardness = 0) {
  Preset preset{.settings = settings(2), .thickness = std::move(lowest)};
  sand_of(preset.settings).physics.hardness = hardness;
  return preset;
}

Preset covered(Preset preset, ThicknessMap stratum, double hardness) {
  std::vector<sand::StratumSettings> strata = sand::strata_of(sand_of(preset.settings));
  strata.push_back({{.hardness = hardness}, strata[0].look});
  sand::set_strata(sand_of(preset.settings), strata);
  preset.upper_strata.push_back(std::move(stratum));
  return preset;
}

void take(Player& player, DigTool tool) { player.touch(make_tool_change(0, tool)); }

template <typename Visit>
void for_each_in(const Rect& rect, const Visit& visit) {
  for (int y = rect.top; y < rect.bottom; ++y) {
    for (int x = rect.left; x < rect.right; ++x) visit(x, y);
  }
}

// The thickness that is no longer packed, over all texels.
double unpacked(Player& player) {
  const sand::ChangingPlanes planes = player.planes(kWhole);
  double sum = 0;
  for_each_in(kWhole, [&](int x, int y) {
    sum += player.bed().terrain().surface().at(x, y) - planes.at(x, y)[Plane::kPacked];
  });
  return sum / kUnit;
}

double mean_of(const Grid<uint16_t>& sand, const Rect& rect) {
  double sum = 0;
  for_each_in(rect, [&](int x, int y) { sum += sand.at(x, y); });
  return sum / kUnit / static_cast<double>(rect.size().area());
}

// The power of the wave with so many cycles across a square, summed over its lines. With `chequered`, every
// other line is upside down and they are summed first, by fours.
double power_of(const Grid<uint16_t>& sand, const Rect& square, int cycles, bool down,
                bool chequered = false) {
  const int side = square.width();
  double power = 0;
  std::complex<double> sum;
  for (int line = 0; line < side; ++line) {
    for (int i = 0; i < side; ++i) {
      const double window = 1 - std::cos(2 * std::numbers::pi * (i + 0.5) / side);
      const int level =
          down ? sand.at(square.left + line, square.top + i) : sand.at(square.left + i, square.top + line);
      sum += window * level *
             std::polar(chequered && line % 2 == 1 ? -1.0 : 1.0, 2 * std::numbers::pi * cycles * i / side);
    }
    if (!chequered || line % 4 == 3) power += std::norm(std::exchange(sum, {}));
  }
  return power;
}

double worst_lattice(const Grid<uint16_t>& sand, const Rect& square) {
  const auto standing = [&](int period, bool down, bool chequered) {
    const auto power = [&](int aside) {
      return power_of(sand, square, square.width() / period + aside, down, chequered);
    };
    // Power falls steeply with frequency, so the neighbours on either side are multiplied.
    return 2 * power(0) / std::sqrt((power(-3) + power(-2)) * (power(2) + power(3)));
  };
  double worst = standing(2, false, true);
  for (const int period : {2, 4, 8, 16})
    worst = std::max({worst, standing(period, false, false), standing(period, true, false)});
  return worst;
}

}  // namespace

TEST_CASE("a slow brush pushes a bow heap that is higher than its side ridges") {
  Player player(ground(scenes::bed(kCanvas, 0.3)));
  const int bed = player.thickness().at(0, 0);
  scenes::swipe(player, {100, 256}, {340, 256}, 2);
  const Grid<uint16_t> sand = player.thickness();
  double dug = 0;
  double ahead = 0;
  for_each_in(kWhole, [&](int x, int y) {
    dug += std::max(bed - sand.at(x, y), 0);
    ahead += x >= 340 ? std::max(sand.at(x, y) - bed, 0) : 0;
  });
  CHECK(ahead > 0.4 * dug);
  CHECK(thickest(sand, {340, 0, 512, 512}) > thickest(sand, {0, 0, 340, 512}));
}

TEST_CASE("a packed clod that is showered with sand is nowhere lower than painted") {
  const glm::dvec2 clod(340, 256);
  Player player(ground(painted([&](glm::dvec2 at) { return glm::distance(at, clod) < 14 ? 0.9 : 0.3; })));
  const Grid<uint16_t> before = player.thickness();
  for (const double speed : {30, 12, 45})
    scenes::swipe(player, {60, 256}, {clod.x - 14 - 35 - 31, 256}, speed);
  const Grid<uint16_t> after = player.thickness();
  const Rect around{300, 216, 380, 296};
  CHECK(mean_of(after, around) > mean_of(before, around) + 0.05);
  int lower = 0;
  for_each_in(around, [&](int x, int y) { lower += after.at(x, y) < before.at(x, y) ? 1 : 0; });
  CHECK(lower == 0);
}

TEST_CASE("thrown sand comes to rest with no lattice and no holes") {
  const auto thrown = [](int model, double speed, bool down) {
    const auto turned = [&](glm::dvec2 at) { return down ? glm::dvec2(at.y, at.x) : at; };
    Player player({.settings = settings(model),
                   .thickness = painted([&](glm::dvec2 at) { return turned(at).x < 200 ? 0.8 : 0; })});
    scenes::swipe(player, turned({40, 256}), turned({200, 256}), speed);
    return player.thickness();
  };
  // The measure does find model 1's.
  CHECK(worst_lattice(thrown(1, 32, false), {230, 192, 358, 320}) > 4);

  for (const double speed : {8, 16, 24, 32, 50}) {
    for (const bool down : {false, true}) {
      CAPTURE(speed, down);
      const Grid<uint16_t> sand = thrown(2, speed, down);
      const int start = speed < 10 ? 205 : 230;
      const Rect square = down ? Rect{192, start, 320, start + 128} : Rect{start, 192, start + 128, 320};
      CHECK(worst_lattice(sand, square) < 3);
      int holes = 0;
      for_each_in(square, [&](int x, int y) {
        const int rim =
            std::min({sand.at(x - 1, y), sand.at(x + 1, y), sand.at(x, y - 1), sand.at(x, y + 1)});
        holes += rim > 0.01 * kUnit && 2 * sand.at(x, y) < rim ? 1 : 0;
      });
      CHECK(holes == 0);
    }
  }
}

TEST_CASE("furrows vary in depth and spacing and wander and end along a stroke") {
  Player player(ground(scenes::bed(kCanvas, 1)));
  scenes::swipe(player, {-40, 256}, {550, 256}, 8);
  const sand::ChangingPlanes planes = player.planes(kWhole);
  // Less the trench's own shape.
  const auto relief = [&](int x, int y) {
    const auto height = [&](int aside) { return planes.at(x, y + aside)[Plane::kPacked] / kUnit; };
    return height(0) - (height(-3) + height(-2) + height(2) + height(3)) / 4;
  };
  const auto likeness = [&](int one, int other) {
    double both = 0;
    double first = 0;
    double second = 0;
    for (int y = 236; y < 276; ++y) {
      both += relief(one, y) * relief(other, y);
      first += relief(one, y) * relief(one, y);
      second += relief(other, y) * relief(other, y);
    }
    return both / std::sqrt(first * second);
  };
  std::set<int> counts;
  std::set<int> spacings;
  std::set<double> depths;
  double near = 0;
  double far = 0;
  for (int x = 40; x < 360; x += 20) {
    near += likeness(x, x + 3) / 16;
    far += likeness(x, x + 120) / 16;
    std::vector<int> furrows;
    for (int y = 236; y < 276; ++y) {
      if (relief(x, y) > -0.01 || relief(x, y) >= relief(x, y - 1) || relief(x, y) > relief(x, y + 1))
        continue;
      if (!furrows.empty()) spacings.insert(y - furrows.back());
      furrows.push_back(y);
      depths.insert(-relief(x, y));
    }
    counts.insert(static_cast<int>(furrows.size()));
  }
  CHECK(near > 0.8);
  CHECK(far < 0.4);
  CHECK(counts.size() > 1);
  CHECK(spacings.size() >= 5);
  CHECK(*depths.rbegin() > 3 * *depths.begin());
}

TEST_CASE("loose sand slopes down to an open edge at the angle of repose") {
  Player player(ground(painted([](glm::dvec2 at) { return at.x < 440 ? 0.5 : 0; })));
  scenes::swipe(player, {200, 256}, {455, 256}, 2);
  const Grid<uint16_t> sand = player.thickness();
  const double step = std::tan(glm::radians(34.0)) / sand::kUnitHeight;
  CHECK(player.bed().ledger().spilled > 0);
  for (const int away : {0, 3, 7, 14}) {
    CAPTURE(away);
    const double highest = thickest(sand, {511 - away, 0, 512 - away, 512});
    CHECK(highest < 1.25 * step * (away + 1));
    CHECK(highest > 0.7 * step * (away + 1));
  }
}

TEST_CASE("a tall heap that is thrown at an open edge keeps no cliff") {
  Preset preset = ground(painted([](glm::dvec2 at) { return at.x < 440 ? 1.0 : 0; }));
  sand_of(preset.settings).physics.drag = 0.5;
  sand_of(preset.settings).physics.bite = 1;
  Player player(preset);
  scenes::swipe(player, {60, 256}, {460, 256}, 8);
  const Grid<uint16_t> sand = player.thickness();
  CHECK(thickest(sand, {480, 0, 512, 512}) > 0.7);
  int steepest = 0;
  for (int y = 0; y < 512; ++y) {
    for (int x = 480; x < 511; ++x) steepest = std::max(steepest, sand.at(x, y) - sand.at(x + 1, y));
  }
  CHECK(steepest / kUnit < 1.6 * std::tan(glm::radians(34.0)) / sand::kUnitHeight);
}

TEST_CASE("a prize under a flat bed displaces sand and leaves the surface as it is at any depth") {
  const int64_t without = Player(ground(scenes::bed(kCanvas, 0.6))).bed().ledger().initial;
  int64_t shallower = 0;
  for (const double depth : {0.0, 0.2, 1.0, 3.0}) {
    Preset preset = ground(scenes::bed(kCanvas, 0.6));
    preset.prizes = {domed_prize(0.4)};
    preset.prizes[0].depth = depth;
    Player player(preset);
    const sand::Terrain& terrain = player.bed().terrain();
    CHECK((terrain.surface() ==
           Grid<uint16_t>(kCanvas, static_cast<uint16_t>(terrain.datum() + std::lround(0.6 * kUnit)))));
    CHECK(player.thickness().at(256, 256) / kUnit == Approx(0.2 + depth).margin(0.002));
    CHECK(player.bed().ledger().initial > shallower);
    shallower = player.bed().ledger().initial;
    if (depth == 0) CHECK(shallower < without);
  }
}

TEST_CASE("over a dome the top shows before the rim") {
  Preset preset = ground(scenes::bed(kCanvas, 0.7));
  preset.prizes = {domed_prize(0.6)};
  sand_of(preset.settings).physics.bite = 0.2;
  Player player(preset);
  scenes::swipe(player, {100, 256}, {412, 256}, 8);
  const Grid<uint16_t> sand = player.thickness();
  CHECK(mean_of(sand, {246, 246, 266, 266}) < 0.01);
  CHECK(thinnest(sand, {181, 250, 187, 262}) > 0.1);
  CHECK(thinnest(sand, {325, 250, 331, 262}) > 0.1);
}

TEST_CASE("grooves shelter sand from the brush but not from the blower") {
  const bool along = GENERATE(false, true);
  const auto in_groove = [&](int x, int y) { return (along ? y : x) % 18 < 6; };
  Preset preset = ground(scenes::bed(kCanvas, 0.4));
  preset.floor = painted(
      [&](glm::dvec2 at) { return in_groove(static_cast<int>(at.x), static_cast<int>(at.y)) ? 0 : 0.2; });
  Player player(preset);
  const auto mean = [&](bool of_grooves) {
    const Grid<uint16_t> sand = player.thickness();
    double sum = 0;
    int count = 0;
    for_each_in({220, 244, 292, 268}, [&](int x, int y) {
      sum += in_groove(x, y) == of_grooves ? sand.at(x, y) / kUnit : 0;
      count += in_groove(x, y) == of_grooves ? 1 : 0;
    });
    return sum / count;
  };
  for (int pass = 0; pass < 4; ++pass) scenes::swipe(player, {120, 256}, {392, 256}, 8);
  CHECK(mean(false) < 0.005);
  CHECK(mean(true) >= 0.1);
  take(player, DigTool::kBlower);
  for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {150, 256}, {362, 256}, 4);
  CHECK(mean(true) < 0.02);
}

TEST_CASE("progress leaves out sheltered sand and the gust takes it") {
  Preset preset = ground(scenes::bed(kCanvas, 0.4));
  preset.prizes = {scenes::coin(0.07)};
  preset.floor = painted([](glm::dvec2 at) { return static_cast<int>(at.x) % 12 < 6 ? 0 : 0.2; });
  Player player(preset);
  for (int pass = 0; pass < 3; ++pass) scenes::swipe(player, {120, 256}, {392, 256}, 8);
  CHECK(player.reveal().ending() == Ending::kDug);
  CHECK(thickest(player.thickness(), {246, 250, 266, 262}) > 0.1);
  player.touch(make_skip(0));
  player.run_to_rest();
  CHECK(scenes::mass_of(player.thickness()) == 0);
}

TEST_CASE("no tool lowers a stone and loose sand leaves its flanks and banks where it came from") {
  const glm::dvec2 stone(330, 256);
  Preset preset = ground(painted([](glm::dvec2 at) { return at.x < 250 ? 0.4 : 0; }));
  preset.floor = painted([&](glm::dvec2 at) { return dome(at, stone, 20); });
  Player player(preset);
  const sand::Terrain& terrain = player.bed().terrain();
  scenes::swipe(player, {120, 256}, {262, 256}, 12);
  const Grid<uint16_t> sand = player.thickness();
  CHECK(mean_of(sand, {298, 246, 310, 266}) > 0.15);
  CHECK(mean_of(sand, {298, 246, 310, 266}) > 4 * mean_of(sand, {351, 246, 363, 266}));

  // Sand that is left on a steep flank is the tip of a bank, which holds it up.
  const double steep = 1.3 * std::tan(glm::radians(34.0)) * kUnit / sand::kUnitHeight;
  const auto slope = [&](int x, int y, int with_sand) {
    const auto height = [&](int across, int down) {
      return terrain.floor(x + across, y + down) + with_sand * sand.at(x + across, y + down);
    };
    return std::hypot(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)) / 2;
  };
  int bare = 0;
  int perched = 0;
  for_each_in({310, 236, 350, 276}, [&](int x, int y) {
    if (slope(x, y, 0) < steep) return;
    bare += sand.at(x, y) < 0.01 * kUnit ? 1 : 0;
    perched +=
        sand.at(x, y) > 0.02 * kUnit && slope(x, y, 1) > 1.3 * steep && terrain.floor(x, y) > 0.4 * kUnit ? 1
                                                                                                          : 0;
  });
  CHECK(bare > 450);
  CHECK(perched == 0);

  for (size_t tool = 0; tool < kToolCount; ++tool) {
    take(player, static_cast<DigTool>(tool));
    scenes::swipe(player, stone, stone + glm::dvec2(40, 3), 4);
    const sand::ChangingPlanes planes = player.planes(kWhole);
    int lowered = 0;
    for_each_in(kWhole, [&](int x, int y) {
      lowered += planes.at(x, y)[Plane::kPacked] < terrain.floor(x, y) ? 1 : 0;
    });
    CHECK(lowered == 0);
  }
}

TEST_CASE("hard ground needs the trowel and the hardest only the pick") {
  const auto lifted = [](double hardness, DigTool tool) {
    Player player(ground(scenes::bed(kCanvas, 1), hardness));
    take(player, tool);
    scenes::swipe(player, {196, 256}, {316, 256}, 8);
    return unpacked(player);
  };
  CHECK(lifted(0.8, DigTool::kSoftBrush) > 0);
  CHECK(lifted(0.8, DigTool::kSoftBrush) < 0.1 * lifted(0, DigTool::kSoftBrush));
  CHECK(lifted(0.8, DigTool::kTrowel) >= 3 * lifted(0.8, DigTool::kSoftBrush));
  for (const DigTool tool : {DigTool::kSoftBrush, DigTool::kFinger, DigTool::kTrowel, DigTool::kBlower})
    CHECK(lifted(1, tool) == 0);
  CHECK(lifted(1, DigTool::kPick) > 500);
}

TEST_CASE("a tap breaks whole pieces of a crust which the brush then takes") {
  const Preset preset = covered(ground(scenes::bed(kCanvas, 0.3)), scenes::bed(kCanvas, 0.2), 1);
  Player player(preset);
  take(player, DigTool::kPick);
  scenes::swipe(player, {256, 256}, {256, 256}, 1);

  const sand::Rules rules(sand_of(preset.settings).physics, kCanvas, DigTool::kPick);
  sand::Pieces pieces(*sand::make_tap({.from = {32768, 32768}, .to = {32768, 32768}, .lands = true}, rules));
  const sand::ChangingPlanes planes = player.planes(kWhole);
  std::array<std::set<uint32_t>, 2> by_state;
  for_each_in({180, 180, 332, 332}, [&](int x, int y) {
    const int packed = planes.at(x, y)[Plane::kPacked];
    CHECK_FALSE(packed < 0.29 * kUnit);
    by_state[packed < 0.31 * kUnit ? 1 : 0].insert(pieces.at({x, y}).dice);
  });
  CHECK(by_state[1].size() >= 2);
  CHECK(std::ranges::none_of(by_state[1], [&](uint32_t piece) { return by_state[0].contains(piece); }));

  // At rest they still stand apart.
  const Grid<uint16_t> broken = player.thickness();
  std::vector<double> cracks;
  std::vector<double> faces;
  for_each_in({240, 240, 272, 272}, [&](int x, int y) {
    const int inset = pieces.at({x, y}).inset;
    if (inset < 8 || inset > 64) (inset < 8 ? cracks : faces).push_back(broken.at(x, y) / kUnit);
  });
  const auto mean = [](const std::vector<double>& heights) {
    return std::accumulate(heights.begin(), heights.end(), 0.0) / static_cast<double>(heights.size());
  };
  CHECK(mean(faces) - mean(cracks) > 0.04);

  take(player, DigTool::kSoftBrush);
  for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {150, 256}, {362, 256}, 8);
  CHECK(mean_of(player.thickness(), {250, 250, 262, 262}) < 0.02);
  CHECK(thinnest(player.thickness(), {150, 250, 190, 262}) == Approx(0.5).margin(0.001));
}

TEST_CASE("the blower works while it is held still and then lets the sand rest") {
  Player player(ground(scenes::bed(kCanvas, 0.3)));
  take(player, DigTool::kBlower);
  player.touch(make_touch(0, 0, Phase::kDown, 0.5, 0.5));
  player.run_to(300);
  CHECK(player.at_rest());
  const Grid<uint16_t> sand = player.thickness();
  CHECK(thickest(sand, {250, 250, 262, 262}) < 0.03);
  for (const Rect& rim :
       {Rect{280, 250, 310, 262}, {202, 250, 232, 262}, {250, 280, 262, 310}, {250, 202, 262, 232}})
    CHECK(thickest(sand, rim) > 0.33);
}

TEST_CASE("a stratum is not dug while packed material of a higher one covers it") {
  for (const double speed : {0.5, 8.0, 60.0}) {
    // Soft dust, over a crust that the brush barely marks, over soft sand.
    Player player(covered(covered(ground(scenes::bed(kCanvas, 0.4)), scenes::bed(kCanvas, 0.2), 0.8),
                          scenes::bed(kCanvas, 0.1), 0));
    scenes::swipe(player, {196, 256}, {316, 256}, speed);
    const sand::ChangingPlanes planes = player.planes(kWhole);
    int lowest = INT_MAX;
    int of_the_lowest_stratum = 0;
    for_each_in(kWhole, [&](int x, int y) {
      lowest = std::min(lowest, planes.at(x, y)[Plane::kPacked]);
      of_the_lowest_stratum += sand::stratum_in(planes.at(x, y)[Plane::kMarks]) == 0 ? 1 : 0;
    });
    CHECK(lowest < 0.6 * kUnit);
    CHECK(lowest > 0.55 * kUnit);
    CHECK(of_the_lowest_stratum == 0);
  }
}

TEST_CASE("a heap that is thrown from one stratum onto another shows the thrown one") {
  for (const int thrown : {0, 1}) {
    const auto side = [](bool left) {
      return painted([=](glm::dvec2 at) { return (at.x < 256) == left ? 0.5 : 0; });
    };
    Player player(covered(ground(side(thrown == 0)), side(thrown == 1), 0));
    scenes::swipe(player, {100, 256}, {224, 256}, 10);
    const sand::ChangingPlanes planes = player.planes(kWhole);
    int heap = 0;
    int showing = 0;
    for_each_in({256, 0, 512, 512}, [&](int x, int y) {
      const bool shows = sand::stratum_in(planes.at(x, y)[Plane::kMarks]) == thrown;
      if (planes.at(x, y).height() == 0.5 * kUnit && x > 400) CHECK_FALSE(shows);
      if (planes.at(x, y).height() < 0.6 * kUnit) return;
      ++heap;
      showing += shows ? 1 : 0;
    });
    CHECK(heap > 1000);
    CHECK(showing > 0.85 * heap);
  }
}

TEST_CASE("each stratum has its own repose and drag") {
  const auto heaped = [](double repose, double drag) {
    Preset preset = covered(ground(ThicknessMap(kCanvas)), scenes::disc(kCanvas, {200, 256}, 28, 0.6), 0);
    sand_of(preset.settings).physics.upper[0] = {.repose = repose, .drag = drag};
    Player player(preset);
    scenes::swipe(player, {140, 256}, {260, 256}, 6);
    return player.thickness();
  };
  const Rect ahead{240, 0, 512, 512};
  CHECK(thickest(heaped(10, 0.6), ahead) < 0.8 * thickest(heaped(60, 0.6), ahead));
  CHECK(mean_of(heaped(34, 0.08), {310, 0, 512, 512}) > 3 * mean_of(heaped(34, 0.6), {310, 0, 512, 512}));
}
