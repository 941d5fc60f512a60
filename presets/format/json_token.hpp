#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The values of well-formed JSON strings and numbers, from their spelling in a file.
namespace sandsweep {

inline std::string_view between_quotes(std::string_view quoted) { return {&quoted[1], quoted.size() - 2}; }
inline bool has_escape(std::string_view spelled) { return spelled.find('\\') != std::string_view::npos; }

// It stops once it has `enough` bytes.
std::string unescaped(std::string_view quoted, size_t enough = SIZE_MAX);

// The nearest double, whatever the locale.
double number_of(std::string_view spelled);

}  // namespace sandsweep
