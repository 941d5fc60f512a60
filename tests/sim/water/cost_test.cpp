// What is said of a scene before it runs.
#include "tests/sim/water/tanks.hpp"

namespace sandsweep::water {
namespace {

using namespace tanks;
using Catch::Matchers::StartsWith;

TEST_CASE("a scene that cannot run is refused by its key") {
  const auto refused = [](const Physics& physics) {
    CHECK_THROWS_AS(Simulation(physics), std::invalid_argument);
    return in_english(refusal(physics).value_or(Message()));
  };
  Physics physics = filled({1, 1, 1}, 0.5);
  CHECK(refused(physics) == "water.max_particles: the volumes hold 62500 particles, and the limit is 20000");
  physics = filled({4, 4, 4}, 4);
  physics.spacing = 0.004;
  CHECK(refused(physics) == "water.spacing: the volumes hold 1000000000 particles, and the limit is 200000");
  physics = filled({0.2, 0.2, 0.2}, 0.2);
  physics.spacing = 0.004;
  physics.max_particles = kMaxParticles;
  physics.viscosity = 200;
  CHECK_THAT(refused(physics), StartsWith("water.spacing: 125000 particles in") && says("s a frame"));
  CHECK_THAT(refused({.spacing = 0.1, .tank = {0.05, 1, 1}}), StartsWith("water.spacing: the tank must be"));
  CHECK_THAT(refused({.obstacles = std::vector<Obstacle>(9)}),
             StartsWith("obstacles: there may be at most 8"));
}

TEST_CASE("a designer is cautioned about what will not play as it looks") {
  CHECK_THAT(all_cautions({}), StartsWith("volumes: there is no water"));
  CHECK_THAT(all_cautions(filled({1, 0.3, 0.6}, 0.2)), StartsWith("water.spacing: a frame takes about"));
  CHECK_THAT(all_cautions({.volumes = {{.at = {2, 0.1, 0.1}}}}), StartsWith("volumes.0: it is outside"));
  CHECK_THAT(all_cautions({.volumes = {{.at = {0.3, 0.1, 0.15}}}}),
             StartsWith("volumes.0: it is partly outside"));
  CHECK_THAT(all_cautions({.volumes = {{.size = {0.1, 0.005, 0.1}}}}),
             StartsWith("volumes.0: it is thinner"));
  CHECK_THAT(all_cautions({.emitters = {{.start = 2, .stop = 1}}}),
             StartsWith("emitters.0: it does not stop later"));
  CHECK_THAT(all_cautions({.emitters = {{.start = 9, .stop = 10}}}),
             StartsWith("emitters.0: it starts after"));
  CHECK_THAT(all_cautions({.emitters = {{.at = {0.1, 0.2, 0}}}}),
             StartsWith("emitters.0: it is partly inside"));
  CHECK_THAT(all_cautions({.volumes = {{}}, .obstacles = {{.at = {3, 0, 0}}}}),
             StartsWith("obstacles.0: it is outside"));
  Physics soft = filled({0.2, 0.4, 0.2}, 0.3);
  soft.stiffness = 10;
  CHECK_THAT(all_cautions(soft), StartsWith("water.stiffness: water this deep shrinks"));
  soft.tank.y = 4;
  CHECK_THAT(all_cautions(soft), StartsWith("water.stiffness: it is too low"));
}

}  // namespace
}  // namespace sandsweep::water
