#pragma once

#include <span>

#include "render/payoff_moments.hpp"
#include "render/sand/light.hpp"
#include "render/sand/payoff/star.hpp"

namespace sandsweep::sand {

// Lays out the payoff at one tick, for the shaders in shaders/sand/payoff. It keeps nothing between frames.
class Choreography {
 public:
  static size_t most_quads(size_t stars);

  struct Stage {
    std::span<const Star> stars;
    const DrawOptions& options;
    const Light& light;
    bool opaque;  // The picture hides what is behind it.
  };

  Choreography(const Stage& stage, const Moments& moments, int64_t tick, Quads& quads);

  // For hints.vert.
  void add_hints();
  // For flourish.vert, from the back to the front.
  void add_flourishes();
  // After both: whether a later tick would look different.
  [[nodiscard]] bool moving() const { return moving_; }

 private:
  enum class Kind : uint8_t {
    kDust,
    kGrain,
    kSpark,
    kRay,
    kRing,
    kDusk,
    // These have the prize's outline.
    kBed,
    kShadow,
    kHalo,
    kFlash,
    kLying,
    kRisen,
    kLyingGlint,
    kRisenGlint
  };

  // One prize at this tick.
  struct Act {
    const Star* star;
    int index;
    int64_t finale;  // When it comes out for good.
    double out;      // 0 in its bed, and 1 once it has come out. On the way it overshoots.
    double blown;    // How far the gust has crossed it.
    double glint;    // Likewise.
    Place centre;
    Place turn;
    double scale;

    [[nodiscard]] const Payoff& payoff() const { return star->payoff; }
    [[nodiscard]] bool risen() const { return out > 0 && payoff().rise > 0; }
    // The flourishes draw it, over any glint of the hints'.
    [[nodiscard]] bool redrawn() const { return blown > 0 || out > 0; }
  };

  [[nodiscard]] Act act_of(size_t index);
  [[nodiscard]] int64_t when(const Act& act, Moment moment) const;
  // From 0 before `start` to 1 after `ticks`.
  double progress(int64_t start, int ticks);
  // Fewer of each thing for a crowd of prizes, or at low quality.
  [[nodiscard]] int count(double most) const;
  [[nodiscard]] static Dice dice_for(const Act& act, int effect, int piece);
  [[nodiscard]] Place on_canvas(Place place) const;

  void add_hint(const Act& act);
  void add_lying_glint(const Act& act);

  [[nodiscard]] static int flourish_job(const Act& act, Kind kind, double alpha, double extra);
  void add(const Act& act, Kind kind, Place middle, Place along, Place across, double alpha, double extra);
  void add_disc(const Act& act, Kind kind, Place middle, double radius, double alpha, double extra);
  void add_outline(const Act& act, Kind kind, double alpha, double extra, Place shift = {},
                   double growth = 1);
  void add_dusk();
  void add_bed(const Act& act);
  void add_rays(const Act& act);
  void add_prize(const Act& act);
  void add_burst(const Act& act);
  void add_blown_grains(const Act& act);
  void add_twinkles(const Act& act);

  Stage stage_;
  const Moments& moments_;
  int64_t tick_;
  Quads& quads_;
  bool crowded_;
  bool moving_ = false;
  std::array<Act, kMaxBuried> all_acts_{};
  std::span<const Act> acts_;
};

}  // namespace sandsweep::sand
