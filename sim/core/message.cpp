#include "sim/core/message.hpp"

namespace sandsweep {

Message at_key(std::string_view key, const Message& cause) { return message("at.key", "{}: {}", key, cause); }

Message in_file(std::string_view file, const Message& cause) {
  return message("at.file", "{}: {}", file, cause);
}

std::string render(const Message& message, const std::function<std::string(const Message&)>& translate) {
  if (message.id.empty()) return message.text;
  const std::string pattern = translate(message);
  std::string text;
  size_t next = 0;
  for (std::string_view rest = pattern; !rest.empty();) {
    const bool numbered =
        rest.size() > 2 && rest[0] == '{' && rest[1] >= '1' && rest[1] <= '9' && rest[2] == '}';
    const size_t index = numbered ? static_cast<size_t>(rest[1] - '1') : next;
    if ((numbered || rest.starts_with("{}")) && index < message.arguments.size()) {
      text += render(message.arguments[index], translate);
      rest.remove_prefix(numbered ? 3 : 2);
      next = index + 1;
    } else {
      text += rest.front();
      rest.remove_prefix(1);
    }
  }
  return text;
}

std::string in_english(const Message& message) {
  return render(message, [](const Message& each) { return each.text; });
}

Message message_of(const std::exception& error) {
  if (const auto* own = dynamic_cast<const Error*>(&error)) return own->message();
  return verbatim(error.what());
}

}  // namespace sandsweep
