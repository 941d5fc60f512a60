#include "app/authoring/saving/open.hpp"

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/import/picture.hpp"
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

Gesture load_gesture(const Path& path, Warnings& warnings, Document* document) {
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) {
    if (is_picture(bytes))
      throw InputError(message("file.image_not_gesture", "this is an image, not a gesture"));
    const JsonNode file = JsonNode::parse(bytes);
    if (kind_of(file) != FileKind::kProject) return read_gesture(file, found);
    Project project = read_project(file, found, folder_of(path));
    if (document != nullptr) *document = std::move(project.document);
    return project.gesture;
  });
}

ImportedThickness load_thickness(const Path& path, std::span<const std::string> layers, Channel channel,
                                 bool invert, Warnings& warnings) {
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) {
    refuse_if_raw_heights(path, bytes);
    return import_thickness(decode_picture(bytes, layers, Purpose::kHeights, found), channel, invert, found);
  });
}

Image load_texture(const Path& path, Purpose purpose, Warnings& warnings) {
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) {
    refuse_if_raw_heights(path, bytes);
    return to_8_bits(decode_picture(bytes, {}, purpose, found));
  });
}

Opened open_as_project(const Path& path, Warnings& warnings) {
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) -> Opened {
    refuse_if_raw_heights(path, bytes);
    if (is_picture(bytes)) {
      ImportedThickness imported =
          import_thickness(decode_picture(bytes, {}, Purpose::kHeights, found), Channel::kAuto, false, found);
      return {{Document::from({.thickness = std::move(imported.thickness)})}, Opened::Source::kImage};
    }
    const JsonNode file = JsonNode::parse(bytes);
    if (kind_of(file) == FileKind::kProject)
      return {read_project(file, found, folder_of(path)), Opened::Source::kProject};
    const Preset preset = read_preset(file, found);
    Document document = Document::from(preset);
    if (preset.banner) set_banner(document, *preset.banner, load_pool(*preset.banner, path, warnings));
    return {{std::move(document)}, Opened::Source::kPreset};
  });
}

}  // namespace sandsweep
