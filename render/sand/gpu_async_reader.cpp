#include "render/sand/gpu_async_reader.hpp"

#include "embedded/shaders.hpp"
#include "render/sand/state_texture.hpp"

namespace sandsweep::sand {
namespace {

constexpr int kBandRows = 32;

Size band_size(Size canvas) { return {(canvas.width + 1) / 2, kBandRows}; }
size_t bytes_of(Size canvas, int rows) {
  return Size{band_size(canvas).width, rows}.area() * 2 * ChangingPlanes::kBytesPerTexel;
}

}  // namespace

GpuAsyncReader::GpuAsyncReader(const GpuSolver& solver)
    : solver_(solver),
      band_(solver.state().api(), band_size(solver.state().size()), gl::kRgba32ui),
      program_(solver.state().api(), embedded::common_rects_vert(), embedded::sand_copy_frag(), {"state"}),
      rects_(solver.state().api()),
      readback_(solver.state().api(), bytes_of(solver.state().size(), solver.state().size().height)) {
  rects_.reserve(static_cast<size_t>(solver.state().size().height / kBandRows) + 2);
}

void GpuAsyncReader::start(const Rect& rect) {
  rect_ = rect;
  const Size size = band_.texture.size();
  rects_.clear();
  for_each_band(rect, kBandRows, [&](const Rect& band) { rects_.add(Rect::of(size), size, band.top); });
  rects_.upload();
  band_.framebuffer.bind();
  solver_.state().bind(0);
  program_.use();
  constexpr GLsizei kCorners = 6;
  for_each_band(rect, kBandRows, [&](const Rect& band) {
    rects_.draw({(band.top - rect.top) / kBandRows * kCorners, kCorners});
    readback_.read({size.width, band.height()}, bytes_of(solver_.state().size(), band.top - rect.top));
  });
  readback_.send();
}

bool GpuAsyncReader::finish(ChangingPlanes& canvas, bool wait) {
  if (!readback_.arrived(wait)) return false;
  readback_.visit(0, bytes_of(canvas.size(), rect_.height()), [&](const void* bytes) {
    const auto* row = static_cast<const uint32_t*>(bytes);
    for (int y = rect_.top; y < rect_.bottom; ++y, row += 4 * band_.texture.size().width) {
      for (int x = rect_.left; x < rect_.right; ++x) canvas.row(y)[x] = packed_of(row[2 * x], row[2 * x + 1]);
    }
  });
  return true;
}

}  // namespace sandsweep::sand
