#include "tests/scenes/scenes.hpp"

#include <glm/glm.hpp>
#include <numbers>
#include <numeric>

#include "app/authoring/saving/open.hpp"
#include "app/publish/offscreen/context.hpp"
#include "presets/format/sand/strata.hpp"
#include "sim/reveal/mask.hpp"

namespace sandsweep::scenes {

Path source_path(const std::string& relative) { return to_path(SANDSWEEP_SOURCE) / relative; }

Path sample_path(const std::string& relative) { return source_path("../shared/samples") / relative; }

Preset library_preset(const std::string& name) {
  Warnings warnings;
  return load_preset(source_path("presets/library/" + name + ".json"), warnings);
}

Preset released_preset(const std::string& name) {
  Warnings warnings;
  return load_preset(source_path("tests/released/0.1.0/presets/" + name + ".json"), warnings);
}

const gl::Api& shared_gl() {
  // Never destroyed: drivers tear themselves down in their own exit handlers.
  static const HeadlessContext* const context = new HeadlessContext;
  return context->api();
}

ThicknessMap bed(Size size, double thickness) {
  return ThicknessMap(size, static_cast<uint16_t>(std::lround(thickness * 65535)));
}

ThicknessMap disc(Size size, glm::dvec2 centre, double radius, double thickness) {
  ThicknessMap map = bed(size, thickness);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (glm::distance(glm::dvec2(x, y) + 0.5, centre) > radius) map.at(x, y) = 0;
    }
  }
  return map;
}

Prize coin(double size) {
  const Image image = disc({64, 64}, {32, 32}, 32, 1).map([](uint16_t inside) {
    return Pixel<uint8_t>{20, 60, 230, static_cast<uint8_t>(inside)};
  });
  return {.image = std::make_shared<const Image>(image), .size = size};
}

Preset layered_ground(Size size) {
  Preset preset{.settings = {sand::Parameters{.physics = {.loss = 1, .model = 2}}},
                .prizes = {coin(0.36)},
                .thickness = bed(size, 0.25),
                .upper_strata = std::vector(sand::kMaxStrata - 1, bed(size, 0.25)),
                .floor = ThicknessMap(size)};
  std::vector strata(sand::kMaxStrata, sand::strata_of(sand_of(preset.settings))[0]);
  for (size_t index = 0; index < strata.size(); ++index)
    strata[index].look.colour.g = static_cast<uint8_t>(120 + 25 * index);
  sand::set_strata(sand_of(preset.settings), strata);
  const auto domed = [](double across, double down) {
    return static_cast<uint16_t>(65535 * std::sqrt(std::max(1 - across * across - down * down, 0.0)));
  };
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      preset.floor.at(x, y) = domed((x % 96 - 48) / 14.0, (y % 96 - 48) / 11.0) / 3;
  }
  ThicknessMap height({64, 64});
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) height.at(x, y) = domed((x - 31.5) / 32, (y - 31.5) / 32);
  }
  preset.prizes[0].height = std::make_shared<const ThicknessMap>(height);
  preset.prizes[0].relief = 0.6;
  preset.prizes[0].depth = 0.1;
  return preset;
}

Gesture stroke(Size canvas, glm::dvec2 from, glm::dvec2 to, double speed, int64_t first_tick, int id) {
  const double length = glm::distance(from, to);
  const int ticks = std::max(static_cast<int>(std::ceil(length / speed - 1e-9)), 1);
  Gesture gesture;
  for (int tick = 0; tick <= ticks; ++tick) {
    const glm::dvec2 at = tick == ticks ? to : glm::mix(from, to, tick == 0 ? 0 : tick * speed / length);
    const Phase phase = tick == 0 ? Phase::kDown : tick == ticks ? Phase::kUp : Phase::kMove;
    gesture.push_back(make_touch(static_cast<double>(first_tick + tick) / kTicksPerSecond, id, phase,
                                 at.x / canvas.width, at.y / canvas.height));
  }
  return gesture;
}

void swipe(Player& player, glm::dvec2 from, glm::dvec2 to, double speed) {
  player.queue(stroke(player.size(), from, to, speed, player.tick()));
  player.run_to_rest();
}

int dig_out(Player& player, const Preset& preset, double speed, int most_swipes) {
  const Size canvas = player.size();
  const RevealMask mask = mask_of(preset.prizes, canvas);
  const double radius = sand_of(preset.settings).physics.brush_radius * canvas.shorter();
  const double clear_below = preset.settings.reveal.clear_below * sand::kUnitThickness;
  glm::dvec2 centre(0);
  for (const Prize& prize : preset.prizes)
    centre += glm::dvec2(prize.x * canvas.width, prize.y * canvas.height);
  centre /= static_cast<double>(preset.prizes.size());
  const double half_length = 0.3 * canvas.shorter();

  int swipes = 0;
  if (player.tool() == DigTool::kPick) {
    for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
      const glm::dvec2 tap = centre + corner * radius;
      swipe(player, tap, tap + 1.0, speed);
      ++swipes;
    }
    player.touch(make_tool_change(0, DigTool::kSoftBrush));
  }
  for (; player.reveal().events().size() < 3 && swipes < most_swipes; ++swipes) {
    std::vector<glm::dvec2> covered;
    const Grid<uint16_t> thickness = player.thickness();
    for (int y = 0; y < canvas.height; y += 2) {
      for (int x = 0; x < canvas.width; x += 2) {
        if (mask.at(x, y) != 0 && thickness.at(x, y) - player.bed().terrain().shelter(x, y) >= clear_below)
          covered.push_back(glm::dvec2(x, y) - centre);
      }
    }
    double best = -1;
    glm::dvec2 along{};
    glm::dvec2 middle{};
    for (int heading = 0; heading < 8; ++heading) {
      const glm::dvec2 aside(std::sin(heading * std::numbers::pi / 8),
                             std::cos(heading * std::numbers::pi / 8));
      for (int lane = -8; lane <= 8; ++lane) {
        const double offset = lane * radius / 4;
        double score = 0;
        for (const glm::dvec2& at : covered)
          score += std::max(1 - std::pow((glm::dot(at, aside) - offset) / radius, 2), 0.0);
        if (score <= best) continue;
        best = score;
        along = glm::dvec2(aside.y, -aside.x) * (swipes % 2 == 0 ? half_length : -half_length);
        middle = centre + aside * offset;
      }
    }
    if (player.bed().terrain().excavated()) {
      // No sand vanishes there, so a run-up would only drag the heaps around the prize onto it.
      const glm::dvec2 heading = glm::normalize(along);
      double first = half_length;
      for (const glm::dvec2& at : covered) {
        const glm::dvec2 away = centre + at - middle;
        if (std::abs(away.x * heading.y - away.y * heading.x) < radius / 2)
          first = std::min(first, glm::dot(away, heading));
      }
      middle += heading * (first + half_length);
    }
    swipe(player, middle - along, middle + along, speed);
  }
  return swipes;
}

void feed(sand::Simulation& simulation, const Gesture& gesture, int64_t last_tick) {
  TouchQueue queue;
  for (const Touch& touch : gesture) queue.push(touch, 0);
  for (TouchTracker tracker; simulation.tick() < last_tick;) {
    tracker.begin_tick(simulation.tick());
    queue.deliver(simulation.tick(), tracker);
    simulation.ready(true);
    simulation.step(tracker.sweeps(), tracker.tool(), tracker.skips());
  }
  simulation.collect(true);
}

int64_t mass_of(const Grid<uint16_t>& thickness) {
  return std::accumulate(thickness.values().begin(), thickness.values().end(), int64_t{0});
}

}  // namespace sandsweep::scenes
