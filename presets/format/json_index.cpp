#include "presets/format/json_index.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "presets/format/error.hpp"
#include "presets/format/json_token.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr int kMaxDepth = 32;
constexpr size_t kMaxValues = 4'000'000;
constexpr size_t kManyValues = 1 << 16;
constexpr size_t kMaxItems = 500'000;
constexpr size_t kNowhere = std::string_view::npos;

constexpr auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
constexpr auto is_space = [](char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
};
// In a string: ASCII that stands for itself.
constexpr auto is_plain = [](char letter) {
  return static_cast<int8_t>(letter) >= ' ' && letter != '"' && letter != '\\';
};

// The same of eight bytes at once, since images are most of a file.
bool are_plain(const char* bytes) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  const auto borrows_at = [word](uint64_t letter) { return (word ^ letter * kOnes) - kOnes; };
  return ((word | (word - ' ' * kOnes) | borrows_at('"') | borrows_at('\\')) & 0x80 * kOnes) == 0;
}

// The line and column of the character that follows `before`.
std::pair<size_t, size_t> place_after(std::string_view before) {
  // Old Macs end a line with a carriage return alone.
  const char ending = before.find('\n') == kNowhere ? '\r' : '\n';
  size_t line = 1;
  for (size_t end = before.find(ending); end != kNowhere; end = before.find(ending), ++line)
    before.remove_prefix(end + 1);
  // The line may be the whole file. Sums that fit a byte vectorise far better than wide ones.
  constexpr size_t kPiece = 128;
  size_t column = 1;
  for (size_t start = 0; start < before.size(); start += kPiece) {
    uint8_t characters = 0;
    for (const char byte : before.substr(start, kPiece))
      characters = static_cast<uint8_t>(characters + ((byte & 0xC0) == 0x80 ? 0 : 1));
    column += characters;
  }
  return {line, column};
}

// What people most often do wrong, by the text on either side of the fault. Empty if it is none of those.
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

}  // namespace

class JsonIndex::Scanner {
 public:
  explicit Scanner(JsonIndex& index) : index_(index), text_(index.text_), entries_(index.entries_) {}

  void scan_file() {
    skip_space();
    if (at_ == text_.size()) throw InputError(message("file.empty", "the file is empty"));
    entries_.emplace_back();
    scan_value(0);
    skip_space();
    if (at_ < text_.size()) unexpected(message("json.more_text", "more text follows the end of the JSON"));
  }

 private:
  struct Key {
    size_t hash;
    Value member;
  };

