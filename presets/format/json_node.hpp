#pragma once

#include <cstddef>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "presets/format/error.hpp"

namespace sandsweep {

// A value in a parsed JSON file that knows its dotted path. Every accessor checks type and range, and
// throws an InputError that names the path.
class JsonNode {
 public:
  // Allows comments, a byte order mark and UTF-16. Refuses duplicate keys, and text past the limits.
  static JsonNode parse(std::string_view bytes);
  // Reads a value typed on the command line: JSON if it is that, otherwise a string.
  static JsonNode from_argument(std::string_view text, std::string path);

  // A member that is null counts as left out.
  [[nodiscard]] std::optional<JsonNode> find(const std::string& key) const;
  [[nodiscard]] JsonNode at(const std::string& key) const;
  [[nodiscard]] std::vector<JsonNode> items(size_t most) const;
  [[nodiscard]] std::vector<std::string> keys(size_t most) const;
  void warn_about_other_keys(std::span<const std::string> known, Warnings& warnings) const;

  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] const std::string& text() const;
  // The index of the value in `names`.
  [[nodiscard]] size_t choice(std::span<const char* const> names) const;

  [[noreturn]] void fail(const std::string& cause) const;
  // Fails with "expected `wanted`, but found" this value.
  [[noreturn]] void expected(const std::string& wanted) const;

 private:
  JsonNode(std::shared_ptr<const nlohmann::json> value, std::string path);
  [[nodiscard]] JsonNode child(const nlohmann::json& value, const std::string& name) const;
  void check_count(size_t most) const;
  [[nodiscard]] std::string path_of(const std::string& name) const;

  std::shared_ptr<const nlohmann::json> value_;  // Shares ownership of the whole file.
  std::string path_;
};

}  // namespace sandsweep
