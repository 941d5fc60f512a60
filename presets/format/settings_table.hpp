#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "presets/format/settings.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep {

// A byte is the index of one of the setting's options.
using SettingValue = std::variant<double*, int*, bool*, uint8_t*, Colour*>;

template <typename Field>
SettingValue value_of(Field& field) {
  if constexpr (std::is_enum_v<Field>) {
    static_assert(sizeof field == 1);
    return reinterpret_cast<uint8_t*>(&field);
  } else {
    return &field;
  }
}

// A colour as three shares of 255. Anything else is the first number, and the others are 0.
std::array<double, 3> numbers_of(SettingValue value);

// What only the editor and the reference read. A game's library leaves it out, to be smaller.
#ifdef SANDSWEEP_RUNTIME_ONLY
template <typename Value>
struct ForTools {
  template <typename Given>
  constexpr ForTools(const Given& /*value*/) {
  }  // NOLINT(google-explicit-constructor): it stands in for Value.
};
#else
template <typename Value>
using ForTools = Value;
#endif

struct SettingOption {
  const char* name;  // In files.
  ForTools<const char*> label;
  int since = 1;
};

struct SettingInfo {
  std::string_view key;  // The dotted path in the JSON.
  ForTools<const char*> label;
  ForTools<const char*> unit;
  double least;
  double most;
  ForTools<const char*> help;
  std::span<const SettingOption> options{};
  bool zero_is_none = false;
  int since = 1;  // The format version that added it.

  // The JSON object that holds it, and its name there.
  [[nodiscard]] std::string object() const { return std::string(key.substr(0, key.find('.'))); }
  [[nodiscard]] std::string name() const { return std::string(key.substr(key.rfind('.') + 1)); }
};

constexpr SettingInfo in_version_2(SettingInfo info) {
  info.since = 2;
  return info;
}

enum class Panel : uint8_t { kTuning, kLook, kPayoff };

// Settings that the editor shows together. Groups stand in the order of their first rows.
struct SettingGroup {
  enum class Style : uint8_t {
    kFeatured,  // Large sliders, each with a diagram.
    kPlain,     // With no heading.
    kOpen,
    kFolded,
    kUnderTexture,
  };

  Panel panel;
  Style style;
  const char* heading = nullptr;
  bool leads = false;  // It comes first in its panel, wherever it stands in the table.
};

// One row of the tables that drive JSON, validation, --set, the schema, the panels and the reference.
// A default is whatever a fresh `Owner` holds.
template <typename Owner>
struct Setting : SettingInfo {
  SettingValue (*in)(Owner& owner);
  ForTools<const SettingGroup*> group = nullptr;  // A scene's row without one has no control.
  bool (*applies)(const Owner& owner) = nullptr;  // Its control is hidden while this is false.

  [[nodiscard]] bool applies_to(const Owner& owner) const { return applies == nullptr || applies(owner); }
  // For reading only.
  [[nodiscard]] SettingValue of(const Owner& owner) const { return in(const_cast<Owner&>(owner)); }
};

// An optional picture. In a file, its value is a key of "images".
struct TextureSetting : SettingInfo {
  std::shared_ptr<const Image>& (*in)(Settings& settings);
  const SettingGroup* group;
  const SettingGroup* details;  // Shown under it while there is a picture.
  bool holds_normals = false;   // Which are data, not colours.
  bool without_floor = false;   // It shows in a scene that has none, though it is of version 2.

  [[nodiscard]] const std::shared_ptr<const Image>& of(const Settings& settings) const {
    return in(const_cast<Settings&>(settings));
  }
};

// A row, with its value in one owner.
struct BoundSetting {
  const SettingInfo& info;
  SettingValue value;
};

// The reverse of numbers_of(). Throws std::invalid_argument, with the key and its range.
void set_numbers(const BoundSetting& setting, const std::array<double, 3>& numbers);

template <typename Owner>
std::vector<BoundSetting> bound(std::span<const Setting<Owner>> table, Owner& owner) {
  std::vector<BoundSetting> rows;
  rows.reserve(table.size());
  for (const Setting<Owner>& setting : table) rows.push_back({setting, setting.in(owner)});
  return rows;
}

inline constexpr SettingOption kFinishOptions[] = {{"stone", "Stone"}, {"gem", "Gem"}, {"metal", "Metal"}};

// A list of things that each have settings, such as a tank's emitters.
struct SettingList {
  const char* key;
  const char* label;       // Null if a message about the whole list reads better without.
  const char* item_label;  // With {} for its number.
  size_t most;
  size_t (*size)(const Settings& settings);
  std::vector<BoundSetting> (*item)(Settings& settings, size_t index);
  // Appends an item with the defaults.
  std::vector<BoundSetting> (*add)(Settings& settings);
  int since = 1;
};

// These belong to no one medium.
std::span<const Setting<Settings>> reveal_table();
std::span<const Setting<Settings>> payoff_table();
std::span<const Setting<Prize>> prize_table();
// Each names a grey picture that is stretched over the prize's.
std::span<const SettingInfo> prize_pictures();

// The rows of several tables, as one.
std::vector<Setting<Settings>> joined(std::initializer_list<std::span<const Setting<Settings>>> tables);

}  // namespace sandsweep
