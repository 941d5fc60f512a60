#include "app/editor/platform/system_dialog.hpp"

#include <cctype>

#include "app/publish/kit/tools.hpp"

namespace sandsweep::editor {

#ifdef __linux__
namespace {

std::vector<std::vector<std::string>> commands_for(const FileQuestion& question) {
  if (question.folder) {
    const std::string start = to_text(
        std::filesystem::absolute((question.saving ? question.start.parent_path() : question.start) / ""));
    return {{"zenity", "--file-selection", "--directory", "--title=" + question.title, "--filename=" + start},
            {"kdialog", "--title", question.title, "--getexistingdirectory", start}};
  }
  std::string patterns;
  for (const std::string& extension : question.extensions) {
    std::string upper = extension;
    for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
    patterns.append(patterns.empty() ? "*" : " *").append(extension).append(" *").append(upper);
  }
  const std::string start =
      to_text(std::filesystem::absolute(question.saving ? question.start : question.start / ""));
  std::vector<std::string> zenity{"zenity", "--file-selection", "--title=" + question.title,
                                  "--filename=" + start, "--file-filter=" + patterns};
  if (question.saving) zenity.emplace_back("--save");
  return {zenity,
          {"kdialog", "--title", question.title, question.saving ? "--getsavefilename" : "--getopenfilename",
           start, patterns}};
}

SystemAnswer read_answer(publish::ToolResult result) {
  constexpr int kCancelled = 1;
  if (result.status != 0 && result.status != kCancelled) return {.failed = true};
  if (result.output.ends_with('\n')) result.output.pop_back();
  return {.path = to_path(result.output)};
}

}  // namespace

SystemDialog ask_system(const FileQuestion& question) {
  for (const std::vector<std::string>& command : commands_for(question)) {
    if (const publish::RunningTool dialog = publish::start_tool(command, false))
      return [dialog](JobControl& control) { return read_answer(dialog(control)); };
  }
  return {};
}

#elif !defined(_WIN32)
SystemDialog ask_system(const FileQuestion& /*question*/) { return {}; }
#endif

}  // namespace sandsweep::editor
