#include "render/sand/payoff/choreography.hpp"

#include <numbers>

namespace sandsweep::sand {
namespace {

constexpr double kWholeTurn = 2 * std::numbers::pi;

constexpr int kHintTicks = 24;
constexpr int kLeastHintTicks = 60;
constexpr int kGlintTicks = 42;
constexpr int kBurstTicks = 56;
constexpr int kBlowTicks = 26;
constexpr int kBlownFlight = 22;
constexpr int kRiseDelay = 8;
constexpr int kRiseTicks = 50;
// One of several prizes bows and lies down again, since it would hide the sand that is left to dig.
constexpr int kBowTicks = 58;
constexpr int kLyingDownTicks = 20;
constexpr int kTicksBetweenPrizes = 3;
constexpr int kSpinTicks = 120;
static_assert(kSpinTicks + kTicksBetweenPrizes * kMaxBuried <= Moments::kTicksToRest);

constexpr int kRays = 24;
constexpr int kPuffs = 20;
constexpr int kBurstGrains = 110;
constexpr int kSparks = 36;
constexpr int kBlownGrains = 128;
constexpr int kTwinkles = 16;

Place heading_of(double angle) { return {std::cos(angle), std::sin(angle)}; }

double eased_out(double progress) { return 1 - (1 - progress) * (1 - progress) * (1 - progress); }

double eased_both_ways(double progress) { return progress * progress * (3 - 2 * progress); }

// It passes 1, and comes back.
double sprung(double progress) {
  const double left = 1 - eased_both_ways(progress * (1.4 - 0.4 * progress));
  return 1 - left * left * (2.2 * left - 1.2);
}

// From 0 to 1 and back.
double arch(double progress) { return 4 * progress * (1 - progress); }

bool under_way(double progress) { return progress > 0 && progress < 1; }

int in_bits(double share, int bits) {
  return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * ((1 << bits) - 1)));
}

// The way that shaders/sand/payoff/values.glsl's line crosses a prize, and where it then is.
constexpr Place kCrossing{0.82, 0.57};
double crossed(const Star& star, double progress) {
  return (progress * 3.4 - 1.7) * std::max(star.box.x, star.box.y);
}

}  // namespace

size_t Choreography::most_quads(size_t stars) {
  constexpr size_t kOthers = 32;
  constexpr size_t kEach = kRays + kPuffs + kBurstGrains + kSparks + kBlownGrains + 3 * kTwinkles;
  // As count() thins them.
  return stars * kOthers + (stars > 1 ? stars * kEach / 2 : stars * kEach);
}

Choreography::Choreography(const Stage& stage, const Moments& moments, int64_t tick, Quads& quads)
    : stage_(stage), moments_(moments), tick_(tick), quads_(quads), crowded_(stage.stars.size() > 1) {
  for (size_t index = 0; index < stage.stars.size(); ++index) all_acts_[index] = act_of(index);
  acts_ = std::span(all_acts_).first(stage.stars.size());
}

int64_t Choreography::when(const Act& act, Moment moment) const {
  return moments_.of(static_cast<size_t>(act.index), moment);
}

double Choreography::progress(int64_t start, int ticks) {
  if (start >= Moments::kNever) return 0;
  const int64_t done = tick_ + 1 - start;
  moving_ = moving_ || done < ticks;
  return std::clamp(static_cast<double>(done) / ticks, 0.0, 1.0);
}

int Choreography::count(double most) const {
  return static_cast<int>(crowded_ || stage_.options.quality == Quality::kLow ? most / 2 : most);
}

Dice Choreography::dice_for(const Act& act, int effect, int piece) {
  return Dice(static_cast<uint32_t>(act.index << 16 | effect << 12 | piece));
}

Place Choreography::on_canvas(Place place) const {
  return {std::clamp(place.x, 0.0, quads_.extent().x), std::clamp(place.y, 0.0, quads_.extent().y)};
}

