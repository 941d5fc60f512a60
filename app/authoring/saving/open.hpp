#pragma once

#include "app/authoring/import/raster/develop.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/saving/disk.hpp"
#include "app/authoring/saving/project.hpp"

// Reading whole files. Everything here throws FileError.
namespace sandsweep {

Preset load_preset(const Path& path, Warnings& warnings);
// Also from a project, whose document then goes to `document`, if that is given.
Gesture load_gesture(const Path& path, Warnings& warnings, Document* document = nullptr);
ImportedThickness load_thickness(const Path& path, std::span<const std::string> layers, Channel channel,
                                 bool invert, Warnings& warnings);
// A prize, or a texture of the sand.
Image load_texture(const Path& path, Purpose purpose, Warnings& warnings);

struct Opened {
  enum class Source : uint8_t { kProject, kPreset, kImage };

  Project project;
  Source source;
};

// Opens a project, a preset, a banner with its pool or an image, whatever its name ends in.
Opened open_as_project(const Path& path, Warnings& warnings);

}  // namespace sandsweep
