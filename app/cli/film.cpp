#include "app/publish/film/film.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/paths.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/offscreen/context.hpp"
#include "app/tuning/feel/dig_runner.hpp"
#include "app/tuning/feel/study.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

using publish::FilmFormat;

struct FilmRequest {
  Source preset;
  Path gesture;
  Path output;
  std::optional<int> fps;
  publish::FilmOptions options;
};

struct CompareRequest {
  FilmRequest film;
  Path other;
  std::array<std::vector<std::string>, 2> assignments;
  std::array<std::string, 2> labels;
};

FilmFormat film_format_of(const Path& output) {
  const auto known = std::ranges::find(publish::kFilmExtensions, extension_of(output));
  const auto format = static_cast<FilmFormat>(known - publish::kFilmExtensions.begin());
  if (is_folder(output) && format != FilmFormat::kGif) return FilmFormat::kPngs;
  if (known != publish::kFilmExtensions.end()) return format;
  throw FileError(
      output, message("cli.film_output",
                      "a film is a .mp4, a .webm, a .png, a .gif or a folder of PNGs; end the name with / "
                      "if it is meant as a folder"));
}

Gesture take_of(const FilmRequest& request, const Preset& preset, Outputs& outputs, Warnings& warnings) {
  if (!request.gesture.empty()) return load_take(request.gesture, outputs, warnings);
  // A pull is filmed for its payoff, which a few swipes would not reach.
  if (preset.pull) {
    warnings.push_back(message("cli.typical_dig", "there is no --gesture, so a simulated player was filmed"));
    const JobControl control;
    return feel::DigRunner(preset, control).dig({feel::Style::kTypical, feel::kUsualSeed, 0}).gesture;
  }
  Gesture take = tuning::stand_in_take(preset);
  if (!take.empty())
    warnings.push_back(message("cli.stand_in", "there is no --gesture, so built-in swipes were filmed"));
  return take;
}

Report film(const FilmRequest& request, std::span<const publish::FilmScene> scenes, Outputs& outputs,
            Warnings& warnings) {
  publish::FilmOptions options = request.options;
  options.format = film_format_of(request.output);
  options.fps = request.fps.value_or(publish::is_video(options.format) ? 30 : options.fps);
  const Gesture take = take_of(request, scenes.front().preset, outputs, warnings);

  const HeadlessContext context;
  publish::Film film(context.api(), scenes, take, options, outputs, request.output);
  while (!film.done()) film.step();
  Report report{{"output", to_text(request.output)},
                {"format", publish::kFilmFormatNames[static_cast<size_t>(options.format)]},
                {"width", film.picture().width()},
                {"height", film.picture().height()},
                {"frames", film.frames()},
                {"seconds", film.seconds()},
                {"bytes", film.bytes()},
                {"ticks", film.player().tick()}};
  if (scenes.size() == 1) report["hash"] = hash_text(film.player().hash());
  for (size_t side = 0; scenes.size() > 1 && side < scenes.size(); ++side)
    report[side == 0 ? "a" : "b"] = {{"label", scenes[side].label},
                                     {"hash", hash_text(film.player(side).hash())}};
  return report;
}

// Unless it is given one, a side's label is what sets it apart.
publish::FilmScene side_of(const CompareRequest& request, size_t side, Outputs& outputs, Warnings& warnings) {
  Source source = request.film.preset;
  if (side == 1 && !request.other.empty()) source.path = request.other;
  std::string label =
      request.other.empty() && !request.assignments[side].empty() ? "" : to_text(source.path.stem());
  for (const std::string& assignment : request.assignments[side]) {
    source.assignments.push_back(assignment);
    label.append(label.empty() ? "" : ", ") += assignment;
  }
  return {load(source, outputs, warnings).preset,
          request.labels[side].empty() ? label : request.labels[side]};
}

void declare_filming(Command& command, FilmRequest& request) {
  const auto into = [](auto& field) { return [&field](int64_t value) { field = static_cast<int>(value); }; };
  publish::FilmOptions& options = request.options;
  command.pull(request.preset);
  command.path("--gesture", request.gesture, "The touches to play, or a project that holds them");
  command.output(
      request.output,
      "A .mp4 or .webm, which need ffmpeg; a .gif; a .png of the last frame; or a folder for PNG frames");
  command.integer("--fps", 1, kTicksPerSecond, into(request.fps),
                  "Frames a second; 30 by default for MP4 and WebM, otherwise 20, and at most 50 in a GIF");
  command.integer("--size", 16, publish::kLongestFilmSide, into(options.size),
                  "The picture's longer side; the preset's own by default");
  command.integer(
      "--ticks", 0, int64_t{publish::kLongestFilmSeconds} * kTicksPerSecond,
      [&options](int64_t ticks) { options.ticks = ticks; },
      "Stop after this many ticks of 1/60 s, instead of at the end");
  command.flag("--finger", options.finger, "Draw a ring where each finger is");
  command.quality_or_number(
      options.drawing.quality, 1, 100, options.quality,
      "low, medium or high for the drawing; or from 1 to 100 for a GIF, MP4 or WebM, where lower is "
      "smaller and 60 is the default. May be given twice");
  command.render_scale(options.drawing.render_scale);
  command.number(
      "--hold", 0, 60, [&options](double seconds) { options.hold = seconds; },
      "Seconds for which a GIF, MP4 or WebM holds its last frame; 1 by default");
}

}  // namespace

void declare_film(Command& command) {
  const auto request = std::make_shared<FilmRequest>();
  command.source("PRESET", request->preset, "The preset, a banner, or a project");
  declare_filming(command, *request);
  command.run([request](Outputs& outputs, Warnings& warnings) {
    const publish::FilmScene scene{load(request->preset, outputs, warnings).preset};
    return film(*request, {&scene, 1}, outputs, warnings);
  });
}

void declare_compare(Command& command) {
  const auto request = std::make_shared<CompareRequest>();
  command.source("A", request->film.preset, "The preset, banner or project on the left");
  command.path("B", request->other, "The one on the right; A by default");
  command.assignments("--set-a", request->assignments[0], "As --set, for A alone");
  command.assignments("--set-b", request->assignments[1], "As --set, for B alone");
  command.text("--label-a", request->labels[0], "The words over A; what sets it apart by default");
  command.text("--label-b", request->labels[1], "The words over B");
  declare_filming(command, request->film);
  command.run([request](Outputs& outputs, Warnings& warnings) {
    const std::array sides{side_of(*request, 0, outputs, warnings), side_of(*request, 1, outputs, warnings)};
    return film(request->film, sides, outputs, warnings);
  });
}

}  // namespace sandsweep::cli
