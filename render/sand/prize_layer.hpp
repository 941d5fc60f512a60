#pragma once

#include <array>
#include <optional>
#include <span>

#include "render/gl/host_sampler.hpp"
#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "render/host_texture.hpp"
#include "render/sand/floor_layer.hpp"
#include "render/sand/light.hpp"

namespace sandsweep::sand {

// All the prizes in one texture, with premultiplied alpha and mipmaps. It covers only them, and a clear
// margin. Players that show the same prizes in the same places share it, unless one is the host's texture.
class PrizeLayer {
 public:
  // A lifted prize has no shadow, and nothing of the floor hides it.
  enum class Lying : uint8_t { kInPlace, kLifted };

  // Its size if it covered the whole canvas.
  static Size size_for(Size canvas);
  // The part of that which it does cover.
  static Rect part_for(std::span<const Prize> prizes, Size canvas);

  // With a `floor`, which must outlive it, prizes are turned and relit, and it holds their nearest shadows
  // too.
  PrizeLayer(const gl::Api& api, Size canvas, const FloorLayer* floor = nullptr,
             Lying lying = Lying::kInPlace);

  // Without a floor, a picture may be stretched `under` them over the whole canvas. It must last until the
  // next call.
  void set(std::span<const Prize> prizes, const PrizeTextures& textures, const Light& light = {},
           const gl::Texture* under = nullptr);
  [[nodiscard]] const PrizeTextures& host_textures() const { return textures_; }
  // Reads those again, and what lies under them.
  void repaint();
  // The texels of the canvas that they cover.
  [[nodiscard]] Rect under_host_textures() const;
  // These two need set() first.
  [[nodiscard]] const gl::Texture& texture() const { return target_->texture; }
  // From a place on the canvas to one in the texture, both from 0 to 1: times the first two, plus the others.
  [[nodiscard]] std::array<float, 4> from_canvas() const;
  [[nodiscard]] const gl::Program& program() const { return program_; }

 private:
  struct Pictures {
    Pictures(const gl::Api& api, const Prize& prize);

    std::shared_ptr<const gl::Texture> colours;
    std::optional<gl::Texture> heights;
    std::optional<gl::Texture> finishes;
  };
  struct Shown {
    Prize prize;
    uint64_t digest;
    std::shared_ptr<const Pictures> pictures;  // Kept only once it is moved about, or repainted.
  };

  void note(std::span<const Prize> prizes);
  void use_solid(const Prize& prize, const HostTexture& texture) const;
  void paint(const gl::Target& target, gl::RectBatch& rects);

  const gl::Api& api_;
  Size canvas_;
  const FloorLayer* floor_;
  Lying lying_;
  Light light_;
  gl::Program program_;
  gl::HostSampler sampler_;
  HeapVector<Shown> shown_;
  PrizeTextures textures_{};
  const gl::Texture* under_ = nullptr;
  std::optional<gl::RectBatch> rects_;  // For repainting.
  Rect part_;
  std::shared_ptr<const gl::Target> target_;
};

}  // namespace sandsweep::sand
