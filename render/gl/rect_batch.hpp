#pragma once

#include <array>

#include "render/gl/handle.hpp"
#include "sim/core/heap.hpp"
#include "sim/core/image.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::gl {

// The rectangles of several passes in one vertex buffer, for shaders/common/rects.vert.
class RectBatch {
 public:
  struct Range {
    GLint first = 0;
    GLsizei count = 0;
  };

  static constexpr GLsizei kCornersEach = 6;

  explicit RectBatch(const Api& api);

  void reserve(size_t rects) { corners_.reserve(rects * kCornersEach); }
  void clear();
  // `rect` is in texels of `target`. The fragment shader gets `job`.
  void add(const Rect& rect, Size target, int job = 0);
  void add(const TileMask& tiles, Size canvas, int job = 0);
  // Any four corners in clip space, row by row. The vertex shader gets `job` plus each one's index.
  void add(const std::array<ImagePoint, 4>& corners, int job) {
    const auto corner = [&](size_t index) {
      return Corner{static_cast<float>(corners[index].x), static_cast<float>(corners[index].y),
                    static_cast<float>(job + static_cast<int>(index))};
    };
    for (const Corner& each : {corner(0), corner(1), corner(2), corner(2), corner(1), corner(3)})
      corners_.push_back(each);
  }
  void add_viewport() { add({0, 0, 1, 1}, {1, 1}); }
  // What was added since the last call.
  Range end_pass();

  void upload() const;
  // After other geometry has been drawn.
  void bind() const { layout_.api().BindVertexArray(layout_.name()); }
  void draw(Range range) const;
  // Replaces the batch with one rectangle, and draws it.
  void cover(const Rect& rect, Size target, int job = 0);
  void cover_target() { cover({0, 0, 1, 1}, {1, 1}); }

 private:
  struct Corner {
    float x;
    float y;
    float job;
  };

  VertexArray layout_;
  Buffer buffer_;
  HeapVector<Corner> corners_;
  GLint pass_start_ = 0;
};

}  // namespace sandsweep::gl
