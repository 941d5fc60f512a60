#include "render/gl/rect_batch.hpp"

namespace sandsweep::gl {

RectBatch::RectBatch(const Api& api) : layout_(api), buffer_(api) {
  api.BindVertexArray(layout_.name());
  api.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  api.EnableVertexAttribArray(0);
  api.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Corner), nullptr);
}

void RectBatch::clear() {
  corners_.clear();
  pass_start_ = 0;
}

void RectBatch::add(const Rect& rect, Size target, int job) {
  const auto corner = [&](int x, int y) {
    return Corner{static_cast<float>(2.0 * x / target.width - 1),
                  static_cast<float>(2.0 * y / target.height - 1), static_cast<float>(job)};
  };
  corners_.insert(corners_.end(), {corner(rect.left, rect.top), corner(rect.right, rect.top),
                                   corner(rect.left, rect.bottom), corner(rect.left, rect.bottom),
                                   corner(rect.right, rect.top), corner(rect.right, rect.bottom)});
}

void RectBatch::add(const TileMask& tiles, Size canvas, int job) {
  tiles.for_each_tight_rect(canvas, [&](const Rect& rect) { add(rect, canvas, job); });
}

RectBatch::Range RectBatch::end_pass() {
  const auto end = static_cast<GLint>(corners_.size());
  const GLint first = std::exchange(pass_start_, end);
  return {first, end - first};
}

void RectBatch::upload() const {
  const Api& api = buffer_.api();
  api.BindVertexArray(layout_.name());
  api.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  api.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners_.size() * sizeof(Corner)), corners_.data(),
                 GL_STREAM_DRAW);
}

void RectBatch::draw(Range range) const { buffer_.api().DrawArrays(GL_TRIANGLES, range.first, range.count); }

void RectBatch::cover(const Rect& rect, Size target, int job) {
  clear();
  add(rect, target, job);
  upload();
  draw(end_pass());
}

}  // namespace sandsweep::gl
