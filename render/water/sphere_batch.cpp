#include "render/water/sphere_batch.hpp"

namespace sandsweep::water {

SphereBatch::SphereBatch(const gl::Api& api) : layout_(api), square_(api), instances_(api) {
  api.BindVertexArray(layout_.name());
  api.BindBuffer(GL_ARRAY_BUFFER, square_.name());
  constexpr std::array<float, 8> kCorners{-1, -1, 1, -1, -1, 1, 1, 1};
  api.BufferData(GL_ARRAY_BUFFER, sizeof kCorners, kCorners.data(), GL_STATIC_DRAW);
  gl::set_attribute(api, 0, 2, GL_FLOAT, 0, 0);

  api.BindBuffer(GL_ARRAY_BUFFER, instances_.name());
  gl::set_attribute(api, 1, 4, GL_FLOAT, sizeof(Sphere), offsetof(Sphere, centre));
  gl::set_attribute(api, 2, 4, GL_UNSIGNED_BYTE, sizeof(Sphere), offsetof(Sphere, colour));
  api.VertexAttribDivisor(1, 1);
  api.VertexAttribDivisor(2, 1);
}

void SphereBatch::draw() const {
  if (list.empty()) return;
  const gl::Api& api = layout_.api();
  api.BindVertexArray(layout_.name());
  gl::stream(GL_ARRAY_BUFFER, instances_, list);
  api.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(list.size()));
}

}  // namespace sandsweep::water
