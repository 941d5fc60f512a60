#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/authoring/saving/c_file.hpp"
#include "app/cli/interrupts.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

constexpr int kWrongUsage = 2;

CLI::Option* add_path(CLI::App& command, const std::string& name, Path& path, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&path](const std::string& text) { path = to_path(text); }, help)
      ->type_name("FILE");
}

// CLI11's own range check lets "nan" through.
CLI::Validator within(double least, double most) {
  const std::string range = number_text(least) + " to " + number_text(most);
  const auto check = [=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    return value >= least && value <= most ? "" : "expected a number from " + range + ", but found " + text;
  };
  return {check, range};
}

std::optional<int> whole_number(const std::string& text, int least, int most) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) return std::nullopt;
  return value;
}

// Empty if no list has one after its first word.
Path take_last_file(std::span<std::vector<std::string>* const> lists) {
  for (std::vector<std::string>* words : lists) {
    for (auto word = words->end(); word - words->begin() > 1;) {
      const Path file = to_path(*--word);
      if (std::error_code ignored; !std::filesystem::exists(file, ignored)) continue;
      words->erase(word);
      return file;
    }
  }
  return {};
}

void print(const Report& report, int indent = 2) {
  const std::string text = report.dump(indent, ' ', false, Report::error_handler_t::replace);
  if (std::puts(text.c_str()) < 0 || std::fflush(stdout) != 0) {
    throw Error(message("cli.no_report", "the report cannot be written to standard output: {}",
                        cause_of(last_error())));
  }
}

void run_job(const CommandBody& job) {
  clean_up_on_interrupt();
  Warnings warnings;
  const auto say_warnings = [&] {
    for (const Message& warning : std::exchange(warnings, {})) say("warning: " + in_english(warning));
  };
  try {
    Outputs outputs;
    const Report report = job(outputs, warnings);
    say_warnings();
    // Whoever reads the report finds the files, and if nobody can, the command has failed.
    outputs.commit([&] {
      print(report);
      pass_last_interrupt();
    });
  } catch (...) {
    say_warnings();
    // Ctrl-C also ends the tools that a job runs, which is no failure to speak of.
    pass_last_interrupt();
    throw;
  }
}

void check_inspection(const Path& inspection, const Path& edited) {
  Outputs outputs;
  outputs.protect({edited});
  outputs.plan({{inspection, Content::kOtherJson}});
}

}  // namespace

void print_line(const Report& report) { print(report, -1); }

// In one piece, since a Windows console garbles a character that is split between two writes.
void say(const std::string& message) { std::fputs(("sandsweep: " + message + '\n').c_str(), stderr); }

void Command::source(const std::string& name, Source& source, const std::string& help) {
  add_path(app_, name, source.path, help)->required();
  source_ = {name, &source.path};
  assignments("--set", source.assignments, "Change a setting, as in sand.theta=20. May be repeated");
}

void Command::assignments(const std::string& name, std::vector<std::string>& assignments,
                          const std::string& help) {
  app_.add_option(name, assignments, help)
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->check([](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected KEY=VALUE, but found " + text : "";
      });
}

void Command::pull(Source& source) {
  app_.add_option("--prize", source.prizes, "The id of a banner's prize to dig. Up to ten make one pull")
      ->type_name("ID")
      ->allow_extra_args(false);
  app_.add_option("--rarity", source.rarity,
                  "The prize's rarity instead of its own. --prize may then be a PNG")
      ->needs("--prize");
  integer(
      "--pull", 0, UINT32_MAX, [&source](int64_t seed) { source.pull = static_cast<uint32_t>(seed); },
      "The pull's seed; 1 by default");
}

void Command::require(const std::string& name) { app_.get_option(name)->required(); }

void Command::output(Path& path, const std::string& help) {
  add_path(app_, "-o,--output", path, help)->required();
}

void Command::path(const std::string& name, Path& path, const std::string& help) {
  add_path(app_, name, path, help);
}

void Command::folder(const std::string& name, Path& path, const std::string& help) {
  add_path(app_, name, path, help)->type_name("FOLDER");
}

void Command::text(const std::string& name, std::string& text, const std::string& help) {
  app_.add_option(name, text, help);
}

void Command::texts(const std::string& name, std::vector<std::string>& texts, const std::string& help) {
  app_.add_option(name, texts, help)->allow_extra_args(false);
}

