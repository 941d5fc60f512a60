#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::editor {

struct FileQuestion {
  std::string title;
  bool saving = false;
  Path start;                           // A folder, or when saving, the suggested file.
  std::vector<std::string> extensions;  // With their dots. When saving, the first is added if it is missing.
};

struct SystemAnswer {
  bool failed = false;  // The dialog could not be shown.
  Path path;            // Empty if the user cancelled.
};

// Shows the desktop's own file dialog: Windows's, zenity or kdialog. Nothing, if there is none.
std::optional<std::future<SystemAnswer>> ask_system(const FileQuestion& question);

}  // namespace sandsweep::editor
