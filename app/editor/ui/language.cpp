#include "app/editor/ui/language.hpp"

#include <array>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "app/editor/ui/fonts.hpp"
#include "app/studio/message_translator.hpp"
#include "embedded/translations.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {
namespace {

using Translations = std::map<std::string, std::string, std::less<>>;

Translations& translations() {
  static Translations current;
  return current;
}

}  // namespace

void set_language(Language language) {
  const bool chinese = language == Language::kChinese;
  if (chinese != translations().empty()) return;
  translations().clear();
  if (!chinese) return;
  for (const nlohmann::json& area : nlohmann::json::parse(embedded::chinese()))
    translations().merge(area.get<Translations>());
  for (const auto& [english, translated] : translations()) need_glyphs(translated);
}

std::string tr(std::string_view english, std::initializer_list<std::string> values) {
  const auto found = translations().find(english);
  std::string text(found == translations().end() ? english : found->second);
  size_t place = 0;
  for (const std::string& value : values) {
    place = text.find("{}", place);
    if (place == std::string::npos) break;
    text.replace(place, 2, value);
    place += value.size();
  }
  return text;
}

std::string tr_message(std::string_view english) {
  if (translations().empty()) return std::string(english);
  static const MessageTranslator kChinese(embedded::chinese_messages());
  return kChinese.translate(english);
}

std::string fixed(double value, int decimals) {
  std::array<char, 64> text{};
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed, decimals).ptr};
}

std::string seconds_of(int64_t ticks) { return fixed(static_cast<double>(ticks) / kTicksPerSecond, 2); }

std::string seconds_text(int64_t ticks) { return tr("{} s", {seconds_of(ticks)}); }

std::string bytes_text(size_t bytes) {
  const double kibibytes = static_cast<double>(bytes) / 1024;
  return kibibytes < 1000 ? fixed(kibibytes, kibibytes < 10 ? 1 : 0) + " KiB"
                          : fixed(kibibytes / 1024, 1) + " MiB";
}

}  // namespace sandsweep::editor
