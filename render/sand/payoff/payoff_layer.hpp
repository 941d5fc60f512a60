#pragma once

#include <optional>

#include "render/sand/frame.hpp"
#include "render/sand/payoff/star.hpp"
#include "render/sand/scene_values.hpp"

namespace sandsweep::sand {

// The hints and effects of the prizes' payoffs, which are drawn over the finished picture in two passes. A
// pass with nothing to show is not drawn.
class PayoffLayer {
 public:
  // What the picture below is drawn with.
  struct Below {
    const Look& look;
    const Light& light;
    const DrawOptions& options;
    const SceneValues& scene;
  };

  // `terrain`, and `floor` if there is one, must outlive it.
  PayoffLayer(const gl::Api& api, const Terrain& terrain, const FloorLayer* floor);

  // A prize with no payoff of its own has `fallback`. lay() must follow.
  void set_prizes(std::span<const Prize> prizes, const Payoff& fallback);
  void lay(const PrizeTextures& textures, const Light& light);
  void read_host_textures();
  void terrain_changed();
  [[nodiscard]] size_t most_quads() const;

  // Adds its quads, and returns the tiles that they cover.
  TileMask plan(const Frame& frame, const Below& below, gl::RectBatch& rects);
  // Whether what was last planned would differ at a later tick.
  [[nodiscard]] bool moving() const { return moving_; }
  // It needs blending, the heights, thicknesses, patches, shapes and `prizes` on units 1 to 5, and unit 0
  // active.
  void draw(const gl::Texture& prizes, const gl::RectBatch& rects) const;
  [[nodiscard]] std::array<const gl::Program*, 2> programs() const { return {&hints_pass_, &flourish_pass_}; }

 private:
  // The uniforms of shaders/sand/payoff/values.glsl.
  static constexpr size_t kSharedVectors = 6;
  static constexpr size_t kVectorsEach = 5;

  [[nodiscard]] double dug_level(const Star& star) const;
  void set_values(const Below& below);
  void set_vector(size_t index, const std::array<double, 4>& numbers);

  const gl::Api& api_;
  const Terrain& terrain_;
  const FloorLayer* floor_;
  gl::Program hints_pass_;
  gl::Program flourish_pass_;
  HeapVector<Star> stars_;  // Empty if none of them shows anything.
  // If any prize rises: all of them upright and side by side, with no stone or neighbour over them.
  std::optional<PrizeLayer> lifted_;
  HeapVector<Prize> side_by_side_;
  std::array<float, 4 * (kSharedVectors + kVectorsEach * kMaxBuried)> values_{};

  gl::RectBatch::Range hints_;
  gl::RectBatch::Range flourishes_;
  bool moving_ = false;
};

}  // namespace sandsweep::sand
