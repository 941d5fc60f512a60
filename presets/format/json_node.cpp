#include "presets/format/json_node.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "presets/format/json_limits.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::json;

constexpr size_t kMaxUtf16Bytes = size_t{64} << 20;

std::string shortened(std::string text, size_t most) {
  if (text.size() <= most) return text;
  while (most > 0 && (static_cast<uint8_t>(text[most]) & 0xC0) == 0x80) --most;
  text.resize(most);
  return text + "...";
}

// Builds the document as the library would, but refuses what the library lets through.
class StrictBuilder : public nlohmann::json_sax<Json> {
 public:
  StrictBuilder(Json& root, std::string_view text) : root_(root), text_(text) {}

  bool null() override { return add(nullptr) != nullptr; }
  bool boolean(bool value) override { return add(value) != nullptr; }
  bool number_integer(number_integer_t value) override { return add(value) != nullptr; }
  bool number_unsigned(number_unsigned_t value) override { return add(value) != nullptr; }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value) != nullptr; }
  bool string(string_t& value) override { return add(std::move(value)) != nullptr; }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open(Json::object()); }
  bool start_array(size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    levels_.back().name = name;
    if (levels_.back().value->contains(name)) throw InputError(path() + ": this key appears twice; keep one");
    return true;
  }

  bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view read = text_.substr(0, position);
    std::string message = place_text(read);
    if (!path().empty()) message += ", near " + path();
    throw InputError(message + ": " + cause(read, position, error.what()));
  }

 private:
  struct Level {
    Json* value;
    std::string name;
  };

  [[nodiscard]] std::string cause(std::string_view read, size_t position, std::string detail) const {
    if (position > text_.size()) return "the file ends before its JSON is complete";
    const size_t comma = read.find_last_not_of("0123456789");
    if (comma != std::string_view::npos && comma > 0 && comma + 1 < read.size() && read[comma] == ',' &&
        read[comma - 1] >= '0' && read[comma - 1] <= '9') {
      return "a number has a decimal comma; write a point, as in 0.5";
    }
    const size_t before = read.substr(0, read.size() - 1).find_last_not_of(" \t\r\n");
    if (before != std::string_view::npos && read[before] == ',' &&
        (read.ends_with('}') || read.ends_with(']'))) {
      return "a comma stands before the closing bracket; remove it";
    }
    if (detail.find("ill-formed UTF-8") != std::string::npos)
      return "the text is in an old encoding; save the file as UTF-8";
    const std::string_view last = text_.substr(read.size() - 1);
    if (last.starts_with("“") || last.starts_with("”") || last.starts_with('\''))
      return "JSON needs straight double quotes";
    if (last.starts_with("，") || last.starts_with("："))
      return "a comma or colon is full-width; type it in English input mode";
    if (last.starts_with('`')) return "this line is Markdown, not JSON; remove it";
    if (detail.find("invalid literal") != std::string::npos && !levels_.empty())
      return "a word stands outside quotes; JSON has true, false and null, but no NaN or Infinity";
    const size_t dash = detail.find(" - ");
    detail.erase(0, dash == std::string::npos ? detail.find(']') + 2 : dash + 3);
    return "this is not valid JSON (" + shortened(detail.substr(0, detail.find("; last read")), 120) + ")";
  }

  [[nodiscard]] std::string path() const {
    std::string path;
    for (const Level& level : levels_) {
      if (!level.name.empty()) path += (path.empty() ? "" : ".") + shortened(level.name, 40);
    }
    return path;
  }

  Json* add(Json value) {
    if (levels_.empty()) return &(root_ = std::move(value));
    Level& level = levels_.back();
    if (level.value->is_object()) return &((*level.value)[level.name] = std::move(value));
    level.name = std::to_string(level.value->size());
    return &level.value->emplace_back(std::move(value));
  }

  bool open(Json container) {
    Json* added = add(std::move(container));
    levels_.push_back({added, ""});
    return true;
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  Json& root_;
  std::string_view text_;
  std::vector<Level> levels_;
};

}  // namespace

JsonNode::JsonNode(std::shared_ptr<const Json> value, std::string path)
    : value_(std::move(value)), path_(std::move(path)) {}

