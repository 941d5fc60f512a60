#pragma once

#include "render/gl/rect_batch.hpp"
#include "render/sand/prize_layer.hpp"
#include "render/water/plan.hpp"

namespace sandsweep::water {

// All that does not move with the water: the tank's picture, its depths, and the textures that they come
// from.
class DryTank {
 public:
  explicit DryTank(const gl::Api& api) : api_(api) {}

  void set_prizes(std::span<const Prize> prizes);
  // As the renderer's. True if it is another texture.
  bool set_floor(const gl::Texture& floor) { return std::exchange(floor_, &floor) != &floor; }

  // In this order. The first three do nothing that is already done.
  void hold_programs(const Parameters& scene);
  void line(Lining lining, gl::RectBatch& rects);
  void lay_prizes(const Parameters& scene, const DrawOptions& options);
  // Sets the values that say how its textures lie on the tank.
  void describe(SceneValues& values) const;
  void draw(const Plan& plan, const SceneValues& for_layer, const SceneValues& for_picture,
            gl::RectBatch& rects);
  // After that, when the host's textures or the floor hold something else.
  void repaint(const Plan& plan, const SceneValues& for_picture, gl::RectBatch& rects);

  // Tinting the floor only needs neither the lining nor the prizes.
  void bind_for_shading(bool floor_only) const;
  [[nodiscard]] const gl::Texture& picture() const { return picture_->texture; }
  [[nodiscard]] const gl::Texture& solids() const { return solids_->texture; }

 private:
  struct Programs {
    gl::Program lining;
    gl::Program openness;
    gl::Program solids;
    gl::Program backdrop;
    gl::Program picture;
  };

  void draw_picture(const Plan& plan, const SceneValues& values, gl::RectBatch& rects) const;

  const gl::Api& api_;
  std::optional<Programs> programs_;
  std::vector<Prize> prizes_;
  bool prizes_stale_ = true;
  std::vector<Prize> laid_;  // Those that show, and then the drains.
  const gl::Texture* floor_ = nullptr;
  std::shared_ptr<const Image> ground_picture_;
  std::shared_ptr<const gl::Texture> ground_;
  std::shared_ptr<const Image> grate_;
  Size canvas_;
  std::optional<sand::PrizeLayer> prize_layer_;
  std::shared_ptr<const gl::Texture> lining_;
  std::optional<gl::Target> openness_;
  std::optional<gl::Target> solids_;
  std::optional<gl::Target> picture_;
};

}  // namespace sandsweep::water
