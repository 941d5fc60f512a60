#include "app/editor/platform/system_dialog.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <array>
#include <cctype>

namespace sandsweep::editor {

#ifdef __linux__
namespace {

std::vector<std::vector<std::string>> commands_for(const FileQuestion& question) {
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

SystemAnswer read_answer(pid_t child, int output) {
  std::string text;
  std::array<char, 1024> block{};
  for (ssize_t count = 0; (count = read(output, block.data(), block.size())) > 0;) {
    text.append(block.data(), static_cast<size_t>(count));
  }
  close(output);
  int status = 0;
  waitpid(child, &status, 0);
  constexpr int kCancelled = 1;
  if (!WIFEXITED(status) || WEXITSTATUS(status) > kCancelled) return {.failed = true};
  if (text.ends_with('\n')) text.pop_back();
  return {.path = to_path(text)};
}

}  // namespace

std::optional<std::future<SystemAnswer>> ask_system(const FileQuestion& question) {
  for (std::vector<std::string>& command : commands_for(question)) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);

    std::array<int, 2> pipe_ends{};
    if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) return std::nullopt;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDOUT_FILENO);
    pid_t child = 0;
    const bool started = posix_spawnp(&child, words[0], &files, nullptr, words.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    close(pipe_ends[1]);
    if (started) return std::async(std::launch::async, read_answer, child, pipe_ends[0]);
    close(pipe_ends[0]);
  }
  return std::nullopt;
}
#elif !defined(_WIN32)
std::optional<std::future<SystemAnswer>> ask_system(const FileQuestion& /*question*/) { return std::nullopt; }
#endif

}  // namespace sandsweep::editor
