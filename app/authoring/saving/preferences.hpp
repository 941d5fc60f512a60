#pragma once

#include <array>
#include <set>
#include <vector>

#include "app/authoring/saving/disk.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep {

enum class Language : uint8_t { kEnglish, kChinese };
inline constexpr std::array kLanguageNames{"en", "zh-CN"};

enum class SolverChoice : uint8_t { kAutomatic, kCpu, kGpu };
inline constexpr std::array kSolverNames{"automatic", "cpu", "gpu"};

// The right panel's tabs. The main one is Layers, Feel or Scene.
enum class SideTab : uint8_t { kMain, kPrizes, kLook, kBudget, kHistory, kPayoff };

// Where preferences, saved brushes and recovered work are kept.
Path user_folder();

// What the editor remembers between runs. Lengths are at a scale of 1.
struct Preferences {
  // A missing or damaged file gives the defaults, with the language of the system.
  static Preferences load(const Path& folder);
  // A faulty value keeps its default, and costs no other.
  static Preferences from(std::string_view bytes);
  // Throws FileError.
  void save(const Path& folder) const;
  void add_recent(const Path& file);

  bool operator==(const Preferences&) const = default;

  Language language = Language::kEnglish;
  SolverChoice solver = SolverChoice::kAutomatic;
  double scale = 0;  // 0 follows the display.
  Size window;       // Empty until the editor has run once.
  double left_width = 288;
  double right_width = 272;
  SideTab right_tab = SideTab::kMain;
  bool safe_area = false;
  bool muted = false;
  bool system_dialogs = true;
  std::set<std::string> locked;  // The keys of the settings that Solve must leave alone.
  std::vector<Path> recent;
};

}  // namespace sandsweep
