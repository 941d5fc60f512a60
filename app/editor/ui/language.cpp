#include "app/editor/ui/language.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "app/authoring/language/message_translator.hpp"
#include "app/editor/ui/fonts.hpp"
#include "embedded/translations.hpp"
#include "presets/format/settings_table.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {
namespace {

using Translations = std::map<std::string, std::string, std::less<>>;

Translations& translations() {
  static Translations current;
  return current;
}

// What the editor calls a key of the file. Empty if there is no one control for it.
std::string label_of(std::string_view key) {
  for (const Settings& kind : {Settings{}, Settings{.water = water::Scene{}}}) {
    for (const SettingInfo& setting : table_for(kind)) {
      if (setting.key == key) return tr(setting.label);
    }
  }
  const std::pair<std::string_view, const char*> lists[] = {
      {"emitters[", "Emitter {}"}, {"volumes[", "Volume {}"}, {"obstacles[", "Obstacle {}"}};
  for (const auto& [start, name] : lists) {
    if (key.starts_with(start))
      return tr(name, {std::to_string(std::stoi(std::string(key.substr(start.size()))) + 1)});
  }
  return key == "emitters" ? tr("Emitters") : "";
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

std::string tr_caution(std::string_view english) {
  const size_t colon = english.find(": ");
  const bool has_key = colon != std::string_view::npos && english.find(' ') > colon;
  const std::string label = has_key ? label_of(english.substr(0, colon)) : "";
  std::string cause = tr_message(has_key ? english.substr(colon + 2) : english);
  if (!label.empty()) return tr("{}: {}.", {label, cause});
  if (!cause.empty()) cause[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(cause[0])));
  return tr("{}.", {cause});
}

std::string dimensions_text(Size size) {
  return std::to_string(size.width) + " × " + std::to_string(size.height);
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
