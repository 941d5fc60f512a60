#include "sim/sand/cell_archive.hpp"

namespace sandsweep::sand {
namespace {

enum class Run : uint8_t { kUntouched, kBare, kResting, kDisturbed };

Run run_of(const Cell& cell, uint16_t start) {
  if (cell != Cell{.resting = cell.resting}) return Run::kDisturbed;
  if (cell.resting == start) return Run::kUntouched;
  return cell.resting == 0 ? Run::kBare : Run::kResting;
}

void transfer_cell(Archive& archive, Run run, uint16_t start, Cell& cell) {
  if (run == Run::kUntouched) cell.resting = start;
  if (run >= Run::kResting) archive.number(cell.resting, 0, kMaxThickness);
  if (run != Run::kDisturbed) return;
  archive.number(cell.moving, 0, kMaxThickness - cell.resting);
  const int fastest = cell.moving == 0 ? 0 : kFastestVelocity;
  int vx = cell.vx();
  int vy = cell.vy();
  int loose = cell.loose();
  archive.number(vx, -fastest, fastest);
  archive.number(vy, -fastest, fastest);
  archive.number(loose, 0, kHeld);
  cell = Cell::pack(cell.resting, cell.moving, vx, vy, loose);
}

}  // namespace

void transfer_cells(Archive& archive, Grid<Cell>& cells, const Grid<uint16_t>& start) {
  const std::span<Cell> all = cells.values();
  const std::span<const uint16_t> first = start.values();
  for (size_t at = 0; at < all.size();) {
    Run run = run_of(all[at], first[at]);
    size_t length = 1;
    while (!archive.reading() && at + length < all.size() &&
           run_of(all[at + length], first[at + length]) == run)
      ++length;
    archive.number(run, 0, static_cast<int>(Run::kDisturbed));
    archive.number(length, 1, static_cast<int64_t>(all.size() - at));
    for (; length > 0; --length, ++at) transfer_cell(archive, run, first[at], all[at]);
  }
}

}  // namespace sandsweep::sand
