#pragma once

#include <rapidjson/error/error.h>

#include <string_view>

#include "sim/core/message.hpp"

// Says what is wrong with a JSON text in the words of whoever typed it.
namespace sandsweep {

struct JsonFault {
  size_t offset;
  Message cause;
  bool in_value = false;  // Otherwise it lies between values.
};

// `outermost` tells that no list or object has begun.
JsonFault diagnose(std::string_view text, rapidjson::ParseResult result, bool outermost);

// "line 3, column 14, near sand.theta: cause". The path may be empty.
Message at_place(std::string_view text, size_t offset, std::string_view path, const Message& cause);

}  // namespace sandsweep
