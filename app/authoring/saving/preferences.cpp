#include "app/authoring/saving/preferences.hpp"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "presets/format/json_node.hpp"

namespace sandsweep {
namespace {

constexpr const char* kFileName = "preferences.json";
constexpr size_t kMostRecent = 10;
constexpr size_t kMostKeys = 1000;

// Windows keeps its variables in UTF-16, and a user's folder may have any name.
Path environment(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(Path(name).c_str());
#else
  const char* value = std::getenv(name);
#endif
  return value == nullptr ? Path() : Path(value);
}

Language system_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = to_text(environment(name));
    if (!locale.empty()) return locale.starts_with("zh") ? Language::kChinese : Language::kEnglish;
  }
  return Language::kEnglish;
}

void read_value(Preferences& preferences, const std::string& key, const JsonNode& node) {
  if (key == "language") preferences.language = static_cast<Language>(node.choice(kLanguageNames));
  if (key == "solver") preferences.solver = static_cast<SolverChoice>(node.choice(kSolverNames));
  if (key == "scale") preferences.scale = node.number(0, 4);
  if (key == "window_width") preferences.window.width = node.integer(0, 16384);
  if (key == "window_height") preferences.window.height = node.integer(0, 16384);
  if (key == "left_width") preferences.left_width = node.number(0, 2000);
  if (key == "right_width") preferences.right_width = node.number(0, 2000);
  if (key == "right_tab")
    preferences.right_tab = static_cast<SideTab>(node.integer(0, static_cast<int>(SideTab::kPayoff)));
  if (key == "safe_area") preferences.safe_area = node.boolean();
  if (key == "muted") preferences.muted = node.boolean();
  if (key == "system_dialogs") preferences.system_dialogs = node.boolean();
  if (key == "locked") {
    for (const JsonNode& item : node.items(kMostKeys)) preferences.locked.insert(item.text());
  }
  if (key != "recent") return;
  for (const JsonNode& item : node.items(kMostRecent)) preferences.recent.push_back(to_path(item.text()));
}

}  // namespace

Path user_folder() {
  for (const char* name : {"XDG_CONFIG_HOME", "APPDATA"}) {
    if (!environment(name).empty()) return environment(name) / "sandsweep";
  }
  return environment("HOME") / ".config" / "sandsweep";
}

Preferences Preferences::load(const Path& folder) {
  try {
    return from(read_file(folder / kFileName));
  } catch (const FileError&) {
    return from("{}");
  }
}

Preferences Preferences::from(std::string_view bytes) {
  const auto unless_faulty = [](const auto& read) {
    try {
      read();
    } catch (const std::runtime_error&) {
      return;
    }
  };
  Preferences preferences{.language = system_language()};
  unless_faulty([&] {
    const JsonNode file = JsonNode::parse(bytes);
    for (const std::string& key : file.keys(kMostKeys))
      unless_faulty([&] { read_value(preferences, key, file.at(key)); });
  });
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
                              {"right_tab", static_cast<int>(right_tab)},
                              {"safe_area", safe_area},
                              {"muted", muted},
                              {"system_dialogs", system_dialogs},
                              {"locked", locked}};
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
