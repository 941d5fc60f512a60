#include "presets/format/json_node.hpp"

#include <algorithm>
#include <cmath>

#include "presets/format/file_size.hpp"
#include "presets/format/json_index.hpp"
#include "presets/format/json_token.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr size_t kMaxUtf16Bytes = size_t{64} << 20;

// `room` holds it, if it had to be converted.
std::string_view utf8_of(std::string_view bytes, std::string& room) {
  check_file_size(bytes.size());
  if (!is_utf16(bytes)) return bare_utf8(bytes);
  if (bytes.size() > kMaxUtf16Bytes)
    throw InputError(message("json.long_utf16", "UTF-16 text can be at most 64 MiB; save the file as UTF-8"));
  return room = to_utf8(bytes);
}

}  // namespace

struct JsonNode::Text {
  Text(std::string_view lent, std::string given, std::string root)
      : name(std::move(root)),
        owned(std::move(given)),
        values(utf8_of(owned.empty() ? lent : owned, owned)) {}

  std::string name;  // The path of an argument.
  std::string owned;
  JsonIndex values;
};

struct JsonNode::File {
  std::shared_ptr<const Text> text;
  std::vector<uint32_t> left_out{};
  std::optional<std::span<const std::string_view>> strict_but_for{};
  ImageSupply* images = nullptr;
};

JsonNode JsonNode::index(std::string_view lent, std::string owned, std::string name) {
  return {std::make_shared<const File>(
              File{std::make_shared<const Text>(lent, std::move(owned), std::move(name))}),
          0};
}

JsonNode JsonNode::from_argument(std::string_view text, const std::string& path) {
  // JSON has no ".5", but people type it.
  std::string spelled(text);
  if (text.starts_with('.') || text.starts_with("-.")) spelled.insert(text.find('.'), "0");
  const auto as_string = [&] { return index({}, json_string(text), path); };
  try {
    const JsonNode node = index({}, spelled, path);
    return node.token() == "[" || node.token() == "{" ? as_string() : node;
  } catch (const InputError&) {
    return as_string();
  }
}

std::string_view JsonNode::token() const { return file_->text->values.token(value_); }

std::string JsonNode::path() const { return file_->text->name + file_->text->values.path(value_); }

void JsonNode::check_object() const {
  if (token()[0] != '{') expected(message("json.an_object", "an object in { }"));
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
  check_object();
  const JsonIndex& values = file_->text->values;
  for (uint32_t member = value_ + 1, end = values.after(value_); member < end;
       member = values.after(member)) {
    if (!values.has_key(member, key)) continue;
    if (values.token(member)[0] == 'n' || is_left_out(member)) break;
    return JsonNode(file_, member);
  }
  return std::nullopt;
}

JsonNode JsonNode::at(std::string_view key) const {
  std::optional<JsonNode> found = find(key);
  if (!found)
    throw InputError(at_key((value_ == 0 ? "" : path() + '.') + shortened(key),
                            message("json.missing_key", "this key is missing")));
  return *std::move(found);
}

std::vector<JsonNode> JsonNode::children(size_t most) const {
  const JsonIndex& values = file_->text->values;
  const size_t count = values.count(value_);
  if (count > most)
    fail(message("json.many_items", "there are {} items; the most allowed is {}", count, most));
  std::vector<JsonNode> children;
  children.reserve(count);
  for (uint32_t child = value_ + 1; children.size() < count; child = values.after(child))
    children.push_back({file_, child});
  return children;
}

std::vector<std::string> JsonNode::keys(size_t most) const {
  check_object();
  std::vector<std::string> keys;
  for (const JsonNode& member : children(most))
    keys.push_back(unescaped(file_->text->values.key(member.value_)));
  return keys;
}

std::vector<JsonNode> JsonNode::items(size_t most) const {
  if (token()[0] != '[') expected(message("json.a_list", "a list in [ ]"));
  return children(most);
}

