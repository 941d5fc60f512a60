#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <utility>

namespace sandsweep {

Scratch::Scratch() {
  std::string name = to_text(std::filesystem::temp_directory_path() / "sandsweep-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::with(const std::string& name, std::string_view bytes) const {
  write_file(*this / name, bytes);
  return *this / name;
}

nlohmann::json Outcome::report() const {
  if (status != 0) throw std::runtime_error("the command failed: " + err);
  return nlohmann::json::parse(out);
}

Process::Process(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const std::string out = logs_.with("out", "");
  const std::string err = logs_.with("err", "");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  const int failure = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(SIGTERM);
  waitpid(id_, nullptr, 0);
}

void Process::kill(int signal) const {
  if (id_ != 0) ::kill(id_, signal);
}

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

std::string built_program(const std::string& name) { return SANDSWEEP_BUILD "/" + name; }

Outcome sandsweep(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", built_program("sandsweep")});
  return Process(std::move(arguments)).wait();
}

}  // namespace sandsweep
