#pragma once

#include <optional>

#include "render/gl/host_state.hpp"
#include "render/sand/prize_layer.hpp"
#include "render/sand/surface_layer.hpp"

namespace sandsweep::sand {

// One moment of a dig. The picture depends on nothing else, so scrubbing back gives the same glitter.
struct Frame {
  const gl::Texture& state;
  TileMask changed;  // Since the last draw.
  int64_t tick;
};

// Every call needs a gl::HostState alive.
class SandRenderer {
 public:
  // Of the GPU's memory, without the prizes' own pictures and the look's textures.
  static size_t bytes_for(Size canvas, Size viewport);

  SandRenderer(const gl::Api& api, Size canvas);

  void set_look(const Look& look);
  void set_prizes(std::span<const Prize> prizes);
  // Blends over what the host's framebuffer holds.
  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host);

 private:
  // All that a picture depends on, except the sand and the prizes.
  struct Setup {
    Look look;
    DrawOptions options;
    Rect viewport;
    bool operator==(const Setup&) const = default;
  };

  struct Tiled {
    std::shared_ptr<const Image> image;
    std::optional<gl::Texture> texture;
  };

  gl::RectBatch::Range add_pixels(const TileMask& tiles, const DrawOptions& options, Size viewport);
  void bind_at_size(std::optional<gl::Target>& target, Size viewport) const;
  void draw_ground(Size viewport, gl::RectBatch::Range pixels);
  void shade_picture(Size viewport, gl::RectBatch::Range pixels);
  void load(Tiled& tiled, const std::shared_ptr<const Image>& image);
  void use_shading();
  void use_view(View view);

  const gl::Api& api_;
  Size canvas_;
  int velocity_bits_;
  Look look_;
  std::optional<Setup> last_drawn_;

  PrizeLayer prizes_;
  SurfaceLayer surface_;
  gl::Target patches_;
  std::optional<gl::Target> ground_;  // These two are as large as the viewport.
  std::optional<gl::Target> picture_;
  TileMask stale_in_picture_;
  Tiled colours_;
  Tiled normals_;

  gl::Program ground_pass_;
  gl::Program shade_;
  std::optional<gl::Program> shade_textured_;
  gl::Program show_;
  std::optional<gl::Program> buffers_;
  std::optional<gl::Program> map_;
  gl::Buffer block_;
  gl::RectBatch rects_;
};

}  // namespace sandsweep::sand