  [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  [[nodiscard]] Value newest() const { return static_cast<Value>(entries_.size() - 1); }

  bool accept(char letter) {
    if (next() != letter) return false;
    ++at_;
    return true;
  }

  bool accept(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  template <typename Test>
  void skip_while(const Test& holds) {
    at_ = static_cast<size_t>(std::find_if_not(text_.begin() + at_, text_.end(), holds) - text_.begin());
  }

  [[noreturn]] void past_limit(const Message& cause) const {
    const auto [line, column] = place_after(text_.substr(0, at_));
    throw InputError(message("json.at", "line {}, column {}: {}", line, column, cause));
  }

  [[noreturn]] void refuse(const Message& cause) const {
    const std::string path = entries_.empty() ? "" : index_.path(newest());
    if (path.empty()) past_limit(cause);
    const auto [line, column] = place_after(text_.substr(0, at_));
    throw InputError(message("json.near", "line {}, column {}, near {}: {}", line, column, path, cause));
  }

  [[noreturn]] void unexpected(const Message& cause) const {
    refuse(usual_slip(text_.substr(0, at_), text_.substr(at_)).value_or(cause));
  }

  void skip_space() {
    for (;;) {
      skip_while(is_space);
      if (next() != '/') return;
      if (accept("//")) {
        skip_while([](char letter) { return letter != '\n' && letter != '\r'; });
      } else if (accept("/*")) {
        at_ = std::min(text_.find("*/", at_), text_.size());
        if (!accept("*/")) refuse(message("json.open_comment", "a comment has no end"));
      } else {
        return;
      }
    }
  }

  // Fills in the newest entry.
  void scan_value(int depth) {
    const Value value = newest();
    const auto start = static_cast<uint32_t>(at_);
    entries_[value].start = start;
    const bool holder = next() == '[' || next() == '{';
    if (holder && depth == kMaxDepth)
      past_limit(message("json.too_deep", "the JSON is nested more than 32 deep"));
    if (!holder) scan_token();
    const uint32_t size = holder ? scan_items(depth + 1) : static_cast<uint32_t>(at_) - start;
    entries_[value].size = size;
    entries_[value].after = newest() + 1;
  }

  // Returns how many there are.
  uint32_t scan_items(int depth) {
    const bool object = text_[at_++] == '{';
    const char closing = object ? '}' : ']';
    const size_t first_key = keys_.size();
    uint32_t count = 0;
    skip_space();
    if (accept(closing)) return count;
    do {
      skip_space();
      if (++count > kMaxItems) past_limit(message("json.long_list", "a list has more than 500,000 items"));
      if (entries_.size() == kMaxValues)
        past_limit(message("json.many_values", "the file holds more than 4,000,000 values"));
      // Only the pages that get used cost anything, whereas each doubling would touch them all again.
      if (entries_.size() == kManyValues) entries_.reserve(std::min(kMaxValues, text_.size() / 2 + 1));
      if (object) {
        scan_key();
      } else {
        entries_.emplace_back();
      }
      scan_value(depth);
      skip_space();
    } while (accept(','));
    if (!accept(closing)) unexpected(message("json.no_comma", "a comma or a closing bracket is missing"));
    if (object) check_keys_from(first_key);
    return count;
  }

  void scan_key() {
    if (next() != '"') unexpected(message("json.bare_key", "a key must stand in double quotes"));
    const size_t start = at_ + 1;
    const bool escaped = scan_string();
    const std::string_view key = text_.substr(start, at_ - 1 - start);
    entries_.push_back({static_cast<uint32_t>(start), static_cast<uint32_t>(key.size())});
    const std::hash<std::string_view> hash;
    keys_.push_back({escaped ? hash(unescaped(key)) : hash(key), newest()});
    skip_space();
    if (!accept(':')) unexpected(message("json.no_colon", "a colon is missing after the key"));
    skip_space();
  }

  void check_keys_from(size_t first) {
    const auto less = [this](const Key& a, const Key& b) {
      if (a.hash != b.hash) return a.hash < b.hash;
      return unescaped(index_.key(a.member)) < unescaped(index_.key(b.member));
    };
    std::sort(keys_.begin() + static_cast<ptrdiff_t>(first), keys_.end(), less);
    for (size_t i = first + 1; i < keys_.size(); ++i) {
      if (!less(keys_[i - 1], keys_[i]))
        throw InputError(at_key(index_.path(keys_[i].member),
                                message("json.duplicate_key", "this key appears twice; keep one")));
    }
    keys_.resize(first);
  }

  void scan_token() {
    if (next() == '"') {
      scan_string();
    } else if (next() == '-' || is_digit(next())) {
      scan_number();
    } else if (!accept("true") && !accept("false") && !accept("null")) {
      if (newest() == 0) unexpected(message("json.not_json", "this is not JSON"));
      if (next() == '.' || next() == '+') unexpected(bad_number());
      const bool word = (next() | 0x20) >= 'a' && (next() | 0x20) <= 'z';
      unexpected(
          word
              ? message("json.bare_word",
                        "a word stands outside quotes; JSON has true, false and null, but no NaN or Infinity")
              : message("json.no_value", "a value is missing"));
    }
  }

  void scan_number() {
    const auto scan_digits = [this] {
      if (!is_digit(next())) unexpected(bad_number());
      skip_while(is_digit);
    };
    accept('-');
    if (!accept('0')) scan_digits();
    if (is_digit(next())) refuse(bad_number());
    if (accept('.')) scan_digits();
    if (!accept('e') && !accept('E')) return;
    if (!accept('+')) accept('-');
    scan_digits();
  }

  // Returns whether it holds an escape.
  bool scan_string() {
    bool escaped = false;
    for (++at_;;) {
      while (text_.size() - at_ >= 8 && are_plain(text_.data() + at_)) at_ += 8;
      skip_while(is_plain);
      if (accept('"')) return escaped;
      if (static_cast<uint8_t>(next()) < ' ')
        unexpected(
            message("json.open_quote", "a line break or a tab stands in quotes; a quote may be missing"));
      const bool escape = next() == '\\';
      const size_t length = escape ? read_escape(text_.substr(at_)).length : utf8_length(text_.substr(at_));
      if (length == 0) {
        refuse(escape
                   ? message("json.backslash", "a backslash in quotes must be written twice")
                   : message("json.old_encoding", "the text is in an old encoding; save the file as UTF-8"));
      }
      escaped = escaped || escape;
      at_ += length;
    }
  }

  static Message bad_number() {
    return message("json.bad_number", "a number must be written as in 12, -0.5 or 1e-3");
  }

  const JsonIndex& index_;
  std::string_view text_;
  std::vector<Entry>& entries_;
  std::vector<Key> keys_;  // Of the objects that are open.
  size_t at_ = 0;
};

JsonIndex::JsonIndex(std::string_view text) : text_(text) { Scanner(*this).scan_file(); }

std::string JsonIndex::path(Value value) const {
  std::string path;
  for (Value holder = 0; holder != value;) {
    Value item = holder + 1;
    size_t number = 0;
    for (; after(item) <= value; item = after(item)) ++number;
    if (holder > 0) path += '.';
    path +=
        token(holder) == "[" ? std::to_string(number) : shortened(unescaped(key(item), kLongestQuote + 1));
    holder = item;
  }
  return path;
}

}  // namespace sandsweep
