#pragma once

#include <optional>

#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"
#include "render/sand/sprites.hpp"

namespace sandsweep::sand {

// Model 2's flying grains, dust and tool, which are drawn over the finished picture in one pass.
class AirLayer {
 public:
  AirLayer(const gl::Api& api, Size canvas);

  void set_look(const Look& look, const Light& light);
  // Has the picture of this tool ready. Only a new look makes it allocate. It replaces what `rects` holds.
  void hold(DigTool tool, gl::RectBatch& rects);
  // Adds its sprites, and returns the tiles that they cover.
  TileMask plan(const Trail& trail, int64_t tick, const DrawOptions& options, gl::RectBatch& rects);
  // It needs blending, the heights, thicknesses and patches on units 1 to 3, and unit 0 active.
  void draw(const DrawOptions& options, const gl::RectBatch& rects) const;
  [[nodiscard]] const gl::Program& program() const { return program_; }

 private:
  const gl::Api& api_;
  Size canvas_;
  gl::Program program_;
  std::optional<gl::Program> tool_pass_;
  Look look_;
  Light light_;
  std::array<std::array<float, 4>, kMaxStrata> colours_{};
  bool loaded_ = false;
  std::array<std::shared_ptr<const gl::Texture>, kToolCount> pictures_;
  std::optional<gl::Target> own_picture_;
  std::optional<DigTool> baked_;
  const gl::Texture* in_hand_ = nullptr;
  gl::RectBatch::Range sprites_;
};

}  // namespace sandsweep::sand
