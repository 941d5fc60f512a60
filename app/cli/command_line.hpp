#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/authoring/saving/outputs.hpp"
#include "render/draw_options.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
namespace CLI {
class App;
}

namespace sandsweep::cli {

using Report = nlohmann::ordered_json;
// Returns its report, adds to `warnings`, and throws on failure. What it writes to `outputs` is committed
// with the report.
using CommandBody = std::function<Report(Outputs&, Warnings&)>;

// Wrong usage that only a command's job can find.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A file, and the changes that --set asks for.
struct Source {
  Path path;
  std::vector<std::string> assignments;  // Each is KEY=VALUE.
  // What to pull, if it is a banner.
  std::vector<std::string> prizes{};
  std::string rarity{};
  std::optional<uint32_t> pull{};
};

// For a command that reports and runs on: one line on standard output.
void print_line(const Report& report);
// One line on standard error.
void say(const std::string& message);

// Declares a command's options. It keeps CLI11, which is slow to compile, to one file.
// Whatever an option writes to must last until the job has run.
class Command {
 public:
  Command(CLI::App& app, CommandBody& chosen) : app_(app), chosen_(chosen) {}

  // A required file, with --set.
  void source(const std::string& name, Source& source, const std::string& help);
  // Any number of KEY=VALUE.
  void assignments(const std::string& name, std::vector<std::string>& assignments, const std::string& help);
  // --prize, --rarity and --pull.
  void pull(Source& source);
  // The required -o.
  void output(Path& path, const std::string& help);
  void path(const std::string& name, Path& path, const std::string& help);
  void folder(const std::string& name, Path& path, const std::string& help);
  void text(const std::string& name, std::string& text, const std::string& help);
  void texts(const std::string& name, std::vector<std::string>& texts, const std::string& help);
  // The same, with any number after each mention. Declare it after source(), whose file may follow them.
  void words(const std::string& name, const std::string& kind, std::vector<std::string>& words,
             const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  void number(const std::string& name, double least, double most, const std::function<void(double)>& set,
              const std::string& help);
  void integer(const std::string& name, int64_t least, int64_t most, const std::function<void(int64_t)>& set,
               const std::string& help);
  // `set` gets an index into `names`.
  void choice(const std::string& name, std::span<const char* const> names,
              const std::function<void(size_t)>& set, const std::string& help);
  // The same, any number of times.
  void choices(const std::string& name, std::span<const char* const> names,
               const std::function<void(size_t)>& set, const std::string& help);
  // As in 1080x2340.
  void size(const std::string& name, int least, int most, Size& size, const std::string& help);
  void quality(Quality& quality);
  // A --quality that also takes a number, which means something else. It may be given both.
  void quality_or_number(Quality& quality, int least, int most, int& number, const std::string& help);
  void render_scale(float& scale);
  void require(const std::string& name);
  void run(const CommandBody& job);

 private:
  CLI::App& app_;
  CommandBody& chosen_;
  std::pair<std::string, Path*> source_;
  std::vector<std::vector<std::string>*> lists_;
};

struct CommandEntry {
  const char* name;
  const char* help;
  void (*declare)(Command& command);
};

using OpenEditor = void (*)(const Path& file, const Path& inspect);

// Runs the command that the arguments name, or else the editor. Returns the exit status.
int run(std::span<const CommandEntry> commands, OpenEditor open_editor, const std::string& version, int argc,
        char** argv);

}  // namespace sandsweep::cli
