#include "app/studio/preferences.hpp"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "presets/format/json_node.hpp"

namespace sandsweep {
namespace {

constexpr const char* kFileName = "preferences.json";
constexpr size_t kMostRecent = 10;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Language system_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = environment(name);
    if (!locale.empty()) return locale.starts_with("zh") ? Language::kChinese : Language::kEnglish;
  }
  return Language::kEnglish;
}

void read_into(Preferences& preferences, const JsonNode& file) {
  if (const auto node = file.find("language"))
    preferences.language = static_cast<Language>(node->choice(kLanguageNames));
  if (const auto node = file.find("solver"))
    preferences.solver = static_cast<SolverChoice>(node->choice(kSolverNames));
  if (const auto node = file.find("scale")) preferences.scale = node->number(0, 4);
  if (const auto node = file.find("window_width")) preferences.window.width = node->integer(0, 16384);
  if (const auto node = file.find("window_height")) preferences.window.height = node->integer(0, 16384);
  if (const auto node = file.find("left_width")) preferences.left_width = node->number(0, 2000);
  if (const auto node = file.find("right_width")) preferences.right_width = node->number(0, 2000);
  if (const auto node = file.find("right_tab")) preferences.right_tab = node->integer(0, 100);
  if (const auto node = file.find("safe_area")) preferences.safe_area = node->boolean();
  if (const auto node = file.find("system_dialogs")) preferences.system_dialogs = node->boolean();
  if (const auto node = file.find("recent")) {
    for (const JsonNode& item : node->items(kMostRecent)) preferences.recent.push_back(to_path(item.text()));
  }
}

}  // namespace

Path user_folder() {
  for (const char* name : {"XDG_CONFIG_HOME", "APPDATA"}) {
    if (!environment(name).empty()) return Path(environment(name)) / "sandsweep";
  }
  return Path(environment("HOME")) / ".config" / "sandsweep";
}

Preferences Preferences::load(const Path& folder) {
  Preferences preferences{.language = system_language()};
  try {
    read_into(preferences, JsonNode::parse(read_file(folder / kFileName)));
  } catch (const std::runtime_error&) {
    return preferences;  // With whatever was read before the fault.
  }
  return preferences;
}

void Preferences::save(const Path& folder) const {
  nlohmann::ordered_json file{{"language", kLanguageNames[static_cast<size_t>(language)]},
                              {"solver", kSolverNames[static_cast<size_t>(solver)]},
                              {"scale", scale},
                              {"window_width", window.width},
                              {"window_height", window.height},
                              {"left_width", left_width},
                              {"right_width", right_width},
                              {"right_tab", right_tab},
                              {"safe_area", safe_area},
                              {"system_dialogs", system_dialogs}};
  for (const Path& path : recent) file["recent"].push_back(to_text(path));
  make_folder(folder);
  write_file(folder / kFileName, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void Preferences::add_recent(const Path& file) {
  const Path whole = std::filesystem::absolute(file).lexically_normal();
  std::error_code missing;
  std::erase_if(
      recent, [&](const Path& other) { return other == whole || !std::filesystem::exists(other, missing); });
  recent.insert(recent.begin(), whole);
  recent.resize(std::min(recent.size(), kMostRecent));
}

}  // namespace sandsweep
