#pragma once

#include <functional>
#include <random>
#include <string>

#include "presets/format/error.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep::file_bytes {

// Damaged copies must be read or refused with an InputError. Anything else escapes, and fails the test.
inline void check_damaged_copies(const std::string& file, const std::function<void(std::string_view)>& read) {
  const auto refuses = [&read](const std::string& copy) {
    try {
      read(copy);
      return false;
    } catch (const InputError&) {
      return true;
    }
  };
  REQUIRE_FALSE(refuses(file));
  CHECK(refuses(file.substr(0, file.size() / 2)));
  std::mt19937 random(7);
  for (int trial = 0; trial < 200; ++trial) {
    std::string copy = file;
    for (int change = 0; change <= trial % 3; ++change) {
      const char extreme = trial % 4 == 1 ? '\xFF' : '\0';
      copy[random() % copy.size()] = trial % 2 == 0 ? static_cast<char>(random()) : extreme;
    }
    refuses(copy);
    refuses(file.substr(0, random() % file.size()));
  }
}

}  // namespace sandsweep::file_bytes
