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

inline PlaneValues transferred(Archive& archive, Run run, uint16_t start, PlaneValues values) {
  if (run == Run::kUntouched) values[Plane::kResting] = start;
  if (run == Run::kResting) archive.number(values[Plane::kResting], 0, kMaxThickness);
  if (run != Run::kDisturbed) return values;
  int room = kMaxThickness;
  for_each_changing_plane([&](auto index) {
    constexpr ChangingPlane kPlane = kChangingPlanes[index];
    const bool absent = kPlane.describes != kPlane.id && values[kPlane.describes] == 0;
    const int most = kPlane.is_sand ? room : kPlane.most;
    archive.number(values[kPlane.id], absent ? 0 : kPlane.least, absent ? 0 : most);
    if (kPlane.is_sand) room -= values[kPlane.id];
  });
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
      for (; at < end; ++at) planes.set(at, transferred(archive, run, first[at], {}));
    } else if (run >= Run::kResting) {
      for (; at < end; ++at) transferred(archive, run, first[at], planes.at(at));
    }
    at = end;
  }
}

}  // namespace sandsweep::sand
