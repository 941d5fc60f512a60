#include "render/sand/variants.hpp"

#include "embedded/shaders.hpp"

namespace sandsweep::sand {

gl::Program pass_program(const gl::Api& api, std::string_view fragment,
                         std::initializer_list<const char*> samplers, bool excavated,
                         std::string_view defines) {
  HeapString all(defines);
  if (excavated) all.append(defines.empty() ? "#define DIG 1" : "\n#define DIG 1");
  return {api, embedded::common_rects_vert(), fragment, samplers, all};
}

}  // namespace sandsweep::sand
