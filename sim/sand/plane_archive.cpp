#include "sim/sand/plane_archive.hpp"

namespace sandsweep::sand {
namespace {

enum class Run : uint8_t { kUntouched, kBare, kResting, kDisturbed };

inline Run run_of(const ChangingPlanes& planes, size_t at, uint16_t start) {
  if (!planes.still_at(at)) return Run::kDisturbed;
  const int resting = planes.at(at)[Plane::kResting];
  if (resting == start) return Run::kUntouched;
  return resting == 0 ? Run::kBare : Run::kResting;
}

PlaneValues transferred(Archive& archive, Run run, uint16_t start, PlaneValues values, bool with_packed) {
  if (run == Run::kUntouched) values[Plane::kResting] = start;
  if (run == Run::kResting) archive.number(values[Plane::kResting], 0, kMaxThickness);
  if (run != Run::kDisturbed) return values;
  int room = kMaxThickness;
  for (const ChangingPlane& plane : planes_of(with_packed)) {
    const bool absent = plane.describes != plane.id && values[plane.describes] == 0;
    const int most = plane.is_sand ? room : plane.most;
    archive.number(values[plane.id], absent ? 0 : plane.least, absent ? 0 : most);
    if (plane.is_sand) room -= values[plane.id];
  }
  return values;
}

}  // namespace

void transfer_planes(Archive& archive, ChangingPlanes& planes, const Grid<uint16_t>& start) {
  const std::span<const uint16_t> first = start.values();
  for (size_t at = 0; at < first.size();) {
    Run run = run_of(planes, at, first[at]);
    size_t end = at + 1;
    while (!archive.reading() && end < first.size() && run_of(planes, end, first[end]) == run) ++end;
    size_t length = end - at;
    archive.number(run, 0, static_cast<int>(Run::kDisturbed));
    archive.number(length, 1, static_cast<int64_t>(first.size() - at));
    end = at + length;
    if (archive.reading()) {
      for (; at < end; ++at) planes.set(at, transferred(archive, run, first[at], {}, planes.has_packed()));
    } else if (run >= Run::kResting) {
      for (; at < end; ++at) transferred(archive, run, first[at], planes.at(at), planes.has_packed());
    }
    at = end;
  }
}

}  // namespace sandsweep::sand
