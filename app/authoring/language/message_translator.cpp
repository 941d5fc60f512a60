#include "app/authoring/language/message_translator.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

namespace sandsweep {
namespace {

constexpr std::string_view kGap = "{}";
constexpr size_t kNowhere = std::string_view::npos;

// What `text` has in the pattern's gaps, if it fits.
std::optional<std::vector<std::string_view>> fillings(std::string_view pattern, std::string_view text) {
  std::vector<std::string_view> found;
  for (size_t gap = pattern.find(kGap); gap != kNowhere; gap = pattern.find(kGap)) {
    if (!text.starts_with(pattern.substr(0, gap))) return std::nullopt;
    text.remove_prefix(gap);
    pattern.remove_prefix(gap + kGap.size());
    const std::string_view next = pattern.substr(0, pattern.find(kGap));
    const size_t end = next == pattern ? text.rfind(next) : text.find(next);
    if (end == kNowhere) return std::nullopt;
    found.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return text == pattern ? std::optional(found) : std::nullopt;
}

}  // namespace

MessageTranslator::MessageTranslator(std::string_view catalogue) {
  const nlohmann::ordered_json clauses = nlohmann::ordered_json::parse(catalogue);
  for (const auto& clause : clauses.items())
    clauses_.emplace_back(clause.key(), clause.value().get<std::string>());
}

std::string MessageTranslator::translate_clause(std::string_view clause) const {
  for (const auto& [pattern, translation] : clauses_) {
    const auto parts = fillings(pattern, clause);
    if (!parts) continue;
    std::string text;
    std::string_view rest = translation;
    for (const std::string_view part : *parts) {
      const size_t gap = rest.find(kGap);
      if (gap == kNowhere) break;
      text.append(rest.substr(0, gap)).append(translate_clause(part));
      rest.remove_prefix(gap + kGap.size());
    }
    return text.append(rest);
  }
  return std::string(clause);
}

std::string MessageTranslator::translate(std::string_view message) const {
  std::string text;
  for (;;) {
    const size_t end = std::min(message.find(": "), message.find("; "));
    text += translate_clause(message.substr(0, end));
    if (end == kNowhere) return text;
    text += message.substr(end, 2);
    message.remove_prefix(end + 2);
  }
}

}  // namespace sandsweep
