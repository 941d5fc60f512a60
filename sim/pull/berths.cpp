#include "sim/pull/berths.hpp"

#include "sim/pull/dice.hpp"

namespace sandsweep {
namespace {

int longest_row(int count, int rows) { return (count + rows - 1) / rows; }

// Each is as large as the room between their centres.
std::vector<Berth> in_rows(int count, double spread, Size canvas) {
  const double width = spread * canvas.width;
  const double height = spread * canvas.height;
  const auto room = [&](int rows) { return std::min(width / longest_row(count, rows), height / rows); };
  int rows = 1;
  for (int tried = 2; tried <= count; ++tried) {
    if (room(tried) > room(rows)) rows = tried;
  }
  std::vector<Berth> berths;
  for (int row = 0; row < rows; ++row) {
    // Rounding to the nearest puts the longer rows in the middle.
    const auto before = [&](int line) { return (2 * count * line + rows) / (2 * rows); };
    const int length = before(row + 1) - before(row);
    for (int place = 0; place < length; ++place) {
      berths.push_back({{canvas.width / 2.0 + (place - (length - 1) / 2.0) * width / longest_row(count, rows),
                         canvas.height / 2.0 + (row - (rows - 1) / 2.0) * height / rows},
                        room(rows)});
    }
  }
  return berths;
}

}  // namespace

std::vector<Berth> berths_for(const Slot& slot, const Variation& vary, size_t count, Size canvas,
                              uint32_t seed) {
  const double size = slot.size * canvas.shorter();
  Dice dice(seed, Dice::Use::kPlaces);
  std::vector<Berth> berths =
      count > 1 ? in_rows(static_cast<int>(count), slot.spread, canvas)
                : std::vector<Berth>(1, {{slot.x * canvas.width, slot.y * canvas.height}, size});
  for (size_t index = 0; index < berths.size(); ++index) {
    Berth& berth = berths[index];
    double shift = vary.shift * canvas.shorter();
    if (count > 1) {
      const double room = berth.size;
      berth.size = std::min(size, 0.76 * room);
      shift = std::min(shift, room / 2 - berth.reach());
    }
    const ImagePoint way = dice.in_disc();
    berth.centre = {berth.centre.x + shift * way.x, berth.centre.y + shift * way.y};
    berth.angle = slot.angle + vary.turn * dice.either_way();
    std::swap(berth, berths[dice.bits() % (index + 1)]);
  }
  return berths;
}

}  // namespace sandsweep
