#include "app/authoring/paint/dab_trail.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>
#include <utility>

#include "app/authoring/paint/noise.hpp"
#include "app/authoring/paint/symmetry.hpp"

namespace sandsweep {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
// A tap leaves this much of a pass.
constexpr float kTapShare = 0.6F;
// A thinner tip would fall between the texels' centres.
constexpr float kLeastRadius = 1;
constexpr float kLeastStep = 0.5F;
constexpr double kPourDabsASecond = 60;
// These bound the work that one wild sample can cause.
constexpr float kFarthest = 16384;
constexpr double kLongestPause = 4;

float finite_or_zero(float value) { return std::isfinite(value) ? value : 0; }

PenSample between(const PenSample& from, const PenSample& to, float share) {
  return {from.at + (to.at - from.at) * share, from.pressure + (to.pressure - from.pressure) * share,
          from.tilt + (to.tilt - from.tilt) * share, from.seconds + (to.seconds - from.seconds) * share};
}

}  // namespace

DabTrail::DabTrail(Brush brush, uint32_t seed) : brush_(std::move(brush)), seed_(seed) {
  const auto hardness = static_cast<float>(brush_.hardness);
  // Even a hard round tip spends a texel on its edge.
  const float thinnest = std::max(static_cast<float>(brush_.size * brush_.roundness / 2), kLeastRadius);
  density_ = (1 + hardness * (1 - 1 / thinnest)) / 2;
  if (!brush_.tips().empty()) density_ = brush_.tips().density() * glm::mix(0.7F, 1.0F, hardness);
}

void DabTrail::add(PenSample sample, const Sink& sink) {
  if (!std::isfinite(sample.at.x) || !std::isfinite(sample.at.y)) return;
  sample.at = glm::clamp(sample.at, -kFarthest, kFarthest);
  sample.pressure = std::clamp(finite_or_zero(sample.pressure), 0.0F, 1.0F);
  sample.tilt =
      glm::clamp(glm::vec2(finite_or_zero(sample.tilt.x), finite_or_zero(sample.tilt.y)), -1.0F, 1.0F);
  if (!std::isfinite(sample.seconds)) sample.seconds = pen_ ? pen_->seconds : 0;

  if (!pen_) {
    begin(sample, sink);
  } else {
    // After a hitch or a jump of the clock, go on from the new time.
    pen_->seconds = std::clamp(pen_->seconds, sample.seconds - kLongestPause, sample.seconds);
    dabbed_.seconds += pen_->seconds - nib_.seconds;
    nib_.seconds = pen_->seconds;
    press_harder(sample, sink);
    pull_string(*pen_, sample, sink);
  }
  pen_ = sample;
  firmest_ = std::max(firmest_, sample.pressure);
}

void DabTrail::finish(const Sink& sink) {
  if (!pen_) return;
  move_nib(*pen_, sink);
  // Only now is a tap known from the start of a line, where so heavy a dab would leave a disc.
  if (const float owed = kTapShare - first_share_ - passes_; owed > 0) {
    PenSample tap = dabbed_;
    tap.pressure = firmest_;
    emit(tap, owed, sink);
  }
  pen_.reset();
}

void DabTrail::begin(const PenSample& sample, const Sink& sink) {
  nib_ = dabbed_ = sample;
  heading_ = {};
  progress_ = 0;
  passes_ = firmest_ = heap_radius_ = 0;
  first_share_ = std::min(static_cast<float>(brush_.spacing) / density_, 1.0F);
  emit(sample, first_share_, sink);
}

// A pen lands with almost no pressure, so a dot gets its weight from the samples that follow.
void DabTrail::press_harder(const PenSample& sample, const Sink& sink) {
  if (passes_ > 0 || sample.pressure < dabbed_.pressure + 0.1F || glm::distance(sample.at, dabbed_.at) > 1.5F)
    return;
  PenSample pressed = sample;
  pressed.at = dabbed_.at;
  emit(pressed, first_share_ * (1 - curved(dabbed_.pressure) / curved(sample.pressure)), sink);
}

void DabTrail::pull_string(const PenSample& from, const PenSample& to, const Sink& sink) {
  const auto string = static_cast<float>(brush_.stabiliser);
  // Short pulls make the nib round a corner the same way at any sample rate.
  const int pulls = string > 0 ? 1 + static_cast<int>(glm::distance(from.at, to.at) / 2) : 1;
  for (int pull = 1; pull <= pulls; ++pull) {
    PenSample pulled = between(from, to, static_cast<float>(pull) / static_cast<float>(pulls));
    const float distance = glm::distance(nib_.at, pulled.at);
    pulled.at = distance > string ? glm::mix(pulled.at, nib_.at, string / distance) : nib_.at;
    move_nib(pulled, sink);
  }
}

