#include "app/tuning/cost/meter/render_pass.hpp"

namespace sandsweep::tuning {
namespace {

constexpr int kGpuTileSide = 16;

int gpu_tiles_to(int pixel) { return (pixel + kGpuTileSide - 1) / kGpuTileSide; }

}  // namespace

RenderPass::RenderPass(GLuint framebuffer, Size size)
    : framebuffer_(framebuffer),
      size_(size),
      tiles_{gpu_tiles_to(size.width), gpu_tiles_to(size.height)},
      tile_touched_(tiles_.area()) {}

void RenderPass::touch(const Rect& pixels) {
  const Rect part = pixels.clipped(Rect::of(size_));
  if (part.empty()) return;
  touched_ = true;
  for (int row = part.top / kGpuTileSide; row < gpu_tiles_to(part.bottom); ++row) {
    const auto start = tile_touched_.begin() + ptrdiff_t{row} * tiles_.width;
    std::fill(start + part.left / kGpuTileSide, start + gpu_tiles_to(part.right), true);
  }
}

void RenderPass::use(GLenum attachment, size_t bytes_a_texel) {
  attachments_[attachment].bytes_a_texel = bytes_a_texel;
  attachments_[attachment].stored = true;
}

void RenderPass::invalidate(GLenum attachment) {
  Attachment& own = attachments_[attachment];
  if (own.bytes_a_texel == 0) own.loaded = false;
  own.stored = false;
}

double RenderPass::bytes_moved() const {
  size_t bytes = 0;
  for (const auto& [point, own] : attachments_)
    bytes += (own.loaded ? own.bytes_a_texel : 0) + (own.stored ? own.bytes_a_texel : 0);
  const auto tiles = std::count(tile_touched_.begin(), tile_touched_.end(), true);
  return static_cast<double>(bytes) * static_cast<double>(tiles) * kGpuTileSide * kGpuTileSide;
}

}  // namespace sandsweep::tuning
