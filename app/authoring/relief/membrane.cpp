#include "app/authoring/relief/membrane.hpp"

#include <numeric>
#include <utility>
#include <vector>

// Conjugate gradients, with a multigrid cycle as the preconditioner.
namespace sandsweep {
namespace {

struct Pull {
  double stiffness = 0;
  double from_neighbours = 0;
};

Pull pull_at(const Grid<Springs>& springs, const Grid<double>& heights, int x, int y) {
  const Springs& own = springs.at(x, y);
  Pull pull{own.anchor};
  const auto add = [&](double spring, double height) {
    pull.stiffness += spring;
    pull.from_neighbours += spring * height;
  };
  if (x > 0) add(springs.at(x - 1, y).east, heights.at(x - 1, y));
  if (y > 0) add(springs.at(x, y - 1).south, heights.at(x, y - 1));
  if (x + 1 < springs.width()) add(own.east, heights.at(x + 1, y));
  if (y + 1 < springs.height()) add(own.south, heights.at(x, y + 1));
  return pull;
}

Grid<double> load_held(const Grid<Springs>& springs, const Grid<double>& heights) {
  Grid<double> held(springs.size());
  for (int y = 0; y < springs.height(); ++y) {
    for (int x = 0; x < springs.width(); ++x) {
      const Pull pull = pull_at(springs, heights, x, y);
      held.at(x, y) = pull.stiffness * heights.at(x, y) - pull.from_neighbours;
    }
  }
  return held;
}

// Balances every other texel, as on a chessboard.
void relax_squares(const Grid<Springs>& springs, const Grid<double>& load, int colour,
                   Grid<double>& heights) {
  for (int y = 0; y < springs.height(); ++y) {
    for (int x = (y + colour) % 2; x < springs.width(); x += 2) {
      const Pull pull = pull_at(springs, heights, x, y);
      if (pull.stiffness > 0) heights.at(x, y) = (load.at(x, y) + pull.from_neighbours) / pull.stiffness;
    }
  }
}

// Each block of four moves as one. That is twice as stiff as a smooth surface, which the halving makes up
// for.
Grid<Springs> coarser_springs(const Grid<Springs>& fine) {
  Grid<Springs> coarse({(fine.width() + 1) / 2, (fine.height() + 1) / 2});
  for (int y = 0; y < fine.height(); ++y) {
    for (int x = 0; x < fine.width(); ++x) {
      Springs& block = coarse.at(x / 2, y / 2);
      block.anchor += fine.at(x, y).anchor / 2;
      if (x % 2 == 1) block.east += fine.at(x, y).east / 2;
      if (y % 2 == 1) block.south += fine.at(x, y).south / 2;
    }
  }
  return coarse;
}

Grid<double> roughly_settled(std::span<const Grid<Springs>> levels, const Grid<double>& load) {
  const Grid<Springs>& springs = levels.front();
  Grid<double> heights(springs.size());
  for (const int colour : {0, 1}) relax_squares(springs, load, colour, heights);
  if (levels.size() == 1) return heights;

  const Grid<double> held = load_held(springs, heights);
  Grid<double> rest(levels[1].size());
  for (int y = 0; y < springs.height(); ++y) {
    for (int x = 0; x < springs.width(); ++x) rest.at(x / 2, y / 2) += load.at(x, y) - held.at(x, y);
  }
  const Grid<double> rise = roughly_settled(levels.subspan(1), rest);
  for (int y = 0; y < springs.height(); ++y) {
    for (int x = 0; x < springs.width(); ++x) heights.at(x, y) += rise.at(x / 2, y / 2);
  }
  for (const int colour : {1, 0}) relax_squares(springs, load, colour, heights);
  return heights;
}

double dot_product(const Grid<double>& a, const Grid<double>& b) {
  return std::transform_reduce(a.values().begin(), a.values().end(), b.values().begin(), 0.0);
}

void add_multiple(Grid<double>& onto, double factor, const Grid<double>& added) {
  for (size_t i = 0; i < onto.values().size(); ++i) onto.values()[i] += factor * added.values()[i];
}

}  // namespace

Grid<double> settled_membrane(Grid<Springs> springs, Grid<double> load) {
  constexpr int kMostSteps = 60;
  constexpr double kSettled = 1e-10;
  std::vector<Grid<Springs>> levels;
  levels.push_back(std::move(springs));
  while (levels.back().size().area() > 1) levels.push_back(coarser_springs(levels.back()));

  Grid<double> heights(load.size());
  Grid<double> direction = roughly_settled(levels, load);
  const double at_first = dot_product(load, direction);
  double energy = at_first;
  for (int step = 0; step < kMostSteps && energy > kSettled * at_first; ++step) {
    const Grid<double> held = load_held(levels.front(), direction);
    const double length = energy / dot_product(direction, held);
    add_multiple(heights, length, direction);
    add_multiple(load, -length, held);
    Grid<double> next = roughly_settled(levels, load);
    const double before = std::exchange(energy, dot_product(load, next));
    add_multiple(next, energy / before, direction);
    direction = std::move(next);
  }
  // The coarse levels move these along with their neighbours.
  for (int y = 0; y < heights.height(); ++y) {
    for (int x = 0; x < heights.width(); ++x) {
      if (pull_at(levels.front(), heights, x, y).stiffness == 0) heights.at(x, y) = 0;
    }
  }
  return heights;
}

}  // namespace sandsweep