void DabTrail::move_nib(const PenSample& to, const Sink& sink) {
  const float length = glm::distance(nib_.at, to.at);
  if (length > 0 && heading_ == glm::vec2()) {
    heading_ = (to.at - nib_.at) / length;
    step_ = std::max(static_cast<float>(brush_.spacing) * width_ahead(dabbed_), kLeastStep);
  }
  const auto timed = static_cast<float>(brush_.pours() ? (to.seconds - nib_.seconds) * kPourDabsASecond : 0);
  // The slack keeps rounding from deciding whether a line that ends on a dab gets it.
  constexpr double kSlack = 1e-3;
  for (double done = 0;;) {
    const double rate = std::max(length / step_, timed);
    if (progress_ + (1 - done) * rate < 1 - kSlack || rate <= 0) {
      progress_ += (1 - done) * rate;
      break;
    }
    done += (1 - progress_) / rate;
    progress_ = 0;
    travelling_dab(between(nib_, to, static_cast<float>(std::min(done, 1.0))), sink);
  }
  nib_ = to;
}

void DabTrail::travelling_dab(const PenSample& sample, const Sink& sink) {
  // Averaged over about a radius, since a mouse moves in steps of whole pixels.
  const glm::vec2 turned = heading_ * radius(sample.pressure) * 0.5F + (sample.at - dabbed_.at);
  if (glm::length(turned) > 1e-3F) heading_ = glm::normalize(turned);

  const float width = width_ahead(sample);
  const float share = std::min(step_ / (width * density_), 1.0F);
  passes_ += share;
  emit(sample, share, sink);
  step_ = std::max(static_cast<float>(brush_.spacing) * width, kLeastStep);
}

void DabTrail::emit(const PenSample& sample, float share, const Sink& sink) {
  const float pressure = curved(sample.pressure);
  const float full_radius = radius(sample.pressure);
  Dab dab{.centre = sample.at,
          .axes = axes(sample, static_cast<float>(brush_.spin) * kPi * (2 * random(0) - 1)),
          .travel = glm::floor(sample.at) - glm::floor(dabbed_.at),
          .pressure = pressure,
          // The side of a stick spreads the same force over more paper.
          .bite = pressure * (1 - 0.3F * std::min(glm::length(sample.tilt), 1.0F)),
          .share = share * std::min(full_radius / kLeastRadius, 1.0F),
          .turn = seed_ + count_};
  // The first dab is always under the cursor.
  if (brush_.scatter > 0 && passes_ > 0) {
    const float stray = 2 * full_radius * static_cast<float>(brush_.scatter) * std::sqrt(random(1));
    dab.centre += rotation(2 * kPi * random(2))[0] * stray;
  }
  if (brush_.pours()) {
    // A heap gains volume steadily, and the stream leaves it behind by moving on.
    const float stream = std::max(full_radius, kLeastRadius) * (1 + 0.5F * glm::length(sample.tilt));
    const auto poured = static_cast<float>(6 * brush_.flow * std::max(sample.seconds - dabbed_.seconds, 0.0));
    const float grown = std::cbrt(std::pow(heap_radius_, 3.0F) + poured * pressure * std::pow(stream, 3.0F));
    heap_radius_ = std::max(stream, grown - 0.5F * glm::distance(sample.at, dabbed_.at));
    dab.axes = glm::mat2(heap_radius_);
  }
  dabbed_ = sample;
  ++count_;
  if (pressure > 0) sink(dab);
}

float DabTrail::curved(float pressure) const {
  return std::pow(pressure, static_cast<float>(brush_.pressure_curve));
}

float DabTrail::radius(float pressure) const {
  return static_cast<float>(brush_.size / 2 * (1 - brush_.pressure_size * (1 - curved(pressure))));
}

glm::mat2 DabTrail::axes(const PenSample& sample, float extra_turn) const {
  const float along = std::max(radius(sample.pressure), kLeastRadius);
  if (brush_.pours()) return glm::mat2(along);
  const float across = std::max(along * static_cast<float>(brush_.roundness), kLeastRadius);
  const float followed =
      brush_.follow > 0 ? static_cast<float>(brush_.follow) * std::atan2(heading_.y, heading_.x) : 0;
  const glm::mat2 upright = rotation(followed + extra_turn - glm::radians(static_cast<float>(brush_.angle))) *
                            glm::mat2(along, 0, 0, across);
  // A leaning stick lies on its side: broader all round, and most of all the way that it leans.
  const glm::vec2 lean = sample.tilt / std::max(glm::length(sample.tilt), 1.0F);
  return (glm::mat2(1 + 0.5F * glm::dot(lean, lean)) + glm::outerProduct(lean, lean)) * upright;
}

float DabTrail::width_ahead(const PenSample& sample) const {
  const glm::vec2 ahead = heading_ == glm::vec2() ? glm::vec2(1, 0) : heading_;
  return 2 / glm::length(glm::inverse(axes(sample, 0)) * ahead);
}

float DabTrail::random(int which) const { return white_noise(static_cast<int>(count_), which, seed_); }

}  // namespace sandsweep