void JsonNode::check_keys(std::span<const std::string> known, Warnings& warnings) const {
  constexpr size_t kMostWarnings = 20;
  check_object();
  const JsonIndex& values = file_->text->values;
  const auto& excused = file_->strict_but_for;
  for (uint32_t member = value_ + 1, end = values.after(value_);
       member < end && (excused || warnings.size() < kMostWarnings); member = values.after(member)) {
    const auto spelled = [&](const auto& name) { return values.has_key(member, name); };
    if (std::any_of(known.begin(), known.end(), spelled) || is_left_out(member)) continue;
    const auto about_it = [&](const Message& cause) {
      return at_key(values.path(member),
                    with_suggestion(cause, unescaped(values.key(member), kLongestQuote), known));
    };
    const auto covers_it = [&](std::string_view section) {
      return value_ == 0 ? spelled(section) : section == path();
    };
    if (excused && std::none_of(excused->begin(), excused->end(), covers_it))
      throw InputError(
          about_it(message("json.refused_key", "this key is unknown, and could change how the file plays.")));
    if (warnings.size() >= kMostWarnings && value_ != 0) return;
    if (warnings.size() < kMostWarnings)
      warnings.push_back(about_it(message("json.unknown_key", "this key is unknown and was ignored.")));
  }
}

bool JsonNode::is_left_out(uint32_t member) const {
  return std::count(file_->left_out.begin(), file_->left_out.end(), member) > 0;
}

JsonNode JsonNode::without(std::span<const JsonNode> members) const {
  File file = *file_;
  for (const JsonNode& member : members) file.left_out.push_back(member.value_);
  return {std::make_shared<const File>(std::move(file)), value_};
}

JsonNode JsonNode::strict(std::span<const std::string_view> excused) const {
  return {std::make_shared<const File>(File{file_->text, file_->left_out, excused, file_->images}), value_};
}

JsonNode JsonNode::with_images(ImageSupply& supply) const {
  File file = *file_;
  file.images = &supply;
  return {std::make_shared<const File>(std::move(file)), value_};
}

ImageSupply* JsonNode::image_supply() const { return file_->images; }

double JsonNode::number_or_nan() const {
  const std::string_view spelled = token();
  return spelled[0] == '-' || (spelled[0] >= '0' && spelled[0] <= '9') ? number_of(spelled) : NAN;
}

double JsonNode::number(double least, double most) const {
  const double value = number_or_nan();
  if (std::isnan(value) || value < least || value > most)
    expected(message("json.a_number", "a number from {} to {}", number_text(least), number_text(most)));
  return value + 0.0;  // Turns -0 into 0, so that equal settings are saved as equal bytes.
}

int JsonNode::integer(int least, int most) const {
  const double value = number_or_nan();
  if (std::isnan(value) || value < least || value > most || value != std::floor(value)) {
    expected(message("json.a_whole_number", "a whole number from {} to {}", least, most));
  }
  return static_cast<int>(value);
}

bool JsonNode::boolean() const {
  if (token() != "true" && token() != "false") expected(message("json.a_flag", "true or false"));
  return token() == "true";
}

std::string_view JsonNode::spelled_text() const {
  if (token()[0] != '"') expected(message("json.a_text", "text in quotes"));
  return between_quotes(token());
}

std::string JsonNode::text(size_t enough) const {
  return spelled_text().empty() ? "" : unescaped(token(), enough);
}

size_t JsonNode::choice(std::span<const char* const> names) const {
  if (token()[0] == '"') {
    constexpr size_t kPastAnyName = 100;
    const auto found = std::find(names.begin(), names.end(), text(kPastAnyName));
    if (found != names.end()) return static_cast<size_t>(found - names.begin());
  }
  std::string others;
  for (const char* name : names.first(names.size() - 1))
    others += (others.empty() ? "" : ", ") + json_string(name);
  const std::string last = json_string(names.back());
  expected(others.empty() ? verbatim(last) : message("text.either", "{} or {}", others, last));
}

void JsonNode::fail(const Message& cause) const {
  const std::string place = path();
  throw InputError(place.empty() ? cause : at_key(place, cause));
}

void JsonNode::expected(const Message& wanted) const {
  const std::string_view found = token() == "[" ? "[...]" : token() == "{" ? "{...}" : token();
  fail(message("json.expected", "expected {}, but found {}", wanted, shortened(found)));
}

}  // namespace sandsweep
