#pragma once

#include "render/gl/host_state.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/water/sheet/maps.hpp"
#include "render/water/sheet/values.hpp"

namespace sandsweep::water {

class BedCover;

// Shallow water from the top. It is shaded into a layer that says how to bend and tint a picture of the
// floor, which so stays sharp.
class Sheet {
 public:
  // Obstacles and drains.
  enum class Fixtures : uint8_t { kAsSprites, kInThePicture };

  explicit Sheet(const gl::Api& api);

  // The viewport must have some area.
  void set_up(const Parameters& scene, const DrawOptions& options, Size viewport, Fixtures fixtures);
  // Brings the layer up to date, and first the `bed`, if there is one. False if it already was.
  bool shade(const Frame& frame, BedCover* bed);
  // `floor` covers the viewport, and has premultiplied alpha.
  void show(const gl::Texture& floor, const BedCover* bed, const gl::HostState& host);
  // Whether the last picture would differ at a later tick, with the same revision.
  [[nodiscard]] bool moves_with_time() const { return moving_; }

 private:
  struct Targets {
    Targets(const gl::Api& api, Size size);

    gl::Target marks;
    gl::Texture tints;
    gl::Texture glows;
    gl::Framebuffer layer;
  };

  void bind_cover(const BedCover* bed) const;

  const gl::Api& api_;
  gl::Program marks_pass_;
  gl::Program layer_pass_;
  gl::Program finish_pass_;
  gl::Program sprite_pass_;
  gl::Texture no_bed_;
  std::shared_ptr<const gl::Texture> waves_;
  std::optional<Targets> targets_;
  DrawOptions options_;
  Fixtures fixtures_ = Fixtures::kAsSprites;
  SheetValues values_{};
  SheetMaps maps_;

  gl::RectBatch rects_;
  gl::RectBatch::Range whole_;
  gl::RectBatch::Range sprites_;
  std::optional<uint64_t> revision_;
  int64_t tick_ = 0;
  bool moving_ = false;
  bool still_bound_ = false;  // shade() has just bound what show() needs too.
  bool marked_ = true;
};

}  // namespace sandsweep::water
