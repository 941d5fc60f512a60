#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/authoring/document/tiled_map.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {

inline constexpr size_t kMaxLayers = 32;
inline constexpr size_t kMaxNamedTakes = 64;

enum class Blend : uint8_t { kAdd, kSubtract, kMax };
inline constexpr std::array kBlendNames{"add", "subtract", "max"};

// The image that a layer was imported from, and reloads from when it changes.
struct ImageLink {
  std::filesystem::path file;
  bool from_alpha = false;
  bool invert = false;
  std::vector<std::string> layers;  // Empty takes the whole picture.

  bool operator==(const ImageLink&) const = default;
};

struct Layer {
  std::string name;
  TiledMap thickness;
  double opacity = 1;
  Blend blend = Blend::kAdd;
  bool visible = true;
  std::optional<ImageLink> link;

  bool operator==(const Layer&) const = default;
};

// A recorded gesture that the designer has named, and keeps with the project.
struct NamedTake {
  std::string name;
  std::shared_ptr<const Gesture> gesture;

  bool operator==(const NamedTake&) const = default;
};

// A value: copying one is cheap, and a copy never changes.
struct Document {
  static Document blank(Size size);
  static Document from(const Preset& preset);

  [[nodiscard]] Size size() const { return layers.front().thickness.size(); }
  // What prizes are placed on: the pile, or the floor of the tank.
  [[nodiscard]] Size canvas() const {
    return settings.water ? water::canvas_of(settings.water->physics.tank) : size();
  }
  // Writes the blend of the visible layers into `rect` of `flat`.
  void flatten(const Rect& rect, ThicknessMap& flat) const;
  [[nodiscard]] Preset to_preset() const;
  // Covers every texel whose flattened thickness may differ from that of `other`, which has the same size.
  [[nodiscard]] Rect difference(const Document& other) const;

  // The file that a prize reloads from. Empty means none.
  [[nodiscard]] std::filesystem::path link_of(const Prize& prize) const;
  void link(const Prize& prize, const std::filesystem::path& file);

  bool operator==(const Document&) const = default;

  std::vector<Layer> layers;  // Bottom first. Never empty, and all of one size. Water has one, unused.
  Settings settings;
  std::vector<Prize> prizes;
  std::map<std::shared_ptr<const Image>, std::filesystem::path> prize_links;
  std::vector<NamedTake> takes;
};

}  // namespace sandsweep
