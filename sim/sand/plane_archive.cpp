#include "sim/sand/plane_archive.hpp"

namespace sandsweep::sand {
namespace {

enum class Run : uint8_t { kUntouched, kBare, kResting, kDisturbed };

Run run_of(const PlaneValues& values, uint16_t start) {
  if (!values.still()) return Run::kDisturbed;
  if (values[Plane::kResting] == start) return Run::kUntouched;
  return values[Plane::kResting] == 0 ? Run::kBare : Run::kResting;
}

inline void transfer_texel(Archive& archive, Run run, uint16_t start, PlaneValues& values) {
  if (run == Run::kUntouched) values[Plane::kResting] = start;
  if (run == Run::kResting) archive.number(values[Plane::kResting], 0, kMaxThickness);
  if (run != Run::kDisturbed) return;
  int room = kMaxThickness;
  for_each_changing_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    const bool absent = kPlane.describes != kPlane.id && values[kPlane.describes] == 0;
    const int most = kPlane.is_sand ? room : kPlane.most;
    archive.number(values[kPlane.id], absent ? 0 : kPlane.least, absent ? 0 : most);
    if (kPlane.is_sand) room -= values[kPlane.id];
  });
}

// Walks a canvas row by row.
struct Cursor {
  int width;
  int x = 0;
  int y = 0;

  void advance() {
    if (++x < width) return;
    x = 0;
    ++y;
  }
};

}  // namespace

void transfer_planes(Archive& archive, ChangingPlanes& planes, const Grid<uint16_t>& start) {
  const auto run_at = [&](const Cursor& at) { return run_of(planes.at(at.x, at.y), start.at(at.x, at.y)); };
  Cursor at{start.width()};
  for (size_t left = start.size().area(); left > 0;) {
    Run run = run_at(at);
    size_t length = 0;
    for (Cursor end = at; !archive.reading() && length < left && run_at(end) == run; end.advance()) ++length;
    archive.number(run, 0, static_cast<int>(Run::kDisturbed));
    archive.number(length, 1, static_cast<int64_t>(left));
    for (left -= length; length > 0; --length, at.advance()) {
      PlaneValues values;
      if (archive.reading()) {
        transfer_texel(archive, run, start.at(at.x, at.y), values);
        planes.set(at.x, at.y, values);
      } else if (run >= Run::kResting) {
        values = planes.at(at.x, at.y);
        transfer_texel(archive, run, start.at(at.x, at.y), values);
      }
    }
  }
}

}  // namespace sandsweep::sand
