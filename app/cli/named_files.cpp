#include "app/cli/named_files.hpp"

#include "app/authoring/import/picture.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep::cli {

void apply_assignments(const Source& source, Settings& settings, std::vector<Prize>& prizes) {
  for (const std::string& assignment : source.assignments) {
    const size_t equals = assignment.find('=');
    try {
      set_by_key(settings, prizes, assignment.substr(0, equals),
                 std::string_view(assignment).substr(equals + 1));
    } catch (const InputError& error) {
      throw FileError(source.path, message("cli.set", "--set {}", error.message()));
    }
  }
  try {
    check_playable(settings, prizes);
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
}

LoadedPreset load(const Source& source, Outputs& outputs, Warnings& warnings) {
  outputs.protect({source.path});
  LoadedPreset loaded =
      parse_file(source.path, warnings, [&](std::string_view bytes, Warnings& found) -> LoadedPreset {
        if (is_picture(bytes))
          throw InputError(
              message("file.image_not_preset", "this is an image, not a preset; import it first"));
        const JsonNode file = JsonNode::parse(bytes);
        if (kind_of(file) != FileKind::kProject) return {read_preset(file, found)};
        const Document document = read_project(file, found, folder_of(source.path)).document;
        outputs.protect(files_behind(document, source.path));
        return {document.to_preset(), document.takes, true};
      });
  apply_assignments(source, loaded.preset.settings, loaded.preset.prizes);
  return loaded;
}

Gesture load_take(const Path& file, Outputs& outputs, Warnings& warnings) {
  Document document;
  Gesture take = load_gesture(file, warnings, &document);
  outputs.protect(files_behind(document, file));
  if (take.empty())
    warnings.push_back(in_file(to_text(file), message("cli.empty_take", "it holds no stroke")));
  return take;
}

std::vector<OutputFile> asked_for(std::vector<OutputFile> files) {
  std::erase_if(files, [](const OutputFile& file) { return file.name.empty(); });
  return files;
}

OutputFile preset_output(const Path& output, const Source& source, bool source_is_preset) {
  return {output, Content::kPreset, source_is_preset ? source.path : Path()};
}

}  // namespace sandsweep::cli
