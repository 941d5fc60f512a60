#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/files/disk.hpp"
#include "app/files/thickness_import.hpp"
#include "app/runtime/player.hpp"

// Each command returns its report, adds to `warnings`, and throws on failure.
namespace sandsweep::cli {

using Report = nlohmann::ordered_json;

struct Source {
  Path path;
  std::vector<std::string> assignments;  // Each is KEY=VALUE.
};

void apply_assignments(const Source& source, Settings& settings, std::vector<sand::Prize>& prizes);

struct ImportRequest {
  Source image;
  Path output;
  Channel channel = Channel::kAuto;
  bool invert = false;
  std::string layer;
  Path prize;
};
Report import_image(const ImportRequest& request, Warnings& warnings);

Report export_preset(const Source& project, const Path& output, Warnings& warnings);
Report validate(const Source& file, Warnings& warnings);

struct PlayRequest {
  Source preset;
  Path gesture;
  std::optional<int64_t> ticks;
  Backend backend = Backend::kCpu;
  double fps = 60;
  Path thickness;
  Path frame;
  int frame_size = 0;  // The longer side. 0 is the canvas's.
  sand::View view = sand::View::kShaded;
  bool wants_water_outputs = false;
};
Report play(const PlayRequest& request, Warnings& warnings);

}  // namespace sandsweep::cli
