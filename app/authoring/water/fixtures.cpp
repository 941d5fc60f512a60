#include "app/authoring/water/fixtures.hpp"
#include "app/authoring/document/prize_edits.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep {
namespace {

double thousandths(double value) { return std::round(value * 1000) / 1000 + 0.0; }

Vec3 share_of(Vec3 tank, double x, double y, double z) {
  return {thousandths(tank.x * x), thousandths(tank.y * y), thousandths(tank.z * z)};
}

template <typename List>
void erase_at(List& list, size_t index) {
  list.erase(list.begin() + static_cast<ptrdiff_t>(index));
}

}  // namespace

Document new_water_document() {
  Document document = Document::blank({1, 1});
  water::Parameters& scene = document.settings.medium.emplace<water::Parameters>();
  // With these two, it fits a cheap phone.
  scene.physics.stepping = water::Stepping::kFast;
  scene.physics.stiffness = 60;
  scene.physics.exact_flow = true;
  scene.look.camera.viewpoint = water::Viewpoint::kOrbit;
  add_fixture(scene.physics, FixtureKind::kEmitter);
  scene.physics.volumes.push_back(
      {.at = share_of(scene.physics.tank, 0.5, 0.1, 0.5), .size = share_of(scene.physics.tank, 1, 0.2, 1)});
  return document;
}

size_t count_of(const Document& document, FixtureKind kind) {
  const water::Physics& physics = water_of(document.settings).physics;
  return std::array{physics.emitters.size(), physics.volumes.size(), physics.obstacles.size(),
                    physics.drains.size(), document.prizes.size()}[static_cast<size_t>(kind)];
}

std::vector<Fixture> fixtures_of(const Document& document) {
  std::vector<Fixture> fixtures;
  for (const FixtureKind kind : {FixtureKind::kEmitter, FixtureKind::kVolume, FixtureKind::kObstacle,
                                 FixtureKind::kDrain, FixtureKind::kPrize}) {
    for (size_t index = 0; index < count_of(document, kind); ++index) {
      if (kind != FixtureKind::kPrize || !document.prize_tags.at(index).hidden)
        fixtures.push_back({kind, index});
    }
  }
  return fixtures;
}

Vec3 position_of(const Document& document, Fixture fixture) {
  const water::Physics& physics = water_of(document.settings).physics;
  if (fixture.kind == FixtureKind::kEmitter) return physics.emitters[fixture.index].at;
  if (fixture.kind == FixtureKind::kVolume) return physics.volumes[fixture.index].at;
  if (fixture.kind == FixtureKind::kObstacle) return physics.obstacles[fixture.index].at;
  if (fixture.kind == FixtureKind::kDrain) return physics.drains[fixture.index].at;
  const Prize& prize = document.prizes[fixture.index];
  return {prize.x * physics.tank.x, 0, prize.y * physics.tank.z};
}

Vec3 extent_of(const Document& document, Fixture fixture) {
  const water::Physics& physics = water_of(document.settings).physics;
  if (fixture.kind == FixtureKind::kEmitter) return Vec3{2, 2, 2} * physics.emitters[fixture.index].radius;
  if (fixture.kind == FixtureKind::kVolume) return physics.volumes[fixture.index].size;
  if (fixture.kind == FixtureKind::kObstacle) {
    const water::Obstacle& obstacle = physics.obstacles[fixture.index];
    return obstacle.shape == water::Shape::kBox ? obstacle.size : Vec3{2, 2, 2} * obstacle.radius;
  }
  if (fixture.kind == FixtureKind::kDrain) return Vec3{2, 0, 2} * physics.drains[fixture.index].radius;
  const Placement frame = place(document.prizes[fixture.index], document.canvas());
  return Vec3{frame.width, 0, frame.height} * (physics.tank.x / document.canvas().width);
}

void move_fixture(Document& document, Fixture fixture, Vec3 position) {
  water::Physics& physics = water_of(document.settings).physics;
  const auto inside = [](double value, double side) { return std::clamp(thousandths(value), 0.0, side); };
  const Vec3 at{inside(position.x, physics.tank.x), inside(position.y, physics.tank.y),
                inside(position.z, physics.tank.z)};
  if (fixture.kind == FixtureKind::kEmitter) physics.emitters[fixture.index].at = at;
  if (fixture.kind == FixtureKind::kVolume) physics.volumes[fixture.index].at = at;
  if (fixture.kind == FixtureKind::kObstacle) physics.obstacles[fixture.index].at = at;
  if (fixture.kind == FixtureKind::kDrain) physics.drains[fixture.index].at = {at.x, 0, at.z};
  if (fixture.kind != FixtureKind::kPrize) return;
  document.prizes[fixture.index].x = thousandths(at.x / physics.tank.x);
  document.prizes[fixture.index].y = thousandths(at.z / physics.tank.z);
}

Fixture add_fixture(water::Physics& physics, FixtureKind kind) {
  const Vec3 tank = physics.tank;
  // Each stands beside the last, so that a new one is not hidden inside an old one.
  const auto across = [](size_t others) { return 0.2 + std::fmod(0.37 * static_cast<double>(others), 0.6); };
  const double radius = thousandths(std::min({tank.x, tank.y, tank.z}) / 6);
  if (kind == FixtureKind::kEmitter) {
    physics.emitters.push_back({.at = share_of(tank, across(physics.emitters.size()), 0.8, 0.5),
                                .radius = std::min(thousandths(physics.spacing * 1.5), radius),
                                .stop = std::min(2.0, physics.duration)});
    return {kind, physics.emitters.size() - 1};
  }
  if (kind == FixtureKind::kVolume) {
    physics.volumes.push_back({.at = share_of(tank, across(physics.volumes.size()), 0.6, 0.5),
                               .size = share_of(tank, 0.3, 0.3, 0.4)});
    return {kind, physics.volumes.size() - 1};
  }
  if (kind == FixtureKind::kDrain) {
    physics.drains.push_back({.at = share_of(tank, 1 - across(physics.drains.size()), 0, 0.8),
                              .radius = std::max(thousandths(std::min(tank.x, tank.z) / 12), 0.005)});
    return {kind, physics.drains.size() - 1};
  }
  physics.obstacles.push_back(
      {.at = share_of(tank, across(physics.obstacles.size() + 1), radius / tank.y, 0.5),
       .radius = radius,
       .size = Vec3{2, 2, 2} * radius});
  return {kind, physics.obstacles.size() - 1};
}

void remove_fixture(Document& document, Fixture fixture) {
  water::Physics& physics = water_of(document.settings).physics;
  if (fixture.kind == FixtureKind::kEmitter) erase_at(physics.emitters, fixture.index);
  if (fixture.kind == FixtureKind::kVolume) erase_at(physics.volumes, fixture.index);
  if (fixture.kind == FixtureKind::kObstacle) erase_at(physics.obstacles, fixture.index);
  if (fixture.kind == FixtureKind::kDrain) erase_at(physics.drains, fixture.index);
  if (fixture.kind == FixtureKind::kPrize) remove_prize(document, fixture.index);
}

}  // namespace sandsweep
