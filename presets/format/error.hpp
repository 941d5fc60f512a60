#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/message.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep {

// Input that cannot be used. The message names the key or line and the cause; callers add the file.
class InputError : public Error {
 public:
  using Error::Error;
};

// A well-formed file from a later release.
class TooNewError : public InputError {
 public:
  using InputError::InputError;
};

// Things worth telling the user about input that could still be used.
using Warnings = std::vector<Message>;

// What readers of binary files have in common. `format` is what the file is called, such as "PSD".
[[noreturn]] void refuse_as_cut_short(const Message& format);
[[noreturn]] void refuse_as_damaged(const Message& format, const Message& cause);
// Throws InputError unless each side is from 1 to `max_side`.
Size checked_size(int64_t width, int64_t height, int max_side);

}  // namespace sandsweep
