#pragma once

#include <functional>
#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>
#include <optional>

#include "app/authoring/paint/brush.hpp"

namespace sandsweep {

struct PenSample {
  glm::vec2 at{};  // In texels. The centre of the top left texel is (0.5, 0.5).
  float pressure = 1;
  glm::vec2 tilt{};  // From -1 to 1 on each axis; 0 is upright.
  double seconds = 0;
};

// One print of the tip.
struct Dab {
  glm::vec2 centre{};
  glm::mat2 axes{1};   // From tip space to texels.
  glm::vec2 travel{};  // Since the dab before, in whole texels.
  float pressure = 1;  // After the curve.
  float bite = 1;      // How deep it reaches into the paper's tooth.
  float share = 1;     // Of one pass. Dabs overlap, so each carries only a part.
  size_t turn = 0;
};

// Turns the pen's samples into dabs, which depend on the path and not on how finely it was sampled.
class DabTrail {
 public:
  using Sink = std::function<void(const Dab&)>;

  // The brush's numbers must be in range.
  DabTrail(Brush brush, uint32_t seed);

  void add(PenSample sample, const Sink& sink);
  void finish(const Sink& sink);
  [[nodiscard]] size_t count() const { return count_; }

 private:
  void begin(const PenSample& sample, const Sink& sink);
  void press_harder(const PenSample& sample, const Sink& sink);
  void pull_string(const PenSample& from, const PenSample& to, const Sink& sink);
  void move_nib(const PenSample& to, const Sink& sink);
  void travelling_dab(const PenSample& sample, const Sink& sink);
  void emit(const PenSample& sample, float share, const Sink& sink);

  [[nodiscard]] float curved(float pressure) const;
  [[nodiscard]] float radius(float pressure) const;
  [[nodiscard]] glm::mat2 axes(const PenSample& sample, float extra_turn) const;
  // The length of the tip in the direction of travel.
  [[nodiscard]] float width_ahead(const PenSample& sample) const;
  [[nodiscard]] float random(int which) const;

  Brush brush_;
  uint32_t seed_;
  float density_;

  std::optional<PenSample> pen_;
  PenSample nib_;  // Where the stabiliser's string has pulled the brush to.
  PenSample dabbed_;
  glm::vec2 heading_{};  // Zero until the nib moves.
  float step_ = 1;
  double progress_ = 0;  // Toward the next dab, which comes at 1.
  float passes_ = 0;     // The sum of the shares of the dabs that travelled.
  float first_share_ = 0;
  float firmest_ = 0;
  float heap_radius_ = 0;
  size_t count_ = 0;
};

}  // namespace sandsweep
