#pragma once

#include "app/editor/platform/imgui_compat.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// Debian builds ImGui's own renderer for desktop OpenGL only, and the editor runs on OpenGL ES.
class ImGuiRenderer {
 public:
  explicit ImGuiRenderer(const gl::Api& api);

  void draw(const ImDrawData& data, ImVec4 background);

 private:
  void draw_triangles(const ImDrawList& list, const ImDrawCmd& command);

  const gl::Api& api_;
  gl::Program textured_;
  gl::Program plain_;
  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  gl::Buffer block_;
};

}  // namespace sandsweep::editor