Choreography::Act Choreography::act_of(size_t index) {
  const Star& star = stage_.stars[index];
  const Payoff& payoff = star.payoff;
  Act act{
      .star = &star, .index = static_cast<int>(index), .centre = star.centre, .turn = star.turn, .scale = 1};
  const int64_t complete = when(act, Moment::kComplete);
  act.finale = std::max(complete, moments_.ended() + int64_t{kTicksBetweenPrizes} * act.index);
  // The rest is done to the prize's own picture.
  if (!stage_.options.prizes) return act;
  if (payoff.blow > 0) act.blown = progress(when(act, payoff.blow_at), kBlowTicks);
  if (payoff.glint > 0) act.glint = progress(when(act, payoff.glint_at), kGlintTicks);
  if (payoff.rise == 0 && payoff.rays == 0) return act;

  act.out = sprung(progress(act.finale + kRiseDelay, kRiseTicks));
  if (crowded_) {
    act.out = std::max(act.out, sprung(progress(complete + kRiseDelay, kRiseTicks)) *
                                    (1 - eased_both_ways(progress(complete + kBowTicks, kLyingDownTicks))));
  }
  if (payoff.rise == 0) return act;
  // It gleams again once it is up.
  if (payoff.glint > 0 && !under_way(act.glint))
    act.glint = progress(act.finale + kRiseDelay + kRiseTicks, kGlintTicks);
  const double height = act.out * payoff.rise;
  act.scale += (crowded_ ? 0.2 : 0.34) * height;
  act.centre.y -= 0.12 * star.radius * height;
  act.turn = heading_of(star.angle * (1 - act.out * std::min(2 * payoff.rise, 1.0)));
  return act;
}

void Choreography::add_hints() {
  for (const Act& act : acts_) {
    add_hint(act);
    if (under_way(act.glint) && !act.redrawn()) add_lying_glint(act);
    quads_.cover();
  }
}

// A job holds the corner in 2 bits, the prize in 4, a 0, and how far each hint has come in 5.
void Choreography::add_hint(const Act& act) {
  const auto shown = [&](double strength, Moment moment) {
    const int64_t start = when(act, moment);
    if (strength == 0 || start == Moments::kNever) return 0;
    const int64_t end = std::max(when(act, Moment::kComplete), start + kLeastHintTicks);
    return in_bits(eased_out(progress(start, kHintTicks)) * (1 - progress(end, kHintTicks)), 5);
  };
  const Payoff& payoff = act.payoff();
  const int hints = shown(payoff.flecks, payoff.flecks_at) | shown(payoff.cracks, payoff.cracks_at) << 5 |
                    shown(payoff.leak, payoff.leak_at) << 10;
  if (hints == 0) return;
  // An octagon, in three strips. Its sides cut off only what is too faint to see.
  constexpr double kLong = 0.98;
  constexpr double kShort = 0.406;
  constexpr std::array<Place, 4> kLefts{
      {{-kShort, -kLong}, {-kLong, -kShort}, {-kLong, kShort}, {-kShort, kLong}}};
  const Star& star = *act.star;
  const auto corner = [&](Place left, double side) {
    return on_canvas(star.centre + (left * Place{side, 1} * star.box * star.reach).turned(star.turn));
  };
  for (size_t i = 0; i + 1 < kLefts.size(); ++i) {
    quads_.add(
        {corner(kLefts[i], 1), corner(kLefts[i], -1), corner(kLefts[i + 1], 1), corner(kLefts[i + 1], -1)},
        act.index << 2 | hints << 7);
  }
}

// Here the 0 is a 1, and the glint's progress follows in 8 bits.
void Choreography::add_lying_glint(const Act& act) {
  const Star& star = *act.star;
  const double size = std::max(star.box.x, star.box.y);
  const auto corner = [&](double ahead, double side) {
    return on_canvas(star.centre + kCrossing * (crossed(star, act.glint) + ahead * size) +
                     kCrossing.sideways() * (side * (star.radius + Star::kMargin)));
  };
  quads_.add({corner(-0.48, -1), corner(-0.48, 1), corner(0.48, -1), corner(0.48, 1)},
             act.index << 2 | 1 << 6 | in_bits(act.glint, 8) << 7);
}

