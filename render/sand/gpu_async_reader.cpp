#include "render/sand/gpu_async_reader.hpp"

#include "embedded/shaders.hpp"
#include "render/sand/state_texture.hpp"

namespace sandsweep::sand {
namespace {

constexpr int kBandRows = 32;

// A texel of the band holds two cells, or in model 2 one with its packed height.
Size band_size(const GpuSolver& solver) {
  const int width = solver.state().size().width;
  return {solver.excavates() ? width : (width + 1) / 2, kBandRows};
}

size_t bytes_of(const GpuSolver& solver, int rows) {
  return Size{band_size(solver).width, rows}.area() * 4 * sizeof(uint32_t);
}

gl::Program copying_program(const GpuSolver& solver) {
  const gl::Api& api = solver.state().api();
  if (!solver.excavates()) return {api, embedded::common_rects_vert(), embedded::sand_copy_frag(), {"state"}};
  return {api,
          embedded::common_rects_vert(),
          embedded::sand_excavation_copy_frag(),
          {"state", nullptr, "packed_heights"}};
}

}  // namespace

GpuAsyncReader::GpuAsyncReader(const GpuSolver& solver)
    : solver_(solver),
      band_(solver.state().api(), band_size(solver), gl::kRgba32ui),
      program_(copying_program(solver)),
      rects_(solver.state().api()),
      readback_(solver.state().api(), bytes_of(solver, solver.state().size().height)) {
  rects_.reserve(static_cast<size_t>(solver.state().size().height / kBandRows) + 2);
}

void GpuAsyncReader::start(const Rect& rect) {
  rect_ = rect;
  const Size size = band_.texture.size();
  rects_.clear();
  for_each_band(rect, kBandRows, [&](const Rect& band) { rects_.add(Rect::of(size), size, band.top); });
  rects_.upload();
  band_.framebuffer.bind();
  if (solver_.excavates()) solver_.bind_ground();
  solver_.state().bind(0);
  program_.use();
  constexpr GLsizei kCorners = 6;
  for_each_band(rect, kBandRows, [&](const Rect& band) {
    rects_.draw({(band.top - rect.top) / kBandRows * kCorners, kCorners});
    readback_.read({size.width, band.height()}, bytes_of(solver_, band.top - rect.top));
  });
  readback_.send();
}

bool GpuAsyncReader::finish(ChangingPlanes& canvas, bool wait) {
  if (!readback_.arrived(wait)) return false;
  readback_.visit(0, bytes_of(solver_, rect_.height()), [&](const void* bytes) {
    const auto* row = static_cast<const uint32_t*>(bytes);
    for (int y = rect_.top; y < rect_.bottom; ++y, row += 4 * band_.texture.size().width) {
      for (ptrdiff_t x = rect_.left; x < rect_.right; ++x) {
        const uint32_t* const cell = row + x * (canvas.has_packed() ? 4 : 2);
        canvas.row(y)[x] = packed_of(cell[0], cell[1]);
        if (canvas.has_packed()) canvas.packed_row(y)[x] = static_cast<uint16_t>(cell[2]);
      }
    }
  });
  return true;
}

}  // namespace sandsweep::sand
