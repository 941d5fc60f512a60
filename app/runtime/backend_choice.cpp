#include "app/runtime/backend_choice.hpp"

#include <algorithm>
#include <initializer_list>

namespace sandsweep {

// Its dozen passes a tick pay only on a graphics card. Other GPUs need their time for the picture, and ANGLE
// and WebGL read results back slowly. So an unknown GPU gets the CPU solver, which is never far behind.
bool gpu_solver_is_cheaper(std::string_view renderer, std::string_view version) {
  const auto names = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return renderer.find(word) != std::string_view::npos || version.find(word) != std::string_view::npos;
    });
  };
  return names({"NVIDIA", "Radeon RX", "Radeon Pro"}) && !names({"Tegra", "ANGLE", "WebGL"});
}

}  // namespace sandsweep
