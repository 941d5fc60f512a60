#include "sim/sand/terrain/departures.hpp"

namespace sandsweep::sand {
namespace {

constexpr int kDugOut = 1;  // To the floor. Other depths are one more than they say.

template <typename Change>
void change_each(ChangingPlanes& planes, const Change& change) {
  for (int y = 0; y < planes.size().height; ++y) {
    for (int x = 0; x < planes.size().width; ++x) {
      PlaneValues values = planes.at(x, y);
      change(values, x, y);
      planes.set(x, y, values);
    }
  }
}

}  // namespace

void to_departures(ChangingPlanes& planes, const Terrain& terrain) {
  change_each(planes, [&](PlaneValues& values, int x, int y) {
    const int packed = values[Plane::kPacked];
    const int dug = terrain.surface().at(x, y) - packed;
    values[Plane::kResting] -= packed;
    values[Plane::kMarks] ^= marks_of(terrain.stratum_under(packed, x, y), 0);
    values[Plane::kPacked] = dug == 0 ? 0 : packed == terrain.floor(x, y) ? kDugOut : dug + 1;
  });
}

void from_departures(ChangingPlanes& planes, const Terrain& terrain, const Archive& archive) {
  change_each(planes, [&](PlaneValues& values, int x, int y) {
    const int said = values[Plane::kPacked];
    const int packed =
        said == kDugOut ? terrain.floor(x, y) : terrain.surface().at(x, y) - std::max(said - 1, 0);
    values[Plane::kPacked] = packed;
    values[Plane::kResting] += packed;
    values[Plane::kMarks] ^= marks_of(terrain.stratum_under(packed, x, y), 0);
    archive.require(packed >= terrain.floor(x, y) && values.height() <= kMaxThickness,
                    "a number is out of range");
  });
}

}  // namespace sandsweep::sand
