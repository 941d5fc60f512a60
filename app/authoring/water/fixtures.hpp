#pragma once

#include <optional>

#include "app/authoring/document/document.hpp"
#include "presets/format/water/format.hpp"

// The things that stand in a water document's tank.
namespace sandsweep {

enum class FixtureKind : uint8_t { kEmitter, kVolume, kObstacle, kDrain, kPrize };

struct Fixture {
  FixtureKind kind = FixtureKind::kEmitter;
  size_t index = 0;
  bool operator==(const Fixture&) const = default;
};

// A tank with a little water in it, and a nozzle.
Document new_water_document();

std::vector<Fixture> fixtures_of(const Document& document);
size_t count_of(const Document& document, FixtureKind kind);
Vec3 position_of(const Document& document, Fixture fixture);
// The size of a box round it.
Vec3 extent_of(const Document& document, Fixture fixture);
// To the nearest millimetre, with its centre inside the tank. A prize or a drain stays on the floor.
void move_fixture(Document& document, Fixture fixture, Vec3 position);

// Sized and placed to suit the tank. Not for prizes.
Fixture add_fixture(water::Physics& physics, FixtureKind kind);
void remove_fixture(Document& document, Fixture fixture);

}  // namespace sandsweep
