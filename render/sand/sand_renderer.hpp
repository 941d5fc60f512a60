#pragma once

#include <optional>

#include "render/gl/host_state.hpp"
#include "render/sand/air_layer.hpp"
#include "render/sand/baked_layers.hpp"
#include "render/sand/payoff/payoff_layer.hpp"
#include "render/sand/plain_views.hpp"
#include "render/sand/surface_layer.hpp"

namespace sandsweep::sand {

// Every call needs a gl::HostState alive.
class SandRenderer {
 public:
  // Under water nothing flies, and the payoff waits for draw_payoff().
  enum class Lying : uint8_t { kInAir, kUnderWater };

  // `terrain` must outlive it.
  SandRenderer(const gl::Api& api, const Terrain& terrain, bool state_on_gpu, Lying lying = Lying::kInAir);

  void terrain_changed(const Rect& changed);
  void set_look(const Look& look);
  void set_prizes(std::span<const Prize> prizes);
  // For prizes with none of their own. With `for_any`, no later payoff will compile a program. set_look() or
  // set_prizes() must follow.
  void set_payoff(const Payoff& payoff, bool for_any);
  // One step of what a draw like this must first bake. True if none was left. The viewport may be empty.
  bool prepare(const DrawOptions& options, const Rect& viewport);
  // Blends over what the host's framebuffer holds.
  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host);
  // Over the bound target, which shows what the last draw did. `cover` stands in for the sand: its red is the
  // root of half its thickness, its green is 0, and its alpha is how much sky it sees.
  void draw_payoff(const Frame& frame, const DrawOptions& options, const gl::Texture& cover);
  // Whether the last draw's payoff would differ at a later tick.
  [[nodiscard]] bool payoff_moves() const { return payoff_moves_; }
  // Null in model 1. It needs prepare().
  [[nodiscard]] const FloorLayer* floor() const { return floor_ ? &*floor_ : nullptr; }

 private:
  // All that a picture depends on, except the sand and the prizes.
  struct Setup {
    Look look;
    DrawOptions options;
    Rect viewport;
    Resolution resolution;
    bool operator==(const Setup&) const = default;
  };

  struct Loaded {
    std::shared_ptr<const Image> image;
    std::shared_ptr<const gl::Texture> texture;
  };

  [[nodiscard]] bool textured() const { return look_.colour_texture || look_.normal_texture; }
  [[nodiscard]] bool transparent() const { return floor_ && look_.transparent_ground; }
  // Model 2 mixes its strata by it, even where it works out each grain.
  [[nodiscard]] bool uses_tile() const { return floor_ || quality_ != Quality::kHigh; }
  void forget_bakes();
  void cast_payoff();
  void reserve_rects();
  bool prepare_for_any_viewport(const PrizeTextures& textures);
  void read_host_textures(const PrizeTextures& textures);
  void choose_shading(Quality quality);
  void set_up(Setup setup);
  void make_picture(const Resolution& resolution);
  gl::RectBatch::Range add_pixels(const TileMask& tiles, const DrawOptions& options, Size target, int margin);
  void bind_textures() const;
  void use_shading() const;
  void rehearse();

  const gl::Api& api_;
  Size canvas_;
  const Terrain& terrain_;
  size_t strata_;
  Lying lying_;
  Look look_;
  Light light_;
  HeapVector<Prize> prizes_;
  Payoff payoff_;
  bool for_any_payoff_ = false;
  bool payoff_laid_ = false;
  bool payoff_moves_ = false;
  bool rehearsed_ = false;
  bool prepared_ = false;  // For any viewport, at some time.
  bool floor_laid_ = false;
  bool prizes_laid_ = false;
  bool relief_baked_ = false;
  bool ground_baked_ = false;
  std::optional<Setup> setup_;
  SceneValues scene_{};
  TileMask unshaded_;
  TileMask under_sprites_;  // Of the last draw.
  Rect shown_in_;           // The viewport of the last draw, if that was finished.

  gl::RectBatch rects_;
  std::optional<FloorLayer> floor_;
  std::optional<AirLayer> air_;
  std::optional<PayoffLayer> payoff_layer_;
  PrizeLayer prize_layer_;
  std::optional<BakedLayers> baked_;
  SurfaceLayer surface_;
  PlainViews views_;
  Loaded colours_;
  Loaded normals_;
  Loaded ground_picture_;
  std::optional<gl::Target> picture_;
  bool picture_packed_ = false;

  DigTool tool_ = DigTool::kSoftBrush;
  Quality quality_ = Quality::kMedium;
  std::optional<gl::Program> shade_;
  gl::Program show_;
};

}  // namespace sandsweep::sand