void Choreography::add_flourishes() {
  add_dusk();
  for (const auto part :
       {&Choreography::add_bed, &Choreography::add_rays, &Choreography::add_burst, &Choreography::add_prize,
        &Choreography::add_blown_grains, &Choreography::add_twinkles}) {
    for (const Act& act : acts_) {
      (this->*part)(act);
      quads_.cover();
    }
  }
}

// A job holds the corner in 2 bits, the prize in 4, the kind in 4, the alpha in 6 and `extra` in 8.
int Choreography::flourish_job(const Act& act, Kind kind, double alpha, double extra) {
  return act.index << 2 | static_cast<int>(kind) << 6 | in_bits(alpha, 6) << 10 | in_bits(extra, 8) << 16;
}

void Choreography::add(const Act& act, Kind kind, Place middle, Place along, Place across, double alpha,
                       double extra) {
  if (in_bits(alpha, 6) > 0) quads_.add(middle, along, across, flourish_job(act, kind, alpha, extra));
}

void Choreography::add_disc(const Act& act, Kind kind, Place middle, double radius, double alpha,
                            double extra) {
  add(act, kind, middle, {0, radius}, {radius, 0}, alpha, extra);
}

void Choreography::add_outline(const Act& act, Kind kind, double alpha, double extra, Place shift,
                               double growth) {
  const Place box = act.star->box * (act.scale * growth);
  add(act, kind, act.centre + shift, Place{0, box.y}.turned(act.turn), Place{box.x, 0}.turned(act.turn),
      alpha, extra);
}

// Light shows only against something darker.
void Choreography::add_dusk() {
  const auto brightest = std::max_element(acts_.begin(), acts_.end(), [](const Act& a, const Act& b) {
    return a.payoff().rays < b.payoff().rays;
  });
  if (brightest == acts_.end() || brightest->payoff().rays == 0 || !stage_.opaque || !stage_.options.prizes)
    return;
  const Place half = quads_.extent() * 0.5;
  add(*brightest, Kind::kDusk, half, {0, half.y}, {half.x, 0},
      0.85 * std::sqrt(brightest->payoff().rays) * eased_out(progress(moments_.ended(), kRiseTicks)), 0);
}

// The picture below still holds the prize, so its bed must hide that. Its shadow falls on both.
void Choreography::add_bed(const Act& act) {
  if (!act.risen()) return;
  Act lying = act;
  lying.centre = act.star->centre;
  lying.turn = act.star->turn;
  lying.scale = 1;
  add_outline(lying, Kind::kBed, 8 * act.out, 0);
  const Light::Vector& toward = stage_.light.toward;
  const double height = 0.13 * act.star->radius * act.out * act.payoff().rise / std::max(toward[2], 0.5F);
  add_outline(act, Kind::kShadow, 0.6 * std::min(act.out, 1.0), 0,
              Place{toward[0], toward[1]} * -height + Place{0, 0.4 * height});
}

void Choreography::add_rays(const Act& act) {
  const double strength = act.payoff().rays;
  if (strength == 0 || act.out <= 0) return;
  const double radius = act.star->radius * act.scale;
  // Those of a crowd stay short until the dig is over.
  const double room = crowded_ ? 0.4 + 0.4 * eased_out(progress(act.finale + kRiseDelay, kRiseTicks)) : 1;
  const double length = radius * (1 + room * (0.7 + 1.1 * strength) * act.out);
  const double alpha = std::min(act.out, 1.0) * (0.45 + 0.55 * strength);
  double spun = eased_out(progress(act.finale, kSpinTicks));
  if (crowded_) spun += progress(when(act, Moment::kComplete), kBowTicks + kLyingDownTicks) / 2;
  add_disc(act, Kind::kSpark, act.centre, 0.45 * radius + 0.55 * length, 0.8 * alpha, 0);
  const int rays = count(kRays);
  for (int ray = 0; ray < rays; ++ray) {
    Dice dice = dice_for(act, 0, ray);
    // Broad rays turn one way, and thin bright ones the other.
    const bool broad = ray % 2 == 0;
    const double stray = broad ? 0 : 0.8 * dice.either_way();
    const Place way = heading_of(kWholeTurn * (ray + stray) / rays + (broad ? 0.9 : -0.5) * spun);
    const Place end = way * (length * (broad ? 1 - 0.14 * (ray / 2 % 2) : 0.8 + 0.35 * dice.roll()));
    const Place side = end.sideways() * ((broad ? 5.4 : 0.9 + 1.1 * dice.roll()) / rays);
    quads_.add({act.centre, act.centre, act.centre + end - side, act.centre + end + side},
               flourish_job(act, Kind::kRay, alpha, broad ? 0.06 : 0.4));
  }
}

