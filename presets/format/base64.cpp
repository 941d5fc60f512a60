#include "presets/format/base64.hpp"

#include <array>
#include <cstdint>

#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr uint8_t kSkipped = 64;
constexpr uint8_t kInvalid = 65;

constexpr std::array<uint8_t, 256> kValues = [] {
  std::array<uint8_t, 256> values{};
  values.fill(kInvalid);
  for (size_t i = 0; i < kDigits.size(); ++i)
    values[static_cast<uint8_t>(kDigits[i])] = static_cast<uint8_t>(i);
  for (const char skipped : std::string_view("= \t\r\n")) values[static_cast<uint8_t>(skipped)] = kSkipped;
  return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  uint32_t bits = 0;
  int held = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<uint8_t>(byte);
    for (held += 8; held >= 6; held -= 6) text += kDigits[(bits >> (held - 6)) & 63];
  }
  if (held > 0) text += kDigits[(bits << (6 - held)) & 63];
  text.append((4 - text.size() % 4) % 4, '=');
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  char* next = bytes.data();
  uint32_t bits = 0;
  int held = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const uint8_t value = kValues[static_cast<uint8_t>(text[i])];
    if (value == kInvalid)
      throw InputError(message("base64.bad_character", "character {} is not base64", i + 1));
    if (value == kSkipped) continue;
    bits = bits << 6 | value;
    held += 6;
    if (held >= 8) {
      held -= 8;
      *next++ = static_cast<char>(bits >> held);
    }
  }
  bytes.resize(static_cast<size_t>(next - bytes.data()));
  return bytes;
}

}  // namespace sandsweep
