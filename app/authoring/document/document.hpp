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

// The image that a layer or a prize was imported from, and reloads from when it changes.
struct ImageLink {
  std::filesystem::path file;
  bool from_alpha = false;
  bool invert = false;
  std::vector<std::string> layers;  // Empty takes the whole picture.
  std::string digest;               // Of the file when it was last read. The first release kept none.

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
  [[nodiscard]] Size canvas() const { return format_of(settings).canvas(settings, size()); }
  [[nodiscard]] bool has_pile() const { return format_of(settings).has_pile(); }
  // Writes the blend of the visible layers into `rect` of `flat`.
  void flatten(const Rect& rect, ThicknessMap& flat) const;
  [[nodiscard]] Preset to_preset() const;
  // Covers every texel whose flattened thickness may differ from that of `other`, which has the same size.
  [[nodiscard]] Rect difference(const Document& other) const;

  // Its file is empty if the prize has none.
  [[nodiscard]] ImageLink link_of(const Prize& prize) const;
  void link(const Prize& prize, const ImageLink& source);

  bool operator==(const Document&) const = default;

  std::vector<Layer>
      layers;  // Bottom first. Never empty, and all of one size. With no pile, one that is unused.
  Settings settings;
  std::vector<Prize> prizes;
  std::map<std::shared_ptr<const Image>, ImageLink> prize_links;
  std::vector<NamedTake> takes;
};

}  // namespace sandsweep
