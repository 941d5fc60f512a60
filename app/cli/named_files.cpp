#include "app/cli/named_files.hpp"

#include <algorithm>
#include <array>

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
      throw FileError(source.path, verbatim(std::string("--set ") + error.what()));
    }
  }
  try {
    check_playable(settings);
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
}

Preset load(const Source& source, Warnings& warnings) {
  Preset preset = load_preset(source.path, warnings);
  apply_assignments(source, preset.settings, preset.prizes);
  return preset;
}

Gesture load_take(const Path& file, Warnings& warnings) {
  Gesture take = load_gesture(file, warnings);
  if (take.empty()) warnings.push_back(verbatim(to_text(file) + ": it holds no stroke"));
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
    throw FileError(output,
                    verbatim("this output cannot be written as " + own + "; end its name with " + extension));
}

}  // namespace sandsweep::cli
