#include "app/editor/ui/language.hpp"

#include <array>
#include <cctype>
#include <charconv>

#include "app/editor/ui/catalogue.hpp"
#include "app/editor/ui/fonts.hpp"
#include "embedded/translations.hpp"
#include "presets/format/medium_format.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {
namespace {

// Empty for English.
Catalogue& current_catalogue() {
  static Catalogue current;
  return current;
}

// What the editor calls a key of the file. Empty if there is no one control for it.
std::string label_of(std::string_view key) {
  for (const MediumFormat* format : medium_formats()) {
    if (const SettingInfo* setting = find_setting(format->defaults(), key)) return tr(setting->label);
    for (const SettingList& list : format->lists()) {
      if (key == list.key && list.label != nullptr) return tr(list.label);
      for (size_t index = 0; index < list.most; ++index) {
        if (key == list.key + ('.' + std::to_string(index)))
          return tr(list.item_label, {std::to_string(index + 1)});
      }
    }
  }
  return "";
}

}  // namespace

void set_language(Language language) {
  const bool chinese = language == Language::kChinese;
  if (chinese != current_catalogue().entries().empty()) return;
  current_catalogue() = chinese ? Catalogue(embedded::chinese()) : Catalogue();
  for (const auto& [key, translated] : current_catalogue().entries()) need_glyphs(translated);
}

std::string tr(std::string_view english, std::initializer_list<std::string> values) {
  std::string text(current_catalogue().translate(english));
  if (values.size() == 0) return text;
  Message filled{.id = english, .text = std::move(text)};
  for (const std::string& value : values) filled.arguments.push_back(verbatim(value));
  return render(filled, &Message::text);
}

std::string tr(const Message& message) {
  return render(message, [](const Message& each) {
    return std::string(current_catalogue().translate(each.text, each.id));
  });
}

std::string tr_caution(const Message& caution) {
  const bool has_key = caution.id == kAtKey;
  const std::string label = has_key ? label_of(caution.arguments[0].text) : "";
  std::string cause = tr(has_key ? caution.arguments[1] : caution);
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
