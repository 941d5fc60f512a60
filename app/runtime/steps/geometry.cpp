#include "app/runtime/steps/geometry.hpp"

#include <cstring>

namespace sandsweep::steps {

void Geometry::add_vertices(size_t first, size_t count, size_t instances, StepList& list,
                            sandsweep_step& draw) {
  const std::array<Attribute, 4> attributes = layout().attributes;
  size_t floats_each = 0;
  for (const Attribute& attribute : attributes) floats_each += attribute.count;
  float* start = list.room<float>(floats_each * count * instances, draw.vertices).data();
  for (size_t location = 0; location < attributes.size() && attributes[location].count > 0; ++location) {
    const Attribute& attribute = attributes[location];
    const unsigned char* source = buffers[attribute.buffer].bytes.data() + attribute.offset;
    float* out = start;
    for (size_t instance = 0; instance < instances; ++instance) {
      for (size_t vertex = first; vertex < first + count; ++vertex, out += floats_each) {
        const unsigned char* in = source + attribute.stride * (attribute.per_instance ? instance : vertex);
        if (!attribute.in_bytes) {
          std::memcpy(out, in, attribute.count * sizeof(float));
          continue;
        }
        for (size_t i = 0; i < attribute.count; ++i) out[i] = static_cast<float>(in[i]) / 255;
      }
    }
    draw.attributes[location] = static_cast<int32_t>(attribute.count);
    start += attribute.count;
  }
}

void Geometry::add_triangles(size_t first, size_t count, StepList& list, sandsweep_step& draw) {
  add_vertices(first, count, 1, list, draw);
}

void Geometry::add_indexed(size_t count, bool reversed, StepList& list, sandsweep_step& draw) {
  const Attribute first = layout().attributes[0];
  add_vertices(0, buffers[first.buffer].bytes.size() / first.stride, 1, list, draw);
  const std::span indices = list.room<uint32_t>(count, draw.indices);
  std::memcpy(indices.data(), buffers[layout().indices].bytes.data(), indices.size_bytes());
  if (reversed) std::reverse(indices.begin(), indices.end());
}

void Geometry::add_squares(size_t count, StepList& list, sandsweep_step& draw) {
  constexpr std::array<uint32_t, 6> kOfStrip{0, 1, 2, 2, 1, 3};
  add_vertices(0, 4, count, list, draw);
  const std::span indices = list.room<uint32_t>(count * kOfStrip.size(), draw.indices);
  for (size_t i = 0; i < indices.size(); ++i)
    indices[i] = static_cast<uint32_t>(i / kOfStrip.size() * 4) + kOfStrip[i % kOfStrip.size()];
}

void add_cover(StepList& list, sandsweep_step& draw) {
  constexpr std::array<float, 18> kCorners{-1, -1, 0, 1, -1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 1, 0};
  draw.attributes[0] = 3;
  draw.vertices = list.copy<float>(kCorners);
}

}  // namespace sandsweep::steps
