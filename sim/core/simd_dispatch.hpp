#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

// Highway builds the kernels for each target, and names the features that it compiled each one with. Only the
// check of those against the processor is ours. Highway's is in its compiled library, which systems ship as a
// shared one or, for another processor, not at all, and a game must be able to link the runtime alone.
namespace sandsweep {

struct SimdTarget {
  const char* name;
  const char* features;  // What it needs beyond the compiler's baseline.
};

// `features` are a compiler's names, between commas. One that is not known here counts as missing, so a later
// Highway that asks for more can only make the choice slower, never wrong.
bool cpu_supports(std::string_view features);

// `builds` is a row of Highway's dispatch table: fastest first, with gaps. The result has the fastest last.
template <typename Kernels>
std::vector<const Kernels*> runnable(std::initializer_list<const Kernels*> builds) {
  std::vector<const Kernels*> kernels;
  for (const Kernels* build : builds) {
    if (build == nullptr || std::find(kernels.begin(), kernels.end(), build) != kernels.end()) continue;
    if (cpu_supports(build->target.features)) kernels.insert(kernels.begin(), build);
  }
  return kernels;
}

}  // namespace sandsweep
