#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/files/open.hpp"
#include "app/files/picture.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep::cli {
namespace {

Report save(const Preset& preset, const Path& output) {
  const std::string bytes = write_preset(preset);
  write_file(output, bytes);
  return {{"preset", to_text(output)},
          {"width", preset.thickness.width()},
          {"height", preset.thickness.height()},
          {"bytes", bytes.size()}};
}

}  // namespace

void apply_assignments(const Source& source, Settings& settings, std::vector<sand::Prize>& prizes) {
  for (const std::string& assignment : source.assignments) {
    const size_t equals = assignment.find('=');
    try {
      set_by_key(settings, prizes, assignment.substr(0, equals),
                 std::string_view(assignment).substr(equals + 1));
    } catch (const InputError& error) {
      throw FileError(source.path, std::string("--set ") + error.what());
    }
  }
}

Report import_image(const ImportRequest& request, Warnings& warnings) {
  refuse_to_overwrite(request.output, {request.image.path, request.prize});
  ImportedThickness imported =
      parse_file(request.image.path, warnings, [&](std::string_view bytes, Warnings& found) {
        return import_thickness(decode_picture(bytes, request.layer, found), request.channel, request.invert,
                                found);
      });
  Preset preset{.thickness = std::move(imported.thickness)};
  if (!request.prize.empty()) {
    preset.prizes.push_back({std::make_shared<const Image>(load_prize_image(request.prize, warnings))});
  }
  apply_assignments(request.image, preset.settings, preset.prizes);
  Report report = save(preset, request.output);
  report["channel"] = kChannelNames[static_cast<size_t>(imported.channel)];
  return report;
}

Report export_preset(const Source& project, const Path& output, Warnings& warnings) {
  const Opened opened = open_as_project(project.path, warnings);
  // Rewriting a preset in place is a fair use of --set. Anything else would be lost.
  if (opened.source != Opened::Source::kPreset) refuse_to_overwrite(output, {project.path});
  Preset preset = opened.project.document.to_preset();
  apply_assignments(project, preset.settings, preset.prizes);
  return save(preset, output);
}

Report validate(const Source& file, Warnings& warnings) {
  Report report = parse_file(file.path, warnings, [&](std::string_view bytes, Warnings& found) -> Report {
    if (is_picture(bytes)) throw InputError("this is an image, not a project, preset or gesture");
    const JsonNode json = JsonNode::parse(bytes);
    const FileKind kind = kind_of(json);
    if (kind == FileKind::kGesture) {
      if (!file.assignments.empty()) throw InputError("a gesture has no settings for --set to change");
      return {{"valid", true}, {"type", name_of(kind)}, {"samples", read_gesture(json, found).size()}};
    }
    Document document = kind == FileKind::kProject ? read_project(json, found).document
                                                   : Document::from(read_preset(json, found));
    apply_assignments(file, document.settings, document.prizes);
    return {{"valid", true},
            {"type", name_of(kind)},
            {"kind", "sand"},
            {"width", document.size().width},
            {"height", document.size().height}};
  });
  report["warnings"] = warnings;
  return report;
}

}  // namespace sandsweep::cli
