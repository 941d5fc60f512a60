#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

void Solver::read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) {
  Grid<Cell> cells({rect.width(), rect.height()});
  read(rect, cells.values());
  for (int y = 0; y < cells.height(); ++y, thickness += pitch) {
    for (int x = 0; x < cells.width(); ++x) thickness[x] = static_cast<uint16_t>(cells.at(x, y).thickness());
  }
}

}  // namespace sandsweep::sand
