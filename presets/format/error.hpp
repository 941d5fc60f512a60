#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace sandsweep {

// Input that cannot be used. The message names the key or line and the cause; callers add the file.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A well-formed file from a later release.
class TooNewError : public InputError {
 public:
  using InputError::InputError;
};

// Things worth telling the user about input that could still be used.
using Warnings = std::vector<std::string>;

}  // namespace sandsweep