void Command::words(const std::string& name, const std::string& kind, std::vector<std::string>& words,
                    const std::string& help) {
  app_.add_option(name, words, help)->type_name(kind);
  // A list swallows the command's file if that comes next.
  lists_.push_back(&words);
  app_.get_option(source_.first)->required(false);
  app_.parse_complete_callback([lists = lists_, source = source_] {
    if (source.second->empty()) *source.second = take_last_file(lists);
    if (source.second->empty()) throw CLI::RequiredError(source.first);
  });
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

void Command::number(const std::string& name, double least, double most,
                     const std::function<void(double)>& set, const std::string& help) {
  app_.add_option_function<double>(name, set, help)->check(within(least, most));
}

void Command::integer(const std::string& name, int64_t least, int64_t most,
                      const std::function<void(int64_t)>& set, const std::string& help) {
  app_.add_option_function<int64_t>(name, set, help)
      ->check(within(static_cast<double>(least), static_cast<double>(most)));
}

void Command::choice(const std::string& name, std::span<const char* const> names,
                     const std::function<void(size_t)>& set, const std::string& help) {
  const std::vector<std::string> known(names.begin(), names.end());
  const auto choose = [set, known](const std::string& text) {
    set(static_cast<size_t>(std::ranges::find(known, text) - known.begin()));
  };
  app_.add_option(name)->description(help)->type_name("TEXT")->check(CLI::IsMember(known))->each(choose);
}

void Command::choices(const std::string& name, std::span<const char* const> names,
                      const std::function<void(size_t)>& set, const std::string& help) {
  choice(name, names, set, help);
  app_.get_option(name)->take_all();
}

void Command::size(const std::string& name, int least, int most, Size& size, const std::string& help) {
  const auto read = [least, most, &size](const std::string& text) -> std::string {
    const size_t cross = text.find_first_of("xX");
    const std::optional<int> width = whole_number(text.substr(0, cross), least, most);
    const std::optional<int> height =
        cross == std::string::npos ? std::nullopt : whole_number(text.substr(cross + 1), least, most);
    if (!width || !height) {
      return "expected WIDTHxHEIGHT, each from " + std::to_string(least) + " to " + std::to_string(most) +
             ", but found " + text;
    }
    size = {*width, *height};
    return "";
  };
  app_.add_option(name)->description(help)->type_name("WxH")->check(read);
}

void Command::quality(Quality& quality) {
  choice(
      "--quality", kQualityNames, [&quality](size_t index) { quality = static_cast<Quality>(index); },
      "How much the picture may cost; medium by default");
}

void Command::render_scale(float& scale) {
  number(
      "--render-scale", kLeastRenderScale, 1, [&scale](double value) { scale = static_cast<float>(value); },
      "Shade this share of the pixels each way, and enlarge the result");
}

void Command::quality_or_number(Quality& quality, int least, int most, int& number, const std::string& help) {
  const auto read = [least, most, &quality, &number, has_word = false,
                     has_number = false](const std::string& text) mutable -> std::string {
    if (const auto* word = std::ranges::find(kQualityNames, text); word != kQualityNames.end()) {
      if (std::exchange(has_word, true))
        return "expected one of low, medium and high, but found a second: " + text;
      quality = static_cast<Quality>(word - kQualityNames.begin());
    } else if (int value = 0; CLI::detail::lexical_cast(text, value) && value >= least && value <= most) {
      if (std::exchange(has_number, true)) return "expected one number, but found a second: " + text;
      number = value;
    } else {
      return "expected low, medium, high or a number from " + std::to_string(least) + " to " +
             std::to_string(most) + ", but found " + text;
    }
    return "";
  };
  app_.add_option("--quality")->description(help)->type_name("WORD|INT")->check(read)->take_all();
}

void Command::run(const CommandBody& job) {
  app_.final_callback([&chosen = chosen_, job] { chosen = job; });
}

int run(std::span<const CommandEntry> commands, OpenEditor open_editor, const std::string& version, int argc,
        char** argv) {
  CLI::App app("Paint a pile of sand over a prize, tune how it brushes away, and export it for a game.",
               "sandsweep");
  app.set_version_flag("--version", "sandsweep " + version);
  Path edited;
  Path inspection;
  const CLI::Option* file = add_path(app, "FILE", edited, "A project, preset or image to open in the editor");
  add_path(app, "--inspect", inspection, "Have the editor write its state here, for scripts that drive it");
  app.require_subcommand(0, 1);
  CommandBody job;
  std::vector<std::string> names;
  for (const CommandEntry& entry : commands) {
    Command command(*app.add_subcommand(entry.name, entry.help), job);
    entry.declare(command);
    names.emplace_back(entry.name);
  }
  try {
    app.parse(argc, argv);
    if (job && file->count() > 0) throw CLI::ExtrasError({to_text(edited)});
  } catch (const CLI::ParseError& error) {
    if (file->count() > 0 && app.get_subcommands().empty()) {
      const Message unknown = message("cli.no_command", "there is no such command.");
      if (const Message hint = with_suggestion(unknown, to_text(edited), names); hint != unknown) {
        say(to_text(edited) + ": " + in_english(hint));
        return kWrongUsage;
      }
    }
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (job) {
    try {
      run_job(job);
    } catch (const UsageError& error) {
      say(error.what());
      return kWrongUsage;
    }
    return 0;
  }
  std::error_code ignored;
  if (!edited.empty() && !std::filesystem::exists(edited, ignored)) {
    throw FileError(edited,
                    message("cli.no_such_file",
                            "there is no such file or command; \"sandsweep --help\" lists the commands"));
  }
  if (!inspection.empty()) check_inspection(inspection, edited);
  open_editor(edited, inspection);
  return 0;
}

}  // namespace sandsweep::cli
