#pragma once

#include <rapidjson/reader.h>

#include <algorithm>
#include <string_view>
#include <type_traits>

namespace sandsweep {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// What RapidJSON reads a file through. Parsing in place would write each string back over the text; here that
// output is dropped, so the text can be a game's constant bytes and no image is copied.
class JsonStream {
 public:
  using Ch = char;

  // The parser finds `ending` after the text. Any but zero makes it fail there.
  JsonStream(std::string_view text, char ending) : text_(text), ending_(ending) { move_to(0); }

  // Where the latest key or value starts. The parser skips spaces just before each.
  [[nodiscard]] size_t token_start() const { return token_start_; }

  // Ends the text `count` bytes back, so that the parser fails there.
  void break_off(size_t count) {
    text_ = text_.substr(0, at_ - count);
    move_to(text_.size());
  }

  // Passes over the ASCII that stands for itself in a string. Returns whether there was any.
  bool skip_plain() {
    return skip_while([](char letter) {
      return static_cast<signed char>(letter) >= ' ' && letter != '"' && letter != '\\';
    });
  }

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON names these.
  [[nodiscard]] char Peek() const { return next_; }
  RAPIDJSON_FORCEINLINE char Take() {
    const char letter = next_;
    move_to(at_ + 1);
    // Two digits show a number's form. With more RapidJSON may overflow, whereas its key should judge it.
    if (is_digit(letter) && !in_string_ && at_ > 1 && is_digit(text_[at_ - 2]))
      skip_while([](char next) { return is_digit(next); });
    return letter;
  }
  [[nodiscard]] size_t Tell() const { return at_; }
  friend void SkipWhitespace(JsonStream& stream) {
    const auto is_space = [](char letter) {
      return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    };
    if (is_space(stream.next_)) stream.skip_while(is_space);
    stream.token_start_ = stream.at_;
  }

  char* PutBegin() {
    in_string_ = true;
    return nullptr;
  }
  void Put(char /*letter*/) {}
  size_t PutEnd(char* /*start*/) {
    in_string_ = false;
    return 1;  // Only the terminator.
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  void move_to(size_t at) {
    if (at >= text_.size()) [[unlikely]] {
      at_ = text_.size();
      next_ = ending_;
      return;
    }
    at_ = at;
    next_ = text_[at];
    // RapidJSON would take a zero for the end of the text, and a comment past an old Mac's line end.
    if (next_ == '\r' || next_ == '\0') [[unlikely]]
      next_ = next_ == '\r' ? '\n' : '\1';
  }

  template <typename Test>
  bool skip_while(const Test& holds) {
    const size_t start = at_;
    const char* first = text_.data();
    move_to(static_cast<size_t>(std::find_if_not(first + start, first + text_.size(), holds) - first));
    return at_ > start;
  }

  std::string_view text_;
  size_t at_ = 0;
  size_t token_start_ = 0;
  char next_ = '\0';
  char ending_;
  bool in_string_ = false;
};

// How RapidJSON reads the strings of a JsonStream. It also compiles these for an output that it never uses.
struct StrictUtf8 : rapidjson::UTF8<> {
  // NOLINTBEGIN(readability-identifier-naming): RapidJSON names these.
  // Images are most of a file, and take five times as long a character at a time.
  template <typename Output>
  static bool Validate(JsonStream& input, Output& output) {
    return input.skip_plain() || UTF8::Validate(input, output);
  }
  // RapidJSON lets the second half of a surrogate pair stand alone, which no UTF-8 can hold.
  template <typename Output>
  static void Encode(Output& output, unsigned escaped) {
    if constexpr (std::is_same_v<Output, JsonStream>) {
      if (escaped >= 0xDC00 && escaped <= 0xDFFF) output.break_off(std::string_view("\\uDC00").size());
    }
  }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace sandsweep
