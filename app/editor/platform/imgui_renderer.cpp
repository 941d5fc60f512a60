#include "app/editor/platform/imgui_renderer.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>

#include "embedded/shaders.hpp"

namespace sandsweep::editor {
namespace {

// GL takes offsets into a buffer as pointers.
const void* as_pointer(size_t offset) { return std::bit_cast<const void*>(offset); }

// In pixels. Nothing if the triangle shows any texel but `white`.
std::optional<float> plain_area(const ImDrawList& list, unsigned first_index, glm::vec2 white) {
  std::array<glm::vec2, 3> corners{};
  for (unsigned i = 0; i < corners.size(); ++i) {
    const ImDrawVert& vertex = list.VtxBuffer.Data[list.IdxBuffer.Data[first_index + i]];
    if (vec(vertex.uv) != white) return std::nullopt;
    corners[i] = vec(vertex.pos);
  }
  const glm::vec2 a = corners[1] - corners[0];
  const glm::vec2 b = corners[2] - corners[0];
  return std::abs(a.x * b.y - a.y * b.x) / 2;
}

}  // namespace

ImGuiRenderer::ImGuiRenderer(const gl::Api& api)
    : api_(api),
      textured_(api, embedded::editor_interface_vert(), embedded::editor_interface_frag(), {"picture"}),
      plain_(api, embedded::editor_interface_vert(), embedded::editor_plain_frag(), {}),
      layout_(api),
      vertices_(api),
      indices_(api),
      block_(api) {
  api.BindVertexArray(layout_.name());
  api.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  api.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  for (GLuint attribute = 0; attribute < 3; ++attribute) api.EnableVertexAttribArray(attribute);
  api.VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert),
                          as_pointer(offsetof(ImDrawVert, pos)));
  api.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), as_pointer(offsetof(ImDrawVert, uv)));
  api.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert),
                          as_pointer(offsetof(ImDrawVert, col)));
}

// ImGui fills shapes with a white texel of the font. A software renderer fills them six times faster without.
void ImGuiRenderer::draw_triangles(const ImDrawList& list, const ImDrawCmd& command) {
  constexpr float kAreaWorthADraw = 2000;
  unsigned drawn = command.IdxOffset;
  const auto draw_until = [&](unsigned index, const gl::Program& program) {
    if (index == drawn) return;
    program.use();
    api_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(index - drawn),
                      sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                      as_pointer(drawn * sizeof(ImDrawIdx)));
    drawn = index;
  };
  const unsigned end = command.IdxOffset + command.ElemCount;
  const glm::vec2 white = vec(ImGui::GetIO().Fonts->TexUvWhitePixel);
  for (unsigned index = drawn; index < end; index += 3) {
    const unsigned first = index;
    float area = 0;
    for (; index < end; index += 3) {
      const std::optional<float> own = plain_area(list, index, white);
      if (!own) break;
      area += *own;
    }
    if (area < kAreaWorthADraw) continue;
    draw_until(first, textured_);
    draw_until(index, plain_);
  }
  draw_until(end, textured_);
}

void ImGuiRenderer::draw(const ImDrawData& data, ImVec4 background) {
  const auto height = static_cast<GLint>(data.DisplaySize.y);
  api_.BindFramebuffer(GL_FRAMEBUFFER, 0);
  api_.Viewport(0, 0, static_cast<GLint>(data.DisplaySize.x), height);
  api_.ClearColor(background.x, background.y, background.z, 1);
  api_.Clear(GL_COLOR_BUFFER_BIT);
  api_.Enable(GL_BLEND);
  api_.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  api_.Enable(GL_SCISSOR_TEST);
  api_.ActiveTexture(GL_TEXTURE0);
  api_.BindVertexArray(layout_.name());
  api_.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());

  gl::set_block(block_, std::array{data.DisplaySize.x, data.DisplaySize.y, 0.0F, 0.0F});

  for (int i = 0; i < data.CmdListsCount; ++i) {
    const ImDrawList& list = *data.CmdLists[i];
    api_.BufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
    api_.BufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data,
                    GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const Rect clip{static_cast<int>(command.ClipRect.x), static_cast<int>(command.ClipRect.y),
                      static_cast<int>(command.ClipRect.z), static_cast<int>(command.ClipRect.w)};
      if (clip.empty()) continue;
      api_.Scissor(clip.left, height - clip.bottom, clip.width(), clip.height());
      api_.BindTexture(GL_TEXTURE_2D, texture_name(command.GetTexID()));
      draw_triangles(list, command);
    }
  }
  api_.Disable(GL_SCISSOR_TEST);
}

}  // namespace sandsweep::editor