JsonNode JsonNode::parse(std::string_view bytes) {
  check_file_size(bytes.size());
  if (is_utf16(bytes) && bytes.size() > kMaxUtf16Bytes)
    throw InputError("UTF-16 text can be at most 64 MiB; save the file as UTF-8");
  const std::string converted = is_utf16(bytes) ? to_utf8(bytes) : "";
  const std::string_view text = is_utf16(bytes) ? converted : bare_utf8(bytes);
  check_json_limits(text);
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw InputError("the file is empty");
  // The library would stop there, and take what came before for the whole file.
  if (const size_t zero = text.find('\0'); zero != std::string::npos)
    throw InputError(place_text(text.substr(0, zero + 1)) + ": this is not text; it has a zero byte");
  auto root = std::make_shared<Json>();
  StrictBuilder builder(*root, text);
  Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return {root, ""};
}

JsonNode JsonNode::from_argument(std::string_view text, std::string path) {
  // JSON has no ".5", but people type it.
  const std::string spelled = (text.starts_with('.') ? "0" : "") + std::string(text);
  Json value =
      text.starts_with('[') || text.starts_with('{') ? Json(text) : Json::parse(spelled, nullptr, false);
  if (value.is_discarded()) value = text;
  return {std::make_shared<Json>(std::move(value)), std::move(path)};
}

std::string JsonNode::path_of(const std::string& name) const {
  return path_.empty() ? name : path_ + "." + name;
}

JsonNode JsonNode::child(const Json& value, const std::string& name) const {
  return {std::shared_ptr<const Json>(value_, &value), path_of(name)};
}

std::optional<JsonNode> JsonNode::find(const std::string& key) const {
  if (!value_->is_object()) expected("an object in { }");
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return child(*found, key);
}

JsonNode JsonNode::at(const std::string& key) const {
  std::optional<JsonNode> found = find(key);
  if (!found) throw InputError(path_of(shortened(key, 40)) + ": this key is missing");
  return *std::move(found);
}

void JsonNode::check_count(size_t most) const {
  if (value_->size() > most) {
    fail("there are " + std::to_string(value_->size()) + " items; the most allowed is " +
         std::to_string(most));
  }
}

std::vector<std::string> JsonNode::keys(size_t most) const {
  if (!value_->is_object()) expected("an object in { }");
  check_count(most);
  std::vector<std::string> keys;
  for (const auto& member : value_->items()) keys.push_back(member.key());
  return keys;
}

std::vector<JsonNode> JsonNode::items(size_t most) const {
  if (!value_->is_array()) expected("a list in [ ]");
  check_count(most);
  std::vector<JsonNode> items;
  items.reserve(value_->size());
  for (const Json& item : *value_) items.push_back(child(item, std::to_string(items.size())));
  return items;
}

void JsonNode::warn_about_other_keys(std::span<const std::string> known, Warnings& warnings) const {
  constexpr size_t kMostWarnings = 20;
  if (!value_->is_object()) expected("an object in { }");
  for (const auto& member : value_->items()) {
    const std::string& key = member.key();
    if (warnings.size() >= kMostWarnings || std::find(known.begin(), known.end(), key) != known.end())
      continue;
    warnings.push_back(path_of(shortened(key, 40)) + ": this key is unknown and was ignored." +
                       suggestion(key, known));
  }
}

double JsonNode::number(double least, double most) const {
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (std::isnan(value) || value < least || value > most)
    expected("a number from " + number_text(least) + " to " + number_text(most));
  return value + 0.0;  // Turns -0 into 0, so that equal settings are saved as equal bytes.
}

int JsonNode::integer(int least, int most) const {
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (std::isnan(value) || value < least || value > most || value != std::floor(value)) {
    expected("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return static_cast<int>(value);
}

bool JsonNode::boolean() const {
  if (!value_->is_boolean()) expected("true or false");
  return value_->get<bool>();
}

const std::string& JsonNode::text() const {
  if (!value_->is_string()) expected("text in quotes");
  return value_->get_ref<const std::string&>();
}

size_t JsonNode::choice(std::span<const char* const> names) const {
  std::string wanted;
  for (size_t i = 0; i < names.size(); ++i) {
    if (value_->is_string() && text() == names[i]) return i;
    if (i > 0) wanted += i + 1 == names.size() ? " or " : ", ";
    wanted += '"' + std::string(names[i]) + '"';
  }
  expected(wanted);
}

void JsonNode::fail(const std::string& cause) const {
  throw InputError(path_.empty() ? cause : path_ + ": " + cause);
}

void JsonNode::expected(const std::string& wanted) const {
  fail("expected " + wanted + ", but found " +
       shortened(value_->dump(-1, ' ', false, Json::error_handler_t::replace), 40));
}

}  // namespace sandsweep
