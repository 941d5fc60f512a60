#pragma once

#include <glad/gles2.h>

#include <map>
#include <string_view>
#include <vector>

#include "app/tuning/cost/meter/coverage.hpp"

// Finds a draw's triangles without running its vertex shader. The runtime's are of three kinds:
// - flat, where attribute 0 is in clip space already;
// - a mesh, where it is a point of the scene;
// - sprites, where each instance has a centre in the scene and a radius.
namespace sandsweep::tuning {

// From the scene to clip space, column by column.
using ClipMatrix = std::array<float, 16>;

using BufferContents = std::map<GLuint, std::vector<std::byte>>;

struct VertexLayout {
  // Only those of floats.
  struct Attribute {
    GLuint buffer = 0;
    size_t components = 0;
    size_t stride = 0;
    size_t offset = 0;
    bool per_instance = false;
  };
  std::map<GLuint, Attribute> attributes;
  GLuint indices = 0;
};

struct DrawCall {
  GLenum mode = GL_TRIANGLES;
  size_t first = 0;  // A vertex, or else a byte of the indices.
  size_t count = 0;
  size_t instances = 1;
  GLenum index_type = GL_NONE;
};

// True unless the shader multiplies its position by a matrix.
bool is_flat(std::string_view vertex_shader);

struct Primitives {
  std::vector<Triangle> triangles;
  size_t vertices = 0;  // Each that is shaded, once.
};

// `to_clip` is null for a flat shader.
Primitives primitives_of(const DrawCall& call, const VertexLayout& layout, const BufferContents& buffers,
                         const ClipMatrix* to_clip, const Rect& viewport);

}  // namespace sandsweep::tuning
