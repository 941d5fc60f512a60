#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <functional>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/editor/editor.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

using Job = std::function<Report(Warnings&)>;

void say(const std::string& message) { std::fprintf(stderr, "sandsweep: %s\n", message.c_str()); }

CLI::Option* add_path(CLI::App& command, const std::string& name, Path& path, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&path](const std::string& text) { path = to_path(text); }, help)
      ->type_name("FILE");
}

template <typename Choice, size_t kCount>
void add_choice(CLI::App& command, const std::string& name, Choice& choice,
                const std::array<const char*, kCount>& names, const std::string& help) {
  const auto choose = [&choice, names](const std::string& text) {
    choice = static_cast<Choice>(std::find(names.begin(), names.end(), text) - names.begin());
  };
  command.add_option_function<std::string>(name, choose, help)
      ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

void add_source(CLI::App& command, const std::string& name, Source& source, const std::string& help) {
  add_path(command, name, source.path, help)->required();
  command.add_option("--set", source.assignments, "Change a setting, as in sand.theta=20. May be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->check([](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected KEY=VALUE, but found " + text : "";
      });
}

// CLI11's own range check lets "nan" through.
CLI::Validator within(int64_t least, int64_t most) {
  const std::string range = std::to_string(least) + " to " + std::to_string(most);
  const auto check = [=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    const bool inside = value >= static_cast<double>(least) && value <= static_cast<double>(most);
    return inside ? "" : "expected a number from " + range + ", but found " + text;
  };
  return {check, range};
}

struct Requests {
  ImportRequest import;
  Source exported;
  Path export_output;
  Source validated;
  PlayRequest play;
  Path edited;
  Path inspection;
  Job job;
};

void add_import(CLI::App& app, Requests& requests) {
  ImportRequest& request = requests.import;
  CLI::App& command = *app.add_subcommand("import", "Make a sand preset from an image of its thickness");
  add_source(command, "IMAGE", request.image, "The image");
  add_path(command, "-o,--output", request.output, "The preset to write, a .json file")->required();
  add_choice(command, "--channel", request.channel, kChannelNames,
             "auto takes alpha where it varies, otherwise grey");
  command.add_flag("--invert", request.invert, "Make black, or transparent, thick");
  command.add_option("--layer", request.layer, "Take one layer of an image that has layers")
      ->type_name("NAME");
  add_path(command, "--prize", request.prize, "An image to put under the sand");
  command.callback([&] {
    requests.job = [&](Warnings& warnings) {
      Report report = import_image(request, warnings);
      say(to_text(request.image.path) + ": took the thickness from " + report["channel"].get<std::string>());
      return report;
    };
  });
}

void add_export(CLI::App& app, Requests& requests) {
  CLI::App& command = *app.add_subcommand("export", "Flatten a project into the preset that the game loads");
  add_source(command, "PROJECT", requests.exported, "The project, or a preset to rewrite");
  add_path(command, "-o,--output", requests.export_output, "The preset to write, a .json file")->required();
  command.callback([&] {
    requests.job = [&](Warnings& warnings) {
      return export_preset(requests.exported, requests.export_output, warnings);
    };
  });
}

void add_validate(CLI::App& app, Requests& requests) {
  CLI::App& command = *app.add_subcommand("validate", "Check a project, preset or gesture");
  add_source(command, "FILE", requests.validated, "The file to check");
  command.callback(
      [&] { requests.job = [&](Warnings& warnings) { return validate(requests.validated, warnings); }; });
}

void add_play(CLI::App& app, Requests& requests) {
  PlayRequest& request = requests.play;
  CLI::App& command = *app.add_subcommand("play", "Replay a gesture through the runtime and print a report");
  add_source(command, "PRESET", request.preset, "The preset");
  add_path(command, "--gesture", request.gesture, "The touches to play, or a project that holds them");
  command
      .add_option_function<int64_t>(
          "--ticks", [&](int64_t ticks) { request.ticks = ticks; },
          "Stop after this many ticks of 1/60 s, instead of at rest")
      ->check(within(0, 1'000'000'000));
  add_choice(command, "--backend", request.backend, std::array{"cpu", "gpu"}, "The solver; cpu by default");
  command.add_option("--fps", request.fps, "The rate at which the host calls the runtime")
      ->check(within(1, 10'000));
  command.add_option("--threads", "The most threads to use; sand needs only one")->check(within(1, 1024));
  add_path(command, "--thickness", request.thickness, "Write the final thickness as a 16-bit grey PNG");
  add_path(command, "--frame", request.frame, "Write the final picture as a PNG");
  command.add_option("--frame-size", request.frame_size, "The picture's longer side")->check(within(1, 4096));
  add_choice(command, "--view", request.view, sand::kViewNames, "What the picture shows");
  const CLI::Option* particles = command.add_option("--particles", "For water only")->group("");
  const CLI::Option* mesh = command.add_option("--mesh", "For water only")->group("");
  command.callback([&, particles, mesh] {
    request.wants_water_outputs = particles->count() + mesh->count() > 0;
    requests.job = [&](Warnings& warnings) { return play(request, warnings); };
  });
}

int run_job(const Job& job) {
  Warnings warnings;
  const auto say_warnings = [&] {
    for (const std::string& warning : warnings) say("warning: " + warning);
  };
  try {
    const Report report = job(warnings);
    say_warnings();
    std::puts(report.dump(2, ' ', false, Report::error_handler_t::replace).c_str());
    return std::fflush(stdout) == 0 ? 0 : kFailed;
  } catch (...) {
    say_warnings();
    throw;
  }
}

int run(int argc, char** argv) {
  CLI::App app("Paint a pile of sand over a prize, tune how it brushes away, and export it for a game.",
               "sandsweep");
  app.set_version_flag("--version", "sandsweep " SANDSWEEP_VERSION);
  Requests requests;
  const CLI::Option* file =
      add_path(app, "FILE", requests.edited, "A project, preset or image to open in the editor");
  add_path(app, "--inspect", requests.inspection,
           "Have the editor write its state here, for scripts that drive it");
  app.require_subcommand(0, 1);
  add_import(app, requests);
  add_export(app, requests);
  add_validate(app, requests);
  add_play(app, requests);
  try {
    app.parse(argc, argv);
    if (requests.job && file->count() > 0) throw CLI::ExtrasError({to_text(requests.edited)});
  } catch (const CLI::ParseError& error) {
    if (file->count() > 0 && app.get_subcommands().empty()) {
      const std::vector<std::string> commands{"import", "export", "validate", "play"};
      const std::string nearest = suggestion(to_text(requests.edited), commands);
      if (!nearest.empty()) say(to_text(requests.edited) + ": there is no such command." + nearest);
    }
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (requests.job) return run_job(requests.job);
  editor::run(requests.edited, requests.inspection);
  return 0;
}

}  // namespace
}  // namespace sandsweep::cli

int main(int argc, char** argv) {
  try {
    return sandsweep::cli::run(argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("sandsweep: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sandsweep: %s\n", error.what());
  }
  return sandsweep::cli::kFailed;
}
