#pragma once

#include <sys/types.h>

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// A new folder that is removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string operator/(const std::string& name) const {
    return to_text(path_ / to_path(name));
  }
  // Writes a file and returns its path.
  [[nodiscard]] std::string with(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

struct Outcome {
  int status = 0;  // Minus the signal, if one ended it.
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json report() const;
};

// A running program, started without a shell. It is stopped if it outlives this.
class Process {
 public:
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  Outcome wait();
  void kill(int signal) const;
  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] std::string out() const { return read_file(logs_ / "out"); }
  [[nodiscard]] std::string err() const { return read_file(logs_ / "err"); }

 private:
  Scratch logs_;
  pid_t id_ = 0;
};

std::string built_program(const std::string& name);
// Runs build/sandsweep with no display.
Outcome sandsweep(std::vector<std::string> arguments);

}  // namespace sandsweep
