#include "app/ports/tools.hpp"

#ifndef _WIN32
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;
#endif

#include <array>

namespace sandsweep::ports {

#ifndef _WIN32
std::optional<ToolResult> run_tool(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  std::array<int, 2> pipe_ends{};
  if (pipe(pipe_ends.data()) != 0) return std::nullopt;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&files, pipe_ends[1], stream);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, words[0], &files, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);
  close(pipe_ends[1]);

  ToolResult result;
  std::array<char, 1024> block{};
  for (ssize_t count = 0; (count = read(pipe_ends[0], block.data(), block.size())) > 0;)
    result.output.append(block.data(), static_cast<size_t>(count));
  close(pipe_ends[0]);
  if (!started) return std::nullopt;
  int status = 0;
  result.succeeded = waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
  return result;
}
#else
std::optional<ToolResult> run_tool(std::vector<std::string> /*command*/) { return std::nullopt; }
#endif

}  // namespace sandsweep::ports
