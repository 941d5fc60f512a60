#include <random>

#include "sim/sand/cpu/cpu_solver.hpp"
#include "sim/sand/plane_archive.hpp"
#include "sim/sand/snapshot.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep::sand {
namespace {

// Valid in every plane, and often at an end of its range.
PlaneValues random_values(std::mt19937& random, bool excavated) {
  PlaneValues values;
  int room = kMaxThickness;
  for (const ChangingPlane& plane : planes_of(excavated)) {
    if (plane.describes != plane.id && values[plane.describes] == 0) continue;
    const int most = plane.is_sand ? room : plane.most;
    const int between =
        plane.least + static_cast<int>(random() % static_cast<unsigned>(most - plane.least + 1));
    values[plane.id] = std::array{0, plane.least, most, between}[random() % 4];
    if (plane.is_sand) room -= values[plane.id];
  }
  return values;
}

TEST_CASE("every changing plane survives packing and keyframes and saving and a solver") {
  const Size canvas{45, 21};
  std::mt19937 random(3);
  const bool excavated = GENERATE(false, true);
  ChangingPlanes planes(canvas, excavated);
  Grid<PlaneValues> given(canvas);
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x)
      planes.set(x, y, given.at(x, y) = random_values(random, excavated));
  }
  Grid<PlaneValues> unpacked(canvas);
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x) unpacked.at(x, y) = planes.at(x, y);
  }
  CHECK((unpacked == given));

  CpuSolver solver(canvas);
  const ThicknessMap pile(canvas);
  solver.write_fixed(
      Rect::of(canvas),
      {PackedMask(canvas), std::make_shared<Terrain>(Site{pile}, Physics{.model = excavated ? 2 : 1})});
  Snapshot::of(planes).write_to(solver, canvas, {}, {});
  ChangingPlanes kept(canvas, excavated);
  Snapshot().updated(solver, canvas, {}).copy_to(kept);
  CHECK((kept == planes));

  const Grid<uint16_t> start(canvas, kMaxThickness);
  Archive writer;
  transfer_planes(writer, planes, start);
  Archive reader(writer.written());
  ChangingPlanes loaded(canvas, excavated);
  transfer_planes(reader, loaded, start);
  CHECK((loaded == planes));
}

TEST_CASE("every changing plane is hashed") {
  const auto hash_of = [](const PlaneValues& values) {
    ChangingPlanes planes({1, 1}, true);
    planes.set(0, 0, values);
    StateHash hash;
    planes.add_to(hash);
    return hash.value();
  };
  PlaneValues ones;
  for (const ChangingPlane& plane : kChangingPlanes) ones[plane.id] = 1;
  for (const ChangingPlane& plane : kChangingPlanes) {
    CAPTURE(std::string(plane.name));
    PlaneValues changed = ones;
    changed[plane.id] = plane.most;
    CHECK(hash_of(changed) != hash_of(ones));
  }
}

}  // namespace
}  // namespace sandsweep::sand
