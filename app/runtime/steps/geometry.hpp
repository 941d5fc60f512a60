#pragma once

#include <array>

#include "app/runtime/steps/named.hpp"
#include "app/runtime/steps/step_list.hpp"

namespace sandsweep::steps {

// GL's buffers and vertex arrays. Each draw's vertices become plain floats, which any engine can take.
class Geometry {
 public:
  struct Buffer {
    uint32_t name;
    HeapVector<unsigned char> bytes;
  };
  struct Attribute {
    uint32_t buffer;
    size_t count;
    bool in_bytes;  // Which count from 0 to 1.
    size_t stride;
    size_t offset;
    bool per_instance;
  };
  struct Layout {
    uint32_t name;
    std::array<Attribute, 4> attributes;
    uint32_t indices;
  };

  Layout& layout() { return layouts[bound_layout]; }

  // Each fills in a draw.
  void add_triangles(size_t first, size_t count, StepList& list, sandsweep_step& draw);
  void add_indexed(size_t count, bool reversed, StepList& list, sandsweep_step& draw);
  void add_squares(size_t count, StepList& list, sandsweep_step& draw);

  Named<Buffer> buffers;
  Named<Layout> layouts;
  uint32_t bound_buffer = 0;
  uint32_t bound_layout = 0;

 private:
  void add_vertices(size_t first, size_t count, size_t instances, StepList& list, sandsweep_step& draw);
};

// Two triangles over the whole target.
void add_cover(StepList& list, sandsweep_step& draw);

}  // namespace sandsweep::steps
