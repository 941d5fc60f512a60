#include "app/authoring/saving/open.hpp"

#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/sections.hpp"

namespace sandsweep {

Preset load_preset(const Path& path, Warnings& warnings) {
  return parse_file(path, warnings, [](std::string_view bytes, Warnings& found) {
    if (is_picture(bytes))
      throw InputError(message("file.image_not_preset", "this is an image, not a preset; import it first"));
    return read_preset(bytes, found);
  });
}

Gesture load_gesture(const Path& path, Warnings& warnings) {
  return parse_file(path, warnings, [](std::string_view bytes, Warnings& found) {
    if (is_picture(bytes))
      throw InputError(message("file.image_not_gesture", "this is an image, not a gesture"));
    const JsonNode file = JsonNode::parse(bytes);
    return kind_of(file) == FileKind::kProject ? read_project(file, found).gesture
                                               : read_gesture(file, found);
  });
}

Image load_prize_image(const Path& path, Warnings& warnings) {
  return parse_file(path, warnings, [](std::string_view bytes, Warnings& found) {
    return to_prize_image(decode_picture(bytes, "", found), found);
  });
}

Opened open_as_project(const Path& path, Warnings& warnings) {
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) -> Opened {
    if (is_picture(bytes)) {
      ImportedThickness imported =
          import_thickness(decode_picture(bytes, "", found), Channel::kAuto, false, found);
      return {{Document::from({.thickness = std::move(imported.thickness)})}, Opened::Source::kImage};
    }
    const JsonNode file = JsonNode::parse(bytes);
    if (kind_of(file) == FileKind::kProject)
      return {read_project(file, found, folder_of(path)), Opened::Source::kProject};
    return {{Document::from(read_preset(file, found))}, Opened::Source::kPreset};
  });
}

}  // namespace sandsweep
