#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "presets/format/error.hpp"

namespace sandsweep {

class ImageSupply;

// A value in a parsed JSON file that knows its dotted path. Every accessor checks type and range, and
// throws an InputError that names the path.
class JsonNode {
 public:
  // Allows comments, a byte order mark and UTF-16. Refuses duplicate keys, and text past the limits.
  // The bytes must outlive every node, unless they are a string that is handed over.
  static JsonNode parse(std::string_view bytes) { return index(bytes, {}); }
  template <typename Text>
  requires std::is_same_v<Text, std::string>
  static JsonNode parse(Text&& bytes) { return index({}, std::forward<Text>(bytes)); }
  // Reads a value typed on the command line: JSON if it is that, otherwise a string.
  static JsonNode from_argument(std::string_view text, const std::string& path);

  // A member that is null counts as left out.
  [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
  [[nodiscard]] JsonNode at(std::string_view key) const;
  [[nodiscard]] std::vector<JsonNode> items(size_t most) const;
  [[nodiscard]] std::vector<std::string> keys(size_t most) const;
  // Warns about keys that are not `known`, or refuses them if this node is strict().
  void check_keys(std::span<const std::string> known, Warnings& warnings) const;

  // These return another view of the same text, and what is reached through it is seen likewise.
  // In this one `members` are left out, and nothing is said of them.
  [[nodiscard]] JsonNode without(std::span<const JsonNode> members) const;
  // In this one an unknown key is an error, except under the top-level keys that are `excused`.
  [[nodiscard]] JsonNode strict(std::span<const std::string_view> excused) const;
  // In this one the embedded images come from `supply`, which must outlive it.
  [[nodiscard]] JsonNode with_images(ImageSupply& supply) const;
  // Null if they are to be decoded on the spot.
  [[nodiscard]] ImageSupply* image_supply() const;

  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] bool boolean() const;
  // Only its start, if it is longer than `enough` bytes.
  [[nodiscard]] std::string text(size_t enough = SIZE_MAX) const;
  // As the file spells it, with any escapes.
  [[nodiscard]] std::string_view spelled_text() const;
  // The index of the value in `names`.
  [[nodiscard]] size_t choice(std::span<const char* const> names) const;

  [[noreturn]] void fail(const Message& cause) const;
  // Fails with "expected `wanted`, but found" this value.
  [[noreturn]] void expected(const Message& wanted) const;

 private:
  struct Text;
  struct File;

  JsonNode(std::shared_ptr<const File> file, uint32_t value) : file_(std::move(file)), value_(value) {}
  // One of the two is empty.
  static JsonNode index(std::string_view lent, std::string owned, std::string name = "");

  [[nodiscard]] std::string_view token() const;
  [[nodiscard]] std::string path() const;
  [[nodiscard]] double number_or_nan() const;
  [[nodiscard]] bool is_left_out(uint32_t member) const;
  void check_object() const;
  [[nodiscard]] std::vector<JsonNode> children(size_t most) const;

  std::shared_ptr<const File> file_;
  uint32_t value_;
};

}  // namespace sandsweep
