#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sim/sand/look.hpp"
#include "sim/sand/prize.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep {

struct Settings {
  sand::Physics physics;
  sand::Look look;
  bool operator==(const Settings&) const = default;
};

using SettingValue = std::variant<double*, int*, bool*, sand::Edges*, Colour*>;

inline constexpr std::array kEdgeNames{"open", "closed"};

struct SettingInfo {
  std::string_view key;  // The dotted path in the JSON.
  const char* label;
  const char* unit;
  double least;
  double most;
  const char* help;

  [[nodiscard]] std::string group() const { return std::string(key.substr(0, key.find('.'))); }
  [[nodiscard]] std::string name() const { return std::string(key.substr(key.rfind('.') + 1)); }
};

// One row of the tables that drive JSON, validation, --set, the schema, the inspector and the reference.
// A default is whatever a fresh `Owner` holds.
template <typename Owner>
struct Setting : SettingInfo {
  SettingValue (*in)(Owner& owner);
};

// An optional picture. In a file, its value is a key of "images".
struct TextureSetting : SettingInfo {
  std::shared_ptr<const Image> sand::Look::*image;
};

std::span<const Setting<Settings>> settings_table();
std::span<const TextureSetting> texture_table();
std::span<const Setting<sand::Prize>> prize_table();

}  // namespace sandsweep
