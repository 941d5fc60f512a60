#include "presets/format/json_fault.hpp"

#include <algorithm>
#include <optional>

#include "presets/format/json_stream.hpp"

namespace sandsweep {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool is_letter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

// What people most often do wrong, by the text on either side of the fault.
std::optional<Message> usual_slip(std::string_view before, std::string_view rest) {
  if (rest.empty()) return message("json.cut_short", "the file ends before its JSON is complete");
  if (rest.find('\0') != kNowhere) return message("json.zero_byte", "this is not text; it has a zero byte");
  if (is_digit(rest[0]) && before.size() > 1 && before.back() == ',' && is_digit(before[before.size() - 2]))
    return message("json.decimal_comma", "a number has a decimal comma; write a point, as in 0.5");
  if ((rest[0] == '}' || rest[0] == ']') &&
      before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(','))
    return message("json.trailing_comma", "a comma stands before the closing bracket; remove it");
  if (rest.starts_with("“") || rest.starts_with("”") || rest[0] == '\'')
    return message("json.curly_quotes", "JSON needs straight double quotes");
  if (rest.starts_with("，") || rest.starts_with("："))
    return message("json.wide_punctuation", "a comma or colon is full-width; type it in English input mode");
  if (rest.starts_with("\u3000") || rest.starts_with("\u00A0"))
    return message("json.wide_space", "a space is full-width or non-breaking; type a plain one");
  if (rest[0] == '`') return message("json.markdown", "this line is Markdown, not JSON; remove it");
  return std::nullopt;
}

JsonFault unexpected(std::string_view text, size_t at, const Message& cause, bool in_value = false) {
  return {at, usual_slip(text.substr(0, at), text.substr(at)).value_or(cause), in_value};
}

Message bad_number() { return message("json.bad_number", "a number must be written as in 12, -0.5 or 1e-3"); }

JsonFault bad_value(std::string_view text, size_t at, bool outermost) {
  if (text.substr(0, at).ends_with('-')) return unexpected(text, at, bad_number(), true);
  // The parser reads into a word for as long as it is like one of JSON's own.
  for (const std::string_view begun : {"fals", "fal", "fa", "f", "tru", "tr", "t", "nul", "nu", "n"}) {
    if (!text.substr(0, at).ends_with(begun)) continue;
    at -= begun.size();
    break;
  }
  if (outermost) return unexpected(text, at, message("json.not_json", "this is not JSON"));
  const char first = at < text.size() ? text[at] : '\0';
  if (first == '.' || first == '+') return unexpected(text, at, bad_number(), true);
  return unexpected(
      text, at,
      is_letter(first)
          ? message("json.bare_word",
                    "a word stands outside quotes; JSON has true, false and null, but no NaN or Infinity")
          : message("json.no_value", "a value is missing"),
      true);
}

JsonFault bad_string(std::string_view text, size_t at) {
  const char first = at < text.size() ? text[at] : '\0';
  if (first == '\\')
    return {at, message("json.backslash", "a backslash in quotes must be written twice"), true};
  if ((first & 0x80) != 0)
    return {at, message("json.old_encoding", "the text is in an old encoding; save the file as UTF-8"), true};
  return unexpected(
      text, at, message("json.open_quote", "a line break or a tab stands in quotes; a quote may be missing"),
      true);
}

// The parser takes a leading zero for a whole number.
JsonFault bad_sequel(std::string_view text, size_t at, const Message& cause) {
  const bool leading_zero = at < text.size() && is_digit(text[at]) && text[at - 1] == '0';
  return leading_zero ? JsonFault{at, bad_number()} : unexpected(text, at, cause);
}

}  // namespace

JsonFault diagnose(std::string_view text, rapidjson::ParseResult result, bool outermost) {
  const size_t at = result.Offset();
  switch (result.Code()) {
    case rapidjson::kParseErrorValueInvalid:
      return bad_value(text, at, outermost);
    case rapidjson::kParseErrorUnspecificSyntaxError:
      return {at, message("json.open_comment", "a comment has no end")};
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
      return unexpected(text, at, bad_number(), true);
    case rapidjson::kParseErrorObjectMissName:
      return unexpected(text, at, message("json.bare_key", "a key must stand in double quotes"));
    case rapidjson::kParseErrorObjectMissColon:
      return unexpected(text, at, message("json.no_colon", "a colon is missing after the key"));
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
      return bad_sequel(text, at, message("json.no_comma", "a comma or a closing bracket is missing"));
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return bad_sequel(text, at, message("json.more_text", "more text follows the end of the JSON"));
    default:
      return bad_string(text, at);
  }
}

Message at_place(std::string_view text, size_t offset, std::string_view path, const Message& cause) {
  std::string_view before = text.substr(0, offset);
  // Old Macs end a line with a carriage return alone.
  const char ending = before.find('\n') == kNowhere ? '\r' : '\n';
  const auto line = 1 + std::count(before.begin(), before.end(), ending);
  if (line > 1) before.remove_prefix(before.rfind(ending) + 1);
  const auto column =
      1 + std::count_if(before.begin(), before.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  return path.empty() ? message("json.at", "line {}, column {}: {}", line, column, cause)
                      : message("json.near", "line {}, column {}, near {}: {}", line, column, path, cause);
}

}  // namespace sandsweep
