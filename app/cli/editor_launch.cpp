#include "app/cli/editor_launch.hpp"

#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "app/authoring/saving/shipped_file.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace sandsweep::cli {

void launch_editor([[maybe_unused]] const Path& file, [[maybe_unused]] const Path& inspect) {
#ifndef _WIN32  // There a program that has an editor links it.
  if (const std::optional<Path> editor = find_shipped_file("sandsweep-editor")) {
    std::vector<const char*> words{editor->c_str()};
    if (!inspect.empty()) words.insert(words.end(), {"--inspect", inspect.c_str()});
    // Without the dashes, a file named like a command or an option would be taken for one.
    if (!file.empty()) words.insert(words.end(), {"--", file.c_str()});
    words.push_back(nullptr);
    execv(words.front(), const_cast<char**>(words.data()));
    throw std::system_error(errno, std::generic_category(), to_text(*editor));
  }
#endif
  throw std::runtime_error(
      "the editor is not beside this program. \"sandsweep --help\" lists what works without it; from the "
      "source folder, \"./dev build\" adds it.");
}

}  // namespace sandsweep::cli
