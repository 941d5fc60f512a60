#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "presets/format/json_node.hpp"
#include "presets/format/medium_format.hpp"
#include "presets/format/png.hpp"

namespace sandsweep {

struct BannerRules;
struct PullNote;

// Everything that a game needs to play one scene: a medium, the prizes, and how they are revealed.
struct Preset {
  Settings settings;
  std::vector<Prize> prizes;
  ThicknessMap thickness;  // The pile, or its lowest stratum. Unused if the medium has no pile.
  // These need a medium with strata, and have the size of `thickness`.
  std::vector<ThicknessMap> upper_strata{};  // One for each in the settings, bottom first.
  ThicknessMap floor{};                      // Empty if it is flat.

  // A banner has rules and no prizes. The scene that pulled() makes of it has a note instead.
  std::shared_ptr<const BannerRules> banner{};
  std::shared_ptr<const PullNote> pull{};

  // All the strata together, up to thickness 1.
  [[nodiscard]] ThicknessMap pile() const;
  [[nodiscard]] Size canvas() const { return format_of(settings).canvas(settings, thickness.size()); }
};

// The natural size of a scene's picture.
Size picture_shape(const Settings& settings, Size pile);
// The same with this longer side, unless that is 0.
Size picture_size(const Preset& preset, int longer_side = 0);

// These throw InputError.
void check_playable(const Preset& preset);
Preset read_preset(const JsonNode& parsed, Warnings& warnings);
Preset read_preset(std::string_view bytes, Warnings& warnings);

// Equal presets give equal bytes. Throws InputError if it could not be played.
std::string write_preset(const Preset& preset, Deflate deflate = nullptr);

}  // namespace sandsweep
