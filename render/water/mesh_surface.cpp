#include "render/water/mesh_surface.hpp"

namespace sandsweep::water {

MeshSurface::MeshSurface(const gl::Api& api) : layout_(api), vertices_(api), indices_(api) {
  api.BindVertexArray(layout_.name());
  api.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  gl::set_attribute(api, 0, 3, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position));
  gl::set_attribute(api, 1, 3, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal));
}

void MeshSurface::draw(const Frame& frame, const Framing& framing) {
  const gl::Api& api = layout_.api();
  api.BindVertexArray(layout_.name());
  if (revision_ != frame.revision) {
    const Mesh& mesh = mesher_.mesh(frame.particles, frame.scene);
    gl::stream(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
    gl::stream(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
    revision_ = frame.revision;
  }
  if (index_count_ == 0) return;
  if (framing.mirrored()) api.FrontFace(GL_CW);
  api.Enable(GL_CULL_FACE);
  api.DrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
  api.Disable(GL_CULL_FACE);
  if (framing.mirrored()) api.FrontFace(GL_CCW);
}

}  // namespace sandsweep::water
