#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/authoring/document/thumb.hpp"
#include "app/authoring/document/tiled_map.hpp"
#include "app/authoring/sound/clip.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {

struct Pool;
struct PrizeArt;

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
  bool normals = false;             // A prize's height is worked out from it.

  bool operator==(const ImageLink&) const = default;
};

// The pictures of a prize that can have a link.
enum class PrizePart : uint8_t { kPicture, kHeight, kFinishes };
inline constexpr std::array kPrizeParts{PrizePart::kPicture, PrizePart::kHeight, PrizePart::kFinishes};

// In place of a stratum's index. It lies under them all.
inline constexpr int kFloor = -1;

struct Layer {
  std::string name;
  TiledMap thickness;
  double opacity = 1;
  Blend blend = Blend::kAdd;
  bool visible = true;
  std::optional<ImageLink> link;
  int stratum = 0;  // Or kFloor. It blends only with the layers that have the same.

  bool operator==(const Layer&) const = default;
};

// What a project knows of a prize, and a preset does not.
struct PrizeTag {
  std::string name;  // Empty until the artist gives one.
  bool hidden = false;

  bool operator==(const PrizeTag&) const = default;
};
using PrizeTags = std::array<PrizeTag, kMaxPrizes>;

// A recorded gesture that the designer has named, and keeps with the project.
struct NamedTake {
  std::string name;
  std::shared_ptr<const Gesture> gesture;

  bool operator==(const NamedTake&) const = default;
};

// Which pull of a banner is being played. It is only a way of looking at the document, so it is never saved
// or undone, and two documents that differ in nothing else are equal.
struct PlayedPull {
  struct Chosen {
    std::string id;
    std::shared_ptr<const PrizeArt> art{};
    Prize pictures{};  // Decoded from `art`.
  };

  uint32_t seed = 1;
  std::vector<Chosen> prizes{};

  bool operator==(const PlayedPull& /*other*/) const { return true; }
};

// A value: copying one is cheap, and a copy never changes.
struct Document {
  static Document blank(Size size);
  static Document from(const Preset& preset);

  [[nodiscard]] Size size() const { return layers.front().thickness.size(); }
  // What prizes are placed on: the pile, or the floor of the tank.
  [[nodiscard]] Size canvas() const { return format_of(settings).canvas(settings, size()); }
  [[nodiscard]] bool has_pile() const { return sandsweep::has_pile(settings); }
  // A plain pile counts as one.
  [[nodiscard]] int strata() const { return std::max(static_cast<int>(strata_in(settings)), 1); }
  // The blend of the visible layers of one stratum, or of the floor.
  [[nodiscard]] ThicknessMap flat(int stratum) const;
  // Rewrites `rect` of every stratum and of the floor. Pictures that `flat` lacks are made whole, and those
  // that it should not have are dropped. Its settings and prizes stay.
  void flatten(const Rect& rect, Preset& flat) const;
  // Those that are in the dig.
  [[nodiscard]] std::vector<Prize> shown_prizes() const;
  // What is exported. For a banner, that is its unvaried pile and its rules.
  [[nodiscard]] Preset as_painted() const;
  // What is played: the same, or the scene of `pull` if that names any prize. Then it may throw InputError.
  [[nodiscard]] Preset to_preset() const;
  // Covers every texel at which a stratum or the floor may differ from that of `other`, which has the same
  // size.
  [[nodiscard]] Rect difference(const Document& other) const;

  // Its file is empty if that part has none.
  [[nodiscard]] ImageLink link_of(const Prize& prize, PrizePart part = PrizePart::kPicture) const;
  void link(const Prize& prize, const ImageLink& source, PrizePart part = PrizePart::kPicture);
  void drop_unused_links();
  // Of the layers and the prizes.
  [[nodiscard]] std::set<std::filesystem::path> linked_files() const;

  bool operator==(const Document&) const = default;

  // Bottom first, and so in the order of their strata. Never empty, and all of one size. With no pile, one
  // that is unused.
  std::vector<Layer> layers;
  Settings settings;
  std::vector<Prize> prizes;
  // By the picture that was loaded, so a link ends when that is painted or replaced.
  std::map<std::shared_ptr<const void>, ImageLink> prize_links;
  std::vector<NamedTake> takes;
  Clips clips{};
  Thumb thumb{};           // Of the simulated players.
  PrizeTags prize_tags{};  // In the order of `prizes`. The rest are blank.
  // Both or neither. With them it has no `prizes`, and the rules list no files.
  std::shared_ptr<const BannerRules> banner{};
  std::shared_ptr<const Pool> pool{};
  PlayedPull pull{};
};

}  // namespace sandsweep