void Choreography::add_prize(const Act& act) {
  if (!act.redrawn()) return;
  const Payoff& payoff = act.payoff();
  const double out = std::min(act.out, 1.0);
  if (act.risen()) {
    add_outline(act, Kind::kHalo, out * payoff.rays, 0.4, {}, 1.03);
    add_outline(act, Kind::kRisen, 8 * act.out, 0);
  }
  // It stays in front of its rays.
  if (!act.risen())
    add_outline(act, Kind::kLying, act.blown > 0 ? 1 : 4 * out, under_way(act.blown) ? act.blown : 1);
  if (payoff.rays > 0) {
    const int64_t leaves = when(act, Moment::kComplete) + kRiseDelay;
    add_outline(act, Kind::kFlash, 0.6 * payoff.rays * arch(std::sqrt(progress(leaves, kRiseTicks / 2))),
                0.7);
  }
  if (under_way(act.glint))
    add_outline(act, act.risen() ? Kind::kRisenGlint : Kind::kLyingGlint, 1, act.glint);
}

void Choreography::add_burst(const Act& act) {
  const double strength = act.payoff().burst;
  const double done = strength > 0 ? progress(when(act, act.payoff().burst_at), kBurstTicks) : 0;
  if (!under_way(done)) return;
  const Star& star = *act.star;
  const double age = done * kBurstTicks;
  const double throw_length = star.radius * (crowded_ ? 0.7 : 1.2) * (0.45 + 0.55 * strength);
  const auto rim = [&](Place way) {
    return star.centre + (way * star.box * (0.8 * star.reach)).turned(star.turn);
  };

  const int puffs = count(kPuffs);
  for (int puff = 0; puff < puffs; ++puff) {
    Dice dice = dice_for(act, 1, puff);
    const Place start = rim(heading_of(kWholeTurn * (puff + dice.roll()) / puffs));
    const Place way = (start - star.centre).unit();
    const double gone = coasted(age, 9);
    const double size = star.radius * (0.2 + 0.34 * gone) * (0.75 + 0.5 * dice.roll());
    // Apart from the next roll, since compilers take a call's arguments in different orders.
    const double thrown = throw_length * gone * (0.6 + 0.6 * dice.roll());
    add(act, Kind::kDust, start + way * thrown, way * (1.25 * size), way.sideways() * size,
        (0.4 + 0.6 * strength) * (1 - done) * std::min(age / 3, 1.0), dice.roll());
  }
  const double wave = std::min(2.4 * done, 1.0);
  add_disc(act, Kind::kRing, star.centre, 0.9 * star.radius + 1.25 * throw_length * eased_out(wave),
           strength * (1 - wave) * std::min(age / 2, 1.0), 0.36 - 0.26 * wave);

  const int grains = count(kBurstGrains * strength);
  for (int piece = 0; piece < grains + count(kSparks * strength); ++piece) {
    Dice dice = dice_for(act, 2, piece);
    const bool spark = piece >= grains;
    const double left = 1 - done / (0.45 + 0.55 * dice.roll());
    if (left <= 0) continue;
    const Place start = rim(heading_of(kWholeTurn * dice.roll()));
    const Place way =
        ((start - star.centre).unit() + Place{dice.either_way(), dice.either_way()} * 0.25).unit();
    const double gone = coasted(age, 12);
    const double far = throw_length * (0.4 + 1.6 * dice.roll());
    const double size = (spark ? 2 : 0.8) * (1 + dice.roll());
    // It is blurred by its own speed.
    add(act, spark ? Kind::kSpark : Kind::kGrain, start + way * (far * gone),
        way * (size + far * (spark ? 0.16 : 0.05) * (1 - gone) * (1 - gone)), way.sideways() * size, 3 * left,
        dice.roll());
  }
}

