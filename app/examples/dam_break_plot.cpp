#include "app/examples/dam_break_plot.hpp"

#include <iomanip>
#include <sstream>

#include "app/examples/surge_front.hpp"
#include "app/examples/water_presets.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep::examples {
namespace {

constexpr double kLastTime = 3;
constexpr double kNearest = 0.75;
constexpr double kFarthest = 3.75;

double across(double time) { return 64 + time / kLastTime * 552; }
double down(double distance) { return 350 - (distance - kNearest) / (kFarthest - kNearest) * 330; }

class Plot {
 public:
  Plot() {
    svg_.imbue(std::locale::classic());
    svg_ << std::fixed << std::setprecision(1)
         << R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" viewBox="0 0 640 400" )"
         << R"(font-family="sans-serif" font-size="13"><rect width="640" height="400" fill="#fff"/>)" << '\n';
  }

  void line(std::span<const Front> points, const char* colour, double width) {
    svg_ << R"(<polyline fill="none" stroke=")" << colour << R"(" stroke-width=")" << width
         << R"(" points=")";
    for (const Front& point : points) svg_ << across(point.time) << ',' << down(point.distance) << ' ';
    svg_ << "\"/>\n";
  }

  void mark(Front at, const char* colour, bool round) {
    svg_ << R"(<rect width="9" height="9" x=")" << across(at.time) - 4.5 << R"(" y=")"
         << down(at.distance) - 4.5 << R"(" rx=")" << (round ? 4.5 : 0) << R"(" fill=")" << colour
         << "\"/>\n";
  }

  template <typename... Words>
  void text(double x, double y, const char* anchor, const Words&... words) {
    svg_ << R"(<text x=")" << x << R"(" y=")" << y + 4 << R"(" text-anchor=")" << anchor << "\">";
    (svg_ << ... << words) << "</text>\n";
  }

  [[nodiscard]] std::string finished() const { return svg_.str() + "</svg>\n"; }

 private:
  std::ostringstream svg_;
};

void draw_axes(Plot& plot) {
  for (int half = 0; half <= 6; ++half) {
    const double time = half / 2.0;
    plot.line({{{time, kNearest}, {time, kFarthest}}}, "#e4e4e4", 1);
    plot.text(across(time), down(kNearest) + 14, "middle", time);
  }
  for (int half = 2; half <= 7; ++half) {
    const double distance = half / 2.0;
    plot.line({{{0, distance}, {kLastTime, distance}}}, "#e4e4e4", 1);
    plot.text(across(0) - 8, down(distance), "end", distance);
  }
  plot.text(across(kLastTime / 2), 386, "middle", "T = t·√(2g/a)");
  plot.text(10, down(2.25), "start", "x/a");
}

}  // namespace

std::string dam_break_plot() {
  const std::vector<Front> simulated = simulate_front(water_of(dam_break().settings).physics);
  Plot plot;
  draw_axes(plot);
  plot.line(simulated, "#1668b8", 2.5);
  plot.line({{{0.06, 3.62}, {0.18, 3.62}}}, "#1668b8", 2.5);
  plot.text(across(0.22), down(3.62), "start", "Sandsweep, dam-break.json");

  const auto experiment = [&](const char* name, std::span<const Front> points, const char* colour, bool round,
                              double key) {
    for (const Front& point : points) plot.mark(point, colour, round);
    const FrontError error = error_of(simulated, points);
    plot.mark({0.12, key}, colour, round);
    plot.text(across(0.22), down(key), "start", name, ": ", 100 * error.mean, "% off on average, ",
              100 * error.worst, "% at worst");
  };
  experiment("Koshizuka and Oka 1996", kKoshizukaOka, "#222", true, 3.4);
  experiment("Martin and Moyce 1952", kMartinMoyce, "#d4700c", false, 3.18);
  return plot.finished();
}

}  // namespace sandsweep::examples
