#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "sim/core/prize.hpp"
#include "sim/reveal/settings.hpp"
#include "sim/sand/look.hpp"
#include "sim/sand/settings.hpp"
#include "sim/water/scene.hpp"

namespace sandsweep {

struct Settings {
  sand::Physics physics;
  sand::Look look;
  RevealSettings reveal;
  std::optional<water::Scene> water;  // With this the kind is water, and the two above go unused.

  [[nodiscard]] const char* kind() const { return water ? "water" : "sand"; }
  bool operator==(const Settings&) const = default;
};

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

struct SettingOption {
  const char* name;  // In files.
  const char* label;
};

struct SettingInfo {
  std::string_view key;  // The dotted path in the JSON.
  const char* label;
  const char* unit;
  double least;
  double most;
  const char* help;
  std::span<const SettingOption> options{};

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

// Sand's.
std::span<const Setting<Settings>> settings_table();
// The table of the kind that `settings` is.
std::span<const Setting<Settings>> table_for(const Settings& settings);
// The defaults of that kind.
Settings defaults_for(const Settings& settings);
std::span<const TextureSetting> texture_table();
std::span<const Setting<Prize>> prize_table();

}  // namespace sandsweep
