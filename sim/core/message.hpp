#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandsweep {

// Something to tell the user. It stays an id and arguments until it is shown, so that it can be shown in any
// language.
struct Message {
  std::string_view id;  // Empty for text that is shown as it is, such as a name or a number.
  std::string text;     // In English. Each {} takes the next argument.
  std::vector<Message> arguments{};

  bool operator==(const Message&) const = default;
};

inline Message verbatim(std::string_view text) { return {{}, std::string(text)}; }

inline Message as_argument(Message nested) { return nested; }
inline Message as_argument(std::string_view text) { return verbatim(text); }
Message as_argument(std::integral auto number) { return verbatim(std::to_string(number)); }

// xgettext collects these calls, so `id` and `english` are literals.
template <typename... Arguments>
Message message(const char* id, const char* english, const Arguments&... arguments) {
  return {id, english, {as_argument(arguments)...}};
}

// "key: cause", where the key is a dotted path in a file. The editor names the key's control instead.
Message at_key(std::string_view key, const Message& cause);
inline constexpr std::string_view kAtKey = "at.key";
// "file: cause".
Message in_file(std::string_view file, const Message& cause);

// `translate` gives a message's text in some language. There {1}, {2} and so on may reorder the arguments.
std::string render(const Message& message, const std::function<std::string(const Message&)>& translate);
std::string in_english(const Message& message);

// A failure that the user is told about. what() is its message in English.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message) : std::runtime_error(in_english(message)), message_(std::move(message)) {}

  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

// An Error's message, or else what() as it is.
Message message_of(const std::exception& error);

}  // namespace sandsweep
