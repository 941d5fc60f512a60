#include "app/publish/kit/tools.hpp"

#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

extern char** environ;

namespace sandsweep::publish {
namespace {

class Pipe {
 public:
  enum End : uint8_t { kRead, kWrite };

  Pipe() {
    if (pipe(ends_.data()) != 0) return;
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const End end : {kRead, kWrite}) shut(end);
  }

  // Negative once it is shut.
  int operator[](End end) const { return ends_[end]; }
  void shut(End end) {
    if (ends_[end] >= 0) close(std::exchange(ends_[end], -1));
  }

 private:
  std::array<int, 2> ends_{-1, -1};
};

class SpawnedTool final : public Tool {
 public:
  SpawnedTool() = default;
  SpawnedTool(const SpawnedTool&) = delete;
  SpawnedTool& operator=(const SpawnedTool&) = delete;
  ~SpawnedTool() override {
    if (child_ == 0) return;
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }

  bool spawn(std::vector<std::string> command, bool with_errors) {
    if (input_[Pipe::kRead] < 0 || output_[Pipe::kRead] < 0) return false;
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input_[Pipe::kRead], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output_[Pipe::kWrite], STDOUT_FILENO);
    if (with_errors) posix_spawn_file_actions_adddup2(&files, output_[Pipe::kWrite], STDERR_FILENO);
    if (posix_spawnp(&child_, words[0], &files, nullptr, words.data(), environ) != 0) child_ = 0;
    posix_spawn_file_actions_destroy(&files);
    input_.shut(Pipe::kRead);
    output_.shut(Pipe::kWrite);
    fcntl(input_[Pipe::kWrite], F_SETFL, O_NONBLOCK);
    return child_ != 0;
  }

  bool feed(std::string_view bytes, const JobControl& control) override {
    while (!bytes.empty() && !control.cancelled) {
      listen();
      const ssize_t count = write(input_[Pipe::kWrite], bytes.data(), bytes.size());
      if (count < 0 && errno != EAGAIN && errno != EINTR) break;
      if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return bytes.empty();
  }

  ToolResult wait(const JobControl& control) override {
    input_.shut(Pipe::kWrite);
    while (output_[Pipe::kRead] >= 0 && !control.cancelled) listen();
    if (control.cancelled) kill(child_, SIGKILL);
    int status = 0;
    const pid_t child = std::exchange(child_, 0);
    if (waitpid(child, &status, 0) == child && WIFEXITED(status)) result_.status = WEXITSTATUS(status);
    return result_;
  }

 private:
  // Waits briefly for room in its input. Meanwhile it takes its output, which would block it if that filled.
  void listen() {
    std::array<pollfd, 2> waiting{
        {{.fd = output_[Pipe::kRead], .events = POLLIN}, {.fd = input_[Pipe::kWrite], .events = POLLOUT}}};
    if (poll(waiting.data(), waiting.size(), 50) <= 0 || waiting[0].revents == 0) return;
    std::array<char, 4096> block{};
    const ssize_t count = read(output_[Pipe::kRead], block.data(), block.size());
    if (count <= 0) return output_.shut(Pipe::kRead);
    result_.output.append(block.data(), static_cast<size_t>(count));
  }

  Pipe input_;
  Pipe output_;
  pid_t child_ = 0;
  ToolResult result_;
};

}  // namespace

std::unique_ptr<Tool> Tool::start(std::vector<std::string> command, bool with_errors) {
  auto tool = std::make_unique<SpawnedTool>();
  if (!tool->spawn(std::move(command), with_errors)) return nullptr;
  return tool;
}

}  // namespace sandsweep::publish

#endif
