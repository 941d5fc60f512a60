#include "app/cli/named_files.hpp"

#include <algorithm>
#include <array>

#include "app/authoring/import/picture.hpp"
#include "app/authoring/saving/paths.hpp"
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
    check_playable(settings);
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
}

LoadedPreset load(const Source& source, Warnings& warnings) {
  LoadedPreset loaded =
      parse_file(source.path, warnings, [](std::string_view bytes, Warnings& found) -> LoadedPreset {
        if (is_picture(bytes))
          throw InputError(
              message("file.image_not_preset", "this is an image, not a preset; import it first"));
        const JsonNode file = JsonNode::parse(bytes);
        if (kind_of(file) != FileKind::kProject) return {read_preset(file, found)};
        const Document document = read_project(file, found).document;
        return {document.to_preset(), document.takes, true};
      });
  apply_assignments(source, loaded.preset.settings, loaded.preset.prizes);
  return loaded;
}

Gesture load_take(const Path& file, Warnings& warnings) {
  Gesture take = load_gesture(file, warnings);
  if (take.empty())
    warnings.push_back(in_file(to_text(file), message("cli.empty_take", "it holds no stroke")));
  return take;
}

void require_format(const Path& output, const std::string& extension) {
  // Any other ending, such as a script's .tmp, promises nothing.
  constexpr std::array kFormats{".avif", ".bmp",  ".csv",  ".exr",  ".fbx",       ".gif",       ".glb",
                                ".gltf", ".html", ".jpeg", ".jpg",  ".mp4",       ".obj",       ".ora",
                                ".pdf",  ".ply",  ".png",  ".psd",  ".sandbrush", ".sandsweep", ".stl",
                                ".svg",  ".tga",  ".tif",  ".tiff", ".webp",      ".xlsx",      ".zip"};
  const std::string own = extension_of(output);
  if (own != extension && std::ranges::count(kFormats, own) > 0)
    throw FileError(
        output, message("cli.wrong_extension", "this output cannot be written as {}; end its name with {}",
                        own, extension));
}

}  // namespace sandsweep::cli
