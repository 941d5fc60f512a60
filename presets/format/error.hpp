#pragma once

#include <string>
#include <vector>

#include "sim/core/message.hpp"

namespace sandsweep {

// Input that cannot be used. The message names the key or line and the cause; callers add the file.
class InputError : public Error {
 public:
  using Error::Error;
  explicit InputError(std::string_view english) : Error(verbatim(english)) {}
};

// A well-formed file from a later release.
class TooNewError : public InputError {
 public:
  using InputError::InputError;
};

// Things worth telling the user about input that could still be used.
using Warnings = std::vector<std::string>;

}  // namespace sandsweep
