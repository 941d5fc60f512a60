#pragma once

#include <rapidjson/reader.h>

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
  JsonStream(std::string_view text, char ending) : text_(text), ending_(ending) {}

  // Where the latest string starts, at its quote.
  [[nodiscard]] size_t string_start() const { return string_start_; }
  // Ends the text `count` bytes back, so that the parser fails there.
  void break_off(size_t count) { text_ = text_.substr(0, at_ -= count); }

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON names these.
  [[nodiscard]] char Peek() const {
    if (at_ == text_.size()) return ending_;
    const char letter = text_[at_];
    // RapidJSON would take a zero for the end of the text, and a comment past an old Mac's line end.
    return letter == '\r' ? '\n' : letter == '\0' ? '\1' : letter;
  }
  char Take() {
    const char letter = Peek();
    if (at_ < text_.size()) ++at_;
    // Two digits show a number's form. With more RapidJSON may overflow, whereas we judge a number by its
    // key.
    if (!in_string_ && is_digit(letter) && at_ > 1 && is_digit(text_[at_ - 2])) {
      while (is_digit(Peek())) ++at_;
    }
    return letter;
  }
  [[nodiscard]] size_t Tell() const { return at_; }

  char* PutBegin() {
    string_start_ = at_ - 1;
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
  std::string_view text_;
  char ending_;
  size_t at_ = 0;
  size_t string_start_ = 0;
  bool in_string_ = false;
};

// RapidJSON lets the second half of a surrogate pair stand alone, which no UTF-8 can hold. Nothing is
// encoded, since the output is dropped.
struct StrictUtf8 : rapidjson::UTF8<> {
  template <typename Output>
  static void Encode(Output& output, unsigned escaped) {  // NOLINT(readability-identifier-naming)
    if constexpr (std::is_same_v<Output, JsonStream>) {
      if (escaped >= 0xDC00 && escaped <= 0xDFFF) output.break_off(std::string_view("\\uDC00").size());
    }
  }
};

}  // namespace sandsweep
