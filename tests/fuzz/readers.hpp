#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandsweep::fuzz {

struct Reader {
  const char* name;
  // It may throw InputError. Any other exception is a fault.
  void (*read)(std::string_view bytes);
  // Good files to start from.
  std::vector<std::string> (*seeds)();

  [[nodiscard]] bool accepts(std::string_view bytes) const;
};

std::span<const Reader> readers();

}  // namespace sandsweep::fuzz
