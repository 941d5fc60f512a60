// These drive the real window under Xorg, with a virtual pen.
#include <csignal>
#include <glm/common.hpp>
#include <thread>

#include "app/authoring/paint/stroke.hpp"
#include "app/authoring/saving/open.hpp"
#include "tests/editor/virtual_pen.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

constexpr int kSide = 512;
constexpr Size kCanvas{kSide, kSide};

struct Easel {
  explicit Easel(const TabletDisplay& tablet)
      : editor(tablet.display(), home,
               {home.with("pile.sandsweep", write_project({Document::blank(kCanvas)}))}) {}

  // Where a texel is, as a share of the desktop.
  [[nodiscard]] glm::dvec2 over(glm::vec2 texel) const {
    const auto box = editor.state()["widgets"]["canvas"].get<std::array<double, 4>>();
    const glm::dvec2 share = glm::dvec2(texel) / double{kSide};
    return (window + glm::mix(glm::dvec2(box[0], box[1]), glm::dvec2(box[2], box[3]), share)) /
           TabletDisplay::kSize;
  }

  [[nodiscard]] int64_t mass() {
    editor.settle();
    return editor.state()["mass_initial"];
  }

  ThicknessMap saved() {
    editor.key("ctrl+s");
    Warnings warnings;
    return open_as_project(to_path(home / "pile.sandsweep"), warnings).project.document.to_preset().thickness;
  }

  Scratch home;
  Driver editor;
  glm::dvec2 window{};
};

void draw_line(const VirtualPen& pen, glm::dvec2 from, glm::dvec2 to, double pressure) {
  pen.move(from, pressure);
  pen.press();
  for (int step = 1; step <= 20; ++step) pen.move(glm::mix(from, to, step / 20.0), pressure);
  pen.lift();
}

// What the editor's first stroke should leave.
ThicknessMap painted(const std::vector<PenSample>& samples) {
  TiledMap layer(kCanvas);
  Stroke stroke(builtin_brushes().front(), layer, {.seed = 1});
  for (const PenSample& sample : samples) stroke.add(sample, layer);
  stroke.finish(layer);
  return layer.flat();
}

int64_t difference(const ThicknessMap& a, const ThicknessMap& b) {
  int64_t sum = 0;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) sum += std::abs(a.at(x, y) - b.at(x, y));
  }
  return sum;
}

bool alike(const ThicknessMap& pile, const ThicknessMap& expected) {
  return difference(pile, expected) < difference(expected, ThicknessMap(kCanvas)) / 100;
}

}  // namespace

TEST_CASE("a 240 Hz pen ramp is painted sample for sample as one stroke") {
  SKIP_UNLESS(TabletDisplay::available(), TabletDisplay::kNeeds);
  const TabletDisplay tablet;
  Easel easel(tablet);
  const VirtualPen pen(tablet, "tip");
  // The ripple keeps a sample from being guessed from its neighbours.
  std::vector<PenSample> ramp;
  for (int i = 0; i < 96; ++i) {
    const float turn = static_cast<float>(i) / 16;
    ramp.push_back({.at = 256.0F + 190.0F * glm::vec2(std::cos(turn), std::sin(turn)),
                    .pressure = static_cast<float>(200 + 6 * i + 150 * (i % 2)) / 1000});
  }

  for (size_t i = 0; i < ramp.size(); ++i) {
    // However fast the machine, many samples must share a frame.
    if (i == 32 || i == 64) easel.editor.process().kill(i == 32 ? SIGSTOP : SIGCONT);
    pen.move(easel.over(ramp[i].at), ramp[i].pressure);
    if (i == 0) pen.press();
    std::this_thread::sleep_for(std::chrono::microseconds(1'000'000 / 240));
  }
  pen.lift();
  easel.editor.settle();

  const ThicknessMap expected = painted(ramp);
  int64_t least_loss = INT64_MAX;
  for (int lost = 0; lost < std::ssize(ramp); ++lost) {
    std::vector<PenSample> others = ramp;
    others.erase(others.begin() + lost);
    least_loss = std::min(least_loss, difference(painted(others), expected));
  }
  CHECK(difference(easel.saved(), expected) < least_loss / 2);
  easel.editor.key("ctrl+z");
  CHECK(easel.mass() == 0);
}

TEST_CASE("a pen taps and strokes lightly and erases and works widgets beside a mouse") {
  SKIP_UNLESS(TabletDisplay::available(), TabletDisplay::kNeeds);
  const TabletDisplay tablet;
  Easel easel(tablet);
  Driver& editor = easel.editor;
  const VirtualPen pen(tablet, "tip");
  const VirtualPen eraser(tablet, "eraser");
  const glm::dvec2 left = easel.over({128, 256});
  const glm::dvec2 right = easel.over({384, 256});

  // The very first contact, with no hovering before it and no move after.
  pen.move(left, 0.6);
  pen.press();
  pen.lift();
  CHECK(easel.mass() > 0);
  CHECK(alike(easel.saved(), painted({{.at = {128, 256}, .pressure = 0.6F}})));
  editor.key("ctrl+z");

  draw_line(pen, left, right, 0.2);
  const int64_t light = easel.mass();
  CHECK(light > 0);
  editor.key("ctrl+z");
  CHECK(easel.mass() == 0);
  editor.drag("canvas", {0.25, 0.5}, {0.75, 0.5});
  const int64_t by_mouse = easel.mass();
  CHECK(light < by_mouse / 4);

  draw_line(eraser, left, right, 1);
  const int64_t erased = easel.mass();
  CHECK(erased < by_mouse / 2);
  draw_line(pen, left, right, 1);
  CHECK(easel.mass() > erased);

  const auto on = [&](const std::string& widget, double share) {
    return glm::dvec2(editor.place(widget, {share, 0.5})) / TabletDisplay::kSize;
  };
  editor.key("Tab");
  draw_line(pen, on("sand.theta", 0.4), on("sand.theta", 0.7), 0.3);
  editor.settle();
  CHECK(editor.state()["settings"]["sand"]["theta"] > 55);
  draw_line(pen, on("Export", 0.5), on("Export", 0.5), 0.3);
  editor.settle();
  CHECK_FALSE(editor.state()["dialog"].get<std::string>().empty());
}

TEST_CASE("a pen that comes late and is mapped to part of the desktop paints under its tip") {
  SKIP_UNLESS(TabletDisplay::available(), TabletDisplay::kNeeds);
  const TabletDisplay tablet;
  tablet.xinput({"disable", "tip"});
  Easel easel(tablet);
  tablet.xinput({"enable", "tip"});
  tablet.xinput({"set-prop", "tip", "Coordinate Transformation Matrix", "0.5", "0", "0.25", "0", "1", "0",
                 "0", "0", "1"});
  easel.window = {37, 11};
  easel.editor.xdotool({"search", "--class", "Sandsweep", "windowmove", "37", "11"});
  easel.editor.settle();
  const auto on_tablet = [&](glm::vec2 texel) {
    return (easel.over(texel) - glm::dvec2(0.25, 0)) * glm::dvec2(2, 1);
  };

  draw_line(VirtualPen(tablet, "tip"), on_tablet({150, 200}), on_tablet({350, 300}), 0.5);
  easel.editor.settle();
  const ThicknessMap expected =
      painted({{.at = {150, 200}, .pressure = 0.5F}, {.at = {350, 300}, .pressure = 0.5F}});
  CHECK(alike(easel.saved(), expected));
}
