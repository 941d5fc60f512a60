#include "app/publish/film/film.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/paths.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/offscreen/context.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

struct FilmRequest {
  Source preset;
  Path gesture;
  Path output;
  publish::FilmOptions options;
};

publish::FilmFormat film_format_of(const Path& output) {
  const std::string extension = extension_of(output);
  if (extension == ".gif") return publish::FilmFormat::kGif;
  if (extension.empty() || is_folder(output)) return publish::FilmFormat::kPngs;
  throw FileError(
      output,
      message("cli.film_output",
              "a film is a .gif or a folder of PNGs; end the name with / if it is meant as a folder"));
}

Gesture take_of(const FilmRequest& request, const Preset& preset, Outputs& outputs, Warnings& warnings) {
  if (!request.gesture.empty()) return load_take(request.gesture, outputs, warnings);
  Gesture take = tuning::stand_in_take(preset);
  if (!take.empty())
    warnings.push_back(message("cli.stand_in", "there is no --gesture, so built-in swipes were filmed"));
  return take;
}

Report film(FilmRequest request, Outputs& outputs, Warnings& warnings) {
  request.options.format = film_format_of(request.output);
  const Preset preset = load(request.preset, outputs, warnings).preset;
  const Gesture take = take_of(request, preset, outputs, warnings);

  const HeadlessContext context;
  publish::Film film(context.api(), preset, take, request.options, outputs, request.output);
  while (!film.done()) film.step();
  return {{"output", to_text(request.output)},
          {"format", request.options.format == publish::FilmFormat::kGif ? "gif" : "png"},
          {"width", film.picture().size().width},
          {"height", film.picture().size().height},
          {"frames", film.frames()},
          {"seconds", film.seconds()},
          {"bytes", film.bytes()},
          {"ticks", film.player().tick()},
          {"hash", hash_text(film.player().hash())}};
}

}  // namespace

void declare_film(Command& command) {
  const auto request = std::make_shared<FilmRequest>();
  const auto into = [](int& field) { return [&field](int64_t value) { field = static_cast<int>(value); }; };
  publish::FilmOptions& options = request->options;
  command.source("PRESET", request->preset, "The preset, or a project");
  command.path("--gesture", request->gesture, "The touches to play, or a project that holds them");
  command.output(request->output, "A .gif, or a folder for PNG frames");
  command.integer("--fps", 1, kTicksPerSecond, into(options.fps),
                  "Frames a second; 20 by default, and at most 50 in a GIF");
  command.integer("--size", 16, publish::kLongestFilmSide, into(options.size),
                  "The picture's longer side; the preset's own by default");
  command.integer(
      "--ticks", 0, int64_t{publish::kLongestFilmSeconds} * kTicksPerSecond,
      [&options](int64_t ticks) { options.ticks = ticks; },
      "Stop after this many ticks of 1/60 s, instead of at the end");
  command.flag("--finger", options.finger, "Draw a ring where each finger is");
  command.quality_or_number(options.drawing.quality, 1, 100, options.quality,
                            "low, medium or high for the drawing; or from 1 to 100 for a GIF, where lower is "
                            "smaller and 60 is the default. May be given twice");
  command.render_scale(options.drawing.render_scale);
  command.number(
      "--hold", 0, 60, [&options](double seconds) { options.hold = seconds; },
      "Seconds for which a GIF holds its last frame; 1 by default");
  command.run([request](Outputs& outputs, Warnings& warnings) { return film(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
