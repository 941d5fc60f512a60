#include "app/tuning/cost/meter/vertex_stage.hpp"

#include <cstring>
#include <numeric>
#include <optional>

#include "sim/core/vec3.hpp"

namespace sandsweep::tuning {
namespace {

using Corners = std::vector<std::optional<ImagePoint>>;

// Zeros, past the buffer's end.
void copy_from(const BufferContents& buffers, GLuint name, size_t offset, void* to, size_t bytes) {
  const auto found = buffers.find(name);
  if (found != buffers.end() && offset + bytes <= found->second.size())
    std::memcpy(to, found->second.data() + offset, bytes);
}

std::array<float, 4> value_at(const VertexLayout::Attribute& attribute, const BufferContents& buffers,
                              size_t index) {
  std::array<float, 4> value{};
  copy_from(buffers, attribute.buffer, attribute.offset + index * attribute.stride, value.data(),
            attribute.components * sizeof(float));
  return value;
}

std::vector<size_t> indices_of(const DrawCall& call, const VertexLayout& layout,
                               const BufferContents& buffers) {
  std::vector<size_t> indices(call.count);
  const auto read = [&]<typename Index>(std::vector<Index> stored) {
    copy_from(buffers, layout.indices, call.first, stored.data(), stored.size() * sizeof(Index));
    std::ranges::copy(stored, indices.begin());
  };
  if (call.index_type == GL_NONE) std::iota(indices.begin(), indices.end(), call.first);
  if (call.index_type == GL_UNSIGNED_BYTE) read(std::vector<uint8_t>(call.count));
  if (call.index_type == GL_UNSIGNED_SHORT) read(std::vector<uint16_t>(call.count));
  if (call.index_type == GL_UNSIGNED_INT) read(std::vector<uint32_t>(call.count));
  return indices;
}

Vec3 row_of(const ClipMatrix& matrix, size_t row) { return {matrix[row], matrix[4 + row], matrix[8 + row]}; }

// Nothing if it is behind the camera.
std::optional<ImagePoint> in_clip_space(const ClipMatrix& matrix, Vec3 point) {
  const auto component = [&](size_t row) { return dot(row_of(matrix, row), point) + matrix[12 + row]; };
  const double w = component(3);
  return w > 0 ? std::optional(ImagePoint{component(0) / w, component(1) / w}) : std::nullopt;
}

// A corner of a square that faces the camera.
Vec3 sprite_corner(const ClipMatrix& matrix, const std::array<float, 4>& sphere, Vec3 corner) {
  const auto along = [&](size_t row, double distance) {
    return row_of(matrix, row) * (distance * sphere[3] / length(row_of(matrix, row)));
  };
  return Vec3{sphere[0], sphere[1], sphere[2]} + along(0, corner.x) + along(1, corner.y);
}

// `corners` starts at the vertex `least`.
void assemble(GLenum mode, const std::vector<size_t>& indices, const Corners& corners, size_t least,
              std::vector<Triangle>& triangles) {
  for (size_t last = 2; last < indices.size(); last += mode == GL_TRIANGLES ? 3 : 1) {
    std::optional<ImagePoint> a = corners[indices[mode == GL_TRIANGLE_FAN ? 0 : last - 2] - least];
    std::optional<ImagePoint> b = corners[indices[last - 1] - least];
    const std::optional<ImagePoint> c = corners[indices[last] - least];
    if (mode == GL_TRIANGLE_STRIP && last % 2 == 1) std::swap(a, b);
    if (a && b && c) triangles.push_back({*a, *b, *c});
  }
}

}  // namespace

bool is_flat(std::string_view vertex_shader) {
  return vertex_shader.find("gl_Position = vec4(") != std::string_view::npos;
}

Primitives primitives_of(const DrawCall& call, const VertexLayout& layout, const BufferContents& buffers,
                         const ClipMatrix* to_clip, const Rect& viewport) {
  const std::vector<size_t> indices = indices_of(call, layout, buffers);
  if (indices.empty() || !layout.attributes.contains(0)) return {};
  const auto [least, most] = std::ranges::minmax(indices);
  const auto sprites = std::ranges::find_if(layout.attributes, [](const auto& entry) {
    return entry.second.per_instance && entry.second.components == 4;
  });
  const auto pixel = [&](ImagePoint clip) {
    return ImagePoint{viewport.left + (clip.x + 1) / 2 * viewport.width(),
                      viewport.top + (clip.y + 1) / 2 * viewport.height()};
  };
  const auto place = [&](size_t vertex, size_t instance) -> std::optional<ImagePoint> {
    const std::array<float, 4> own = value_at(layout.attributes.at(0), buffers, vertex);
    if (to_clip == nullptr) return pixel({own[0], own[1]});
    Vec3 point{own[0], own[1], own[2]};
    if (sprites != layout.attributes.end())
      point = sprite_corner(*to_clip, value_at(sprites->second, buffers, instance), point);
    const std::optional<ImagePoint> seen = in_clip_space(*to_clip, point);
    return seen ? std::optional(pixel(*seen)) : std::nullopt;
  };

  Corners corners(most - least + 1);
  Primitives primitives{{}, corners.size() * call.instances};
  for (size_t instance = 0; instance < call.instances; ++instance) {
    for (size_t i = 0; i < corners.size(); ++i) corners[i] = place(least + i, instance);
    assemble(call.mode, indices, corners, least, primitives.triangles);
  }
  return primitives;
}

}  // namespace sandsweep::tuning
