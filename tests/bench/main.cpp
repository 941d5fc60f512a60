#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <vector>

#include "presets/format/text.hpp"
#include "tests/bench/bench.hpp"

namespace sandsweep::bench {
namespace {

std::string verdict(double target, double shortfall) {
  return "target " + number_text(target) +
         (shortfall <= 1 ? ": met" : ": missed by " + number_text(std::ceil(shortfall * 100) / 100) + "x");
}

}  // namespace

std::string at_most(double value, double target) { return verdict(target, value / target); }
std::string at_least(double value, double target) { return verdict(target, target / value); }

double time_ms(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median_ms(int repeats, const std::function<void()>& prepare, const std::function<void()>& work) {
  std::vector<double> times;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    prepare();
    times.push_back(time_ms(work));
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

void print_row(const std::string& name, double value, const std::string& unit, const std::string& note) {
  std::printf("  %-44s %9.3f %-12s %s\n", name.c_str(), value, unit.c_str(), note.c_str());
  std::fflush(stdout);
}

}  // namespace sandsweep::bench

int main(int argc, char** argv) {
  using namespace sandsweep::bench;
  struct Benchmark {
    std::string name;
    bool (*run)();
  };
  try {
    bool right = true;
    bool ran = false;
    // The first two read the peak memory of children that they fork, which inherit whatever ran before.
    for (const Benchmark& benchmark : {Benchmark{"files", files},
                                       {"pictures", large_pictures},
                                       {"solvers", solvers},
                                       {"seek", seeking},
                                       {"create", creation},
                                       {"agreement", agreement},
                                       {"paint", painting},
                                       {"water", water_steps},
                                       {"silt", silt_steps},
                                       {"surfaces", water_surfaces},
                                       {"tune", tuning},
                                       {"pool", pool_solving},
                                       {"editor", editor_window}}) {
      if (argc > 1 && benchmark.name != argv[1]) continue;
      std::printf("%s\n", benchmark.name.c_str());
      right = benchmark.run() && right;
      ran = true;
    }
    if (!ran) std::fprintf(stderr, "there is no benchmark named %s\n", argv[1]);
    return right && ran ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
