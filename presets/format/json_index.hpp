#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sandsweep {

// Where RapidJSON found each value in a JSON text. Nothing is copied or converted, so that the largest file
// can be refused in little more memory than it fills.
class JsonIndex {
 public:
  // Values are numbered in the order in which they start. The whole text is value 0.
  using Value = uint32_t;

  // Allows comments. Throws InputError for bad syntax, a duplicate key or text past a limit. `text` is UTF-8
  // of at most kMaxFileBytes, and must outlive this.
  explicit JsonIndex(std::string_view text);

  // A string with its quotes, a number or a word. Of a list or an object, only the opening bracket.
  [[nodiscard]] std::string_view token(Value value) const {
    const Entry& entry = entries_[value];
    const char first = text_[entry.start];
    return {&text_[entry.start], first == '[' || first == '{' ? 1 : entry.size};
  }
  // With its quotes.
  [[nodiscard]] std::string_view key(Value member) const {
    const Entry& entry = entries_[member];
    return {&text_[entry.key_start], entry.key_size};
  }
  [[nodiscard]] bool has_key(Value member, std::string_view name) const {
    const Entry& entry = entries_[member];
    if (entry.key_has_escape) return has_escaped_key(member, name);
    return entry.key_size == name.size() + 2 &&
           std::mismatch(name.begin(), name.end(), &text_[entry.key_start + 1]).first == name.end();
  }
  // Of a list or an object. Its first item is the next value.
  [[nodiscard]] size_t count(Value value) const { return entries_[value].size; }
  // The next value that is not inside this one.
  [[nodiscard]] Value after(Value value) const { return entries_[value].after; }
  // Such as "prizes.0.size".
  [[nodiscard]] std::string path(Value value) const;

 private:
  class Builder;

  struct Entry {
    uint32_t key_start = 0;
    uint32_t key_size : 31 = 0;
    uint32_t key_has_escape : 1 = 0;
    uint32_t start = 0;
    uint32_t size = 0;  // In bytes, or in items.
    Value after = UINT32_MAX;
  };

  [[nodiscard]] bool has_escaped_key(Value member, std::string_view name) const;

  std::string_view text_;
  std::vector<Entry> entries_;
};

}  // namespace sandsweep
