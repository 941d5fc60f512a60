#include "app/publish/kit/tools.hpp"

#ifdef _WIN32

namespace sandsweep::publish {

RunningTool start_tool(std::vector<std::string> /*command*/, bool /*with_errors*/) { return {}; }

}  // namespace sandsweep::publish

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

extern char** environ;

namespace sandsweep::publish {
namespace {

ToolResult wait_for(pid_t child, int output, const JobControl& control) {
  ToolResult result;
  std::array<char, 1024> block{};
  for (pollfd waiting{.fd = output, .events = POLLIN}; !control.cancelled;) {
    if (poll(&waiting, 1, 50) <= 0) continue;
    const ssize_t count = read(output, block.data(), block.size());
    if (count <= 0) break;
    result.output.append(block.data(), static_cast<size_t>(count));
  }
  if (control.cancelled) kill(child, SIGKILL);
  close(output);
  int status = 0;
  if (waitpid(child, &status, 0) == child && WIFEXITED(status)) result.status = WEXITSTATUS(status);
  return result;
}

}  // namespace

RunningTool start_tool(std::vector<std::string> command, bool with_errors) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  std::array<int, 2> pipe_ends{};
  if (pipe(pipe_ends.data()) != 0) return {};
  for (const int end : pipe_ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDOUT_FILENO);
  if (with_errors) posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDERR_FILENO);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, words[0], &files, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);
  close(pipe_ends[1]);
  if (started)
    return [child, output = pipe_ends[0]](const JobControl& control) {
      return wait_for(child, output, control);
    };
  close(pipe_ends[0]);
  return {};
}

}  // namespace sandsweep::publish

#endif
