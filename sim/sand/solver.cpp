#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

void Solver::read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) {
  ChangingPlanes planes;
  read(rect, planes);
  for (int y = 0; y < rect.height(); ++y, thickness += pitch) {
    for (int x = 0; x < rect.width(); ++x)
      thickness[x] =
          static_cast<uint16_t>(planes.at(x, y).height() - terrain().floor(rect.left + x, rect.top + y));
  }
}

}  // namespace sandsweep::sand
