#include "app/publish/kit/tools.hpp"

#ifdef _WIN32

namespace sandsweep::publish {

std::optional<std::future<ToolResult>> start_tool(std::vector<std::string> /*command*/,
                                                  bool /*with_errors*/) {
  return std::nullopt;
}

}  // namespace sandsweep::publish

#else

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

extern char** environ;

namespace sandsweep::publish {
namespace {

ToolResult wait_for(pid_t child, int output) {
  ToolResult result;
  std::array<char, 1024> block{};
  for (ssize_t count = 0; (count = read(output, block.data(), block.size())) > 0;)
    result.output.append(block.data(), static_cast<size_t>(count));
  close(output);
  int status = 0;
  if (waitpid(child, &status, 0) == child && WIFEXITED(status)) result.status = WEXITSTATUS(status);
  return result;
}

}  // namespace

std::optional<std::future<ToolResult>> start_tool(std::vector<std::string> command, bool with_errors) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  std::array<int, 2> pipe_ends{};
  if (pipe(pipe_ends.data()) != 0) return std::nullopt;
  for (const int end : pipe_ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDOUT_FILENO);
  if (with_errors) posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDERR_FILENO);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, words[0], &files, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);
  close(pipe_ends[1]);
  if (started) return std::async(std::launch::async, wait_for, child, pipe_ends[0]);
  close(pipe_ends[0]);
  return std::nullopt;
}

}  // namespace sandsweep::publish

#endif
