#include "app/tuning/feel/model_player.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "sim/core/integer_math.hpp"

namespace sandsweep::feel {

namespace {

constexpr ModelPlayer::Habits kHabits[] = {
    {.ideas = 32, .length = 0.50, .seconds = 0.55, .pause = 0.30, .miss = 0.006, .stray = 0.5, .lift = 1},
    {.ideas = 6, .length = 0.53, .seconds = 0.32, .pause = 0.12, .miss = 0.012, .stray = 0.3, .lift = 0.85},
    {.ideas = 1, .length = 0.50, .seconds = 0.17, .pause = 0.03, .miss = 0.035, .stray = 0.25, .lift = 0.7},
};

// Rounding each sample to the touch grid must not take a swipe over the limit.
constexpr double kLongestPlanned = kLongestSwipe - 0.002;
constexpr double kLeftHanded = 0.2;
constexpr double kAirSpeed = 4;  // Of a typical thumb between swipes, in shorter sides a second.
constexpr double kToolSeconds = 0.5;
constexpr double kTapSeconds = 0.08;

double unit_of(uint32_t bits) { return bits / 4294967296.0; }

// From 0 to 1. Irrational steps spread any run of players evenly, so that no seed draws only the quick ones.
double trait(const PlayerId& id, uint32_t which, double step) {
  const double place = unit_of(mix32(mix32(id.seed) + which)) + id.number * step;
  return place - std::floor(place);
}

ModelPlayer::Habits habits_of(const PlayerId& id) {
  constexpr Thumb kUsual;
  ModelPlayer::Habits habits = kHabits[static_cast<size_t>(id.style)];
  const double longer = id.thumb.stroke / kUsual.stroke;
  const double faster = id.thumb.speed / kUsual.speed;
  habits.haste = kHabits[static_cast<size_t>(Style::kTypical)].seconds / habits.seconds * faster;
  habits.length *= longer;
  habits.seconds *= longer / faster;
  habits.pause = std::max(habits.pause + (id.thumb.pause - kUsual.pause), 0.0);
  habits.miss = std::max(habits.miss + (id.thumb.miss - kUsual.miss), 0.0);
  return habits;
}

int ticks_in(double seconds) { return static_cast<int>(std::lround(seconds * kTicksPerSecond)); }

}  // namespace

DigTool choose_tool(std::span<const Patch> sand, DigTool in_hand) {
  std::array<double, kToolCount> worth{};
  for (const Patch& patch : sand) worth[static_cast<size_t>(patch.tool)] += patch.tool == in_hand ? 2 : 1;
  return static_cast<DigTool>(std::ranges::max_element(worth) - worth.begin());
}

ModelPlayer::ModelPlayer(const PlayerId& id, Size canvas)
    : habits_(habits_of(id)),
      chance_(
          mix32(mix32(mix32(id.seed) + static_cast<uint32_t>(id.style)) + static_cast<uint32_t>(id.number))),
      corner_(Vec(canvas.width, canvas.height) / static_cast<double>(canvas.shorter())),
      reach_(0.94 + 0.12 * trait(id, 1, std::numbers::sqrt2)),
      slowness_(0.88 + 0.24 * trait(id, 2, std::numbers::phi)),
      shakiness_(0.6 + 0.8 * trait(id, 3, std::numbers::sqrt3)) {
  const bool left = trait(id, 4, std::numbers::e) < kLeftHanded;
  thumb_joint_ = {left ? -0.15 : corner_.real() + 0.15, corner_.imag() + 0.35};
}

double ModelPlayer::uniform() { return unit_of(mix32(chance_ += 0x9E3779B9U)); }

// The standard library's distributions differ between platforms.
double ModelPlayer::normal() {
  double sum = -1.5;
  for (int i = 0; i < 3; ++i) sum += uniform();
  return 2 * sum;
}

Swipe ModelPlayer::imagine(Vec through) {
  const Vec to_joint = thumb_joint_ - through;
  Swipe swipe{.lift = habits_.lift};
  swipe.heading = std::polar(1.0, std::arg(to_joint) + std::numbers::pi / 2 + habits_.stray * normal());
  // A thumb goes back and forth rather than returning through the air.
  if (last_ ? (swipe.heading / last_->heading).real() > 0 : uniform() < 0.5) swipe.heading = -swipe.heading;
  // It pivots about its joint, and goes straight only toward it or away.
  swipe.bend = (swipe.heading / to_joint).imag() * -1.25;
  swipe.length = std::min(habits_.length * reach_ * (1 + 0.05 * normal()), kLongestPlanned);
  swipe.middle = through + swipe.heading * (swipe.length * 0.4 * (uniform() - 0.5));
  keep_on_canvas(swipe);
  return swipe;
}

// A touch must start on the canvas. It may run off it.
void ModelPlayer::keep_on_canvas(Swipe& swipe) const {
  const Vec start = swipe.start();
  swipe.middle +=
      Vec(std::clamp(start.real(), 0.0, corner_.real()), std::clamp(start.imag(), 0.0, corner_.imag())) -
      start;
}

template <typename Visit>
void ModelPlayer::for_each_in_path(const Swipe& swipe, std::span<const Patch> sand,
                                   const Visit& visit) const {
  const Vec back = std::conj(swipe.heading);
  for (const Patch& patch : sand) {
    const Vec place = (patch.at - swipe.middle) * back;
    const double along = place.real();
    const double aside = (place.imag() - swipe.bend * along * along / 2) / brush_radius_;
    if (std::abs(along) < swipe.length / 2 && std::abs(aside) < 1)
      visit(along, patch.cover * (1 - aside * aside));
  }
}

// A long run-up would drag the surrounding heaps onto the prize.
void ModelPlayer::start_at_the_sand(Swipe& swipe, std::span<const Patch> sand) const {
  std::vector<double> places;
  for_each_in_path(swipe, sand, [&](double along, double /*worth*/) { places.push_back(along); });
  if (places.empty()) return;
  // A few stray grains do not count.
  const auto first = places.begin() + std::ssize(places) / 50;
  std::nth_element(places.begin(), first, places.end());
  const double middle = *first - brush_radius_ / 2 + swipe.length / 2;
  swipe.middle = swipe.at(middle);
  swipe.heading *= std::polar(1.0, swipe.bend * middle);
}

// A spot, by how much each catches the eye.
Vec ModelPlayer::notice(std::span<const Patch> sand) {
  double all = 0;
  for (const Patch& patch : sand) all += patch.cover;
  const double lot = uniform() * all;
  double passed = 0;
  return std::find_if(sand.begin(), sand.end() - 1,
                      [&](const Patch& patch) { return (passed += patch.cover) >= lot; })
      ->at;
}

Vec ModelPlayer::miss() {
  const double across = normal();
  return Vec(across, normal()) * (habits_.miss * shakiness_);
}

Swipe ModelPlayer::aim_tap(std::span<const Patch> sand, double tool_radius) {
  Swipe best{.ticks = ticks_in(kTapSeconds * slowness_)};
  ptrdiff_t most = -1;
  for (int idea = 0; idea < habits_.ideas; ++idea) {
    const Vec at = notice(sand);
    const ptrdiff_t hit = std::ranges::count_if(
        sand, [&](const Patch& patch) { return std::norm(patch.at - at) < tool_radius * tool_radius; });
    if (hit > most) best.middle = at;
    most = std::max(most, hit);
  }
  best.middle += miss();
  keep_on_canvas(best);
  return best;
}

int ModelPlayer::ticks_to_change_tool() const { return ticks_in(kToolSeconds * slowness_); }

Swipe ModelPlayer::aim(std::span<const Patch> sand, double tool_radius) {
  brush_radius_ = tool_radius;
  Swipe best;
  double best_worth = -1;
  for (int idea = 0; idea < habits_.ideas; ++idea) {
    const Swipe swipe = imagine(notice(sand));
    double worth = 0;
    for_each_in_path(swipe, sand, [&](double /*along*/, double own) { worth += own; });
    if (worth > best_worth) {
      best = swipe;
      best_worth = worth;
    }
  }
  // Whoever takes the first idea just scrubs across.
  if (habits_.ideas > 1) start_at_the_sand(best, sand);
  best.middle += miss();
  keep_on_canvas(best);
  const double seconds =
      habits_.seconds * slowness_ * std::sqrt(best.length / habits_.length) * (1 + 0.08 * normal());
  best.ticks = std::max(ticks_in(seconds), 1);
  return best;
}

int ModelPlayer::ticks_to_look() {
  return 1 + ticks_in(habits_.pause * slowness_ * std::exp(0.3 * normal()));
}

int ModelPlayer::ticks_to_reach(const Swipe& next) const {
  if (!last_) return 0;
  return ticks_in(std::abs(next.start() - last_->end()) * slowness_ / (kAirSpeed * habits_.haste));
}

}  // namespace sandsweep::feel
