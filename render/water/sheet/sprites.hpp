#pragma once

#include "render/sand/quads.hpp"
#include "render/water/sheet/maps.hpp"

namespace sandsweep::water {

// Lays out what is finer than the sheet's maps, for shaders/water/sheet/sprite.vert. It keeps nothing between
// frames.
class SheetSprites {
 public:
  static constexpr size_t kMost = 720;

  SheetSprites(const Frame& frame, const SheetMaps& maps, const DrawOptions& options, gl::RectBatch& rects);

  // For marks.frag: the rings, the wakes, and the dent under a finger.
  void add_marks();
  // For sprite.frag, from the bottom up.
  void add_fixtures();
  void add_spray();
  void add_nozzles();
  // After those: whether a later tick would look different.
  [[nodiscard]] bool moving() const { return moving_; }

 private:
  enum class Kind : uint8_t { kRing, kWake, kDent, kDrop, kBubble, kStream, kNozzle, kBall, kBlock, kDrain };

  [[nodiscard]] sand::Place place_of(Vec3 point) const { return {point.x * scale_, point.z * scale_}; }
  [[nodiscard]] sand::Place place_of(Traces::Spot spot) const;
  // Both numbers run from 0 to 1.
  void add(Kind kind, sand::Place middle, sand::Place along, sand::Place across, double alpha,
           double extra = 0);
  void add_disc(Kind kind, sand::Place middle, double radius, double alpha, double extra = 0);
  void add_wake(const Traces::Ring& from, const Traces::Ring& to);
  void add_streak(sand::Place middle, sand::Place travel, double radius, double alpha);
  void add_splash(const Stream& stream);
  void add_nozzle(const Stream& stream);

  const Frame& frame_;
  const SheetMaps& maps_;
  sand::Quads quads_;
  double scale_;  // From metres to places.
  size_t room_;
  bool moving_ = false;
};

}  // namespace sandsweep::water
