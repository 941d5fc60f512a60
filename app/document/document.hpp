#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/document/tiled_map.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {

inline constexpr size_t kMaxLayers = 32;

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

// A value: copying one is cheap, and a copy never changes.
struct Document {
  static Document blank(Size size);
  static Document from(const Preset& preset);

  [[nodiscard]] Size size() const { return layers.front().thickness.size(); }
  // Writes the blend of the visible layers into `rect` of `flat`.
  void flatten(const Rect& rect, ThicknessMap& flat) const;
  [[nodiscard]] Preset to_preset() const;
  // Covers every texel whose flattened thickness may differ from that of `other`, which has the same size.
  [[nodiscard]] Rect difference(const Document& other) const;

  // The file that a prize reloads from. Empty means none.
  [[nodiscard]] std::filesystem::path link_of(const sand::Prize& prize) const;
  void link(const sand::Prize& prize, const std::filesystem::path& file);

  bool operator==(const Document&) const = default;

  std::vector<Layer> layers;  // Bottom first. Never empty, and all of one size.
  Settings settings;
  std::vector<sand::Prize> prizes;
  std::map<std::shared_ptr<const Image>, std::filesystem::path> prize_links;
};

}  // namespace sandsweep
