#pragma once

#include <vector>

#include "render/gl/handle.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::gl {

// The rectangles of several passes in one vertex buffer, for shaders/common/rects.vert.
class RectBatch {
 public:
  struct Range {
    GLint first = 0;
    GLsizei count = 0;
  };

  explicit RectBatch(const Api& api);

  void clear();
  // `rect` is in texels of `target`. The fragment shader gets `job`.
  void add(const Rect& rect, Size target, int job = 0);
  void add(const TileMask& tiles, Size canvas, int job = 0);
  void add_viewport() { add({0, 0, 1, 1}, {1, 1}); }
  // What was added since the last call.
  Range end_pass();

  void upload() const;
  void draw(Range range) const;
  // Replaces the batch with one rectangle, and draws it.
  void cover(const Rect& rect, Size target, int job = 0);

 private:
  struct Corner {
    float x;
    float y;
    float job;
  };

  VertexArray layout_;
  Buffer buffer_;
  std::vector<Corner> corners_;
  GLint pass_start_ = 0;
};

}  // namespace sandsweep::gl