void Choreography::add_blown_grains(const Act& act) {
  const double strength = act.payoff().blow;
  if (act.blown == 0) return;
  const Star& star = *act.star;
  const double age =
      progress(when(act, act.payoff().blow_at), kBlowTicks + kBlownFlight) * (kBlowTicks + kBlownFlight);
  const int grains = count(kBlownGrains * (0.3 + 0.7 * strength));
  for (int grain = 0; grain < grains; ++grain) {
    Dice dice = dice_for(act, 3, grain);
    const Place spot = (star.spots[static_cast<size_t>(grain) % star.spots.size()] +
                        Place{dice.either_way(), dice.either_way()} * (0.08 * star.radius))
                           .turned(star.turn);
    // Each leaves as the gust reaches it.
    const double reached = (spot.x * kCrossing.x + spot.y * kCrossing.y - crossed(star, 0)) /
                           (crossed(star, 1) - crossed(star, 0));
    const double flown = (age - kBlowTicks * std::clamp(reached, 0.0, 1.0)) / kBlownFlight;
    if (!under_way(flown)) continue;
    const Place way = (kCrossing + kCrossing.sideways() * (0.45 * dice.either_way())).unit();
    const Place at =
        star.centre + spot + way * (star.radius * (0.4 + 0.7 * dice.roll()) * flown * (0.5 + flown));
    const bool wisp = grain % 12 == 0;
    const double size = wisp ? star.radius * (0.1 + 0.2 * flown) : 0.7 + 0.7 * dice.roll();
    add(act, wisp ? Kind::kDust : Kind::kGrain, at, way * (2.2 * size), way.sideways() * size,
        wisp ? 0.45 * arch(flown) : 3 * (1 - flown), 0.4 + 0.6 * dice.roll());
  }
}

void Choreography::add_twinkles(const Act& act) {
  constexpr int kTwinkleTicks = 36;
  if (act.out <= 0 || act.payoff().rays == 0) return;
  const Star& star = *act.star;
  const int twinkles = count(kTwinkles * act.payoff().rays);
  for (int twinkle = 0; twinkle < twinkles; ++twinkle) {
    Dice dice = dice_for(act, 4, twinkle);
    const int delay = 2 * kRiseDelay + (kSpinTicks - kTwinkleTicks - 2 * kRiseDelay) * twinkle / twinkles;
    // The last few stay.
    const bool stays = twinkle % 4 == 3;
    const double done = progress(act.finale + delay, kTwinkleTicks);
    const double bright = arch(stays ? 0.75 * done : done);
    const Place from_centre = twinkle % 3 == 0 ? star.spots[static_cast<size_t>(twinkle)].turned(act.turn)
                                               : heading_of(2.4 * twinkle + act.index) *
                                                     (star.radius * (0.95 + 0.35 * dice.roll()));
    const Place at = act.centre + from_centre * act.scale + Place{0, -6 * done};
    const double size = bright * std::sqrt(star.radius) * (1.3 + 1.5 * dice.roll());
    add_disc(act, Kind::kSpark, at, 0.4 * size, 0.7 * bright, 0.3);
    add(act, Kind::kSpark, at, {0, size}, {0.09 * size, 0}, 2 * bright, 0.9);
    add(act, Kind::kSpark, at, {0, 0.09 * size}, {size, 0}, 2 * bright, 0.9);
  }
}

}  // namespace sandsweep::sand
