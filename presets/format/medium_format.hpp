#pragma once

#include <optional>

#include "presets/format/settings_table.hpp"
#include "sim/core/message.hpp"

namespace sandsweep {

// What a medium says of its settings: which there are, and what they mean together.
class MediumFormat {
 public:
  virtual ~MediumFormat() = default;

  // The file's "kind".
  [[nodiscard]] virtual const char* kind() const = 0;
  [[nodiscard]] virtual Settings defaults() const = 0;
  [[nodiscard]] virtual std::span<const Setting<Settings>> table() const = 0;
  [[nodiscard]] virtual std::span<const TextureSetting> textures() const { return {}; }
  [[nodiscard]] virtual std::span<const SettingList> lists() const { return {}; }
  // Whether a painted thickness covers the prizes.
  [[nodiscard]] virtual bool has_pile(const Settings& /*settings*/) const { return true; }
  // Whether a scene has one only if its file paints one. add_pile() then makes it so.
  [[nodiscard]] virtual bool pile_is_optional() const { return false; }
  virtual void add_pile(Settings& /*settings*/) const {}
  // How many strata the pile has, over a floor that prizes are part of. 0 if it is one plain pile, or none.
  [[nodiscard]] virtual size_t strata(const Settings& /*settings*/) const { return 0; }
  // The keys, such as "strata.N.image", that name a grey picture of the pile.
  [[nodiscard]] virtual std::span<const SettingInfo> pile_pictures() const { return {}; }
  // In degrees: the slope at which what is poured onto the pile comes to rest.
  [[nodiscard]] virtual double repose(const Settings& /*settings*/) const { return 90; }

  // What prizes are placed on.
  [[nodiscard]] virtual Size canvas(const Settings& settings, Size pile) const = 0;
  // The picture's natural size, unless it is the canvas from above.
  [[nodiscard]] virtual std::optional<Size> side_view(const Settings& /*settings*/) const { return {}; }
  // Why settings that are each in range cannot be played together.
  [[nodiscard]] virtual std::optional<Message> refusal(const Settings& /*settings*/) const { return {}; }
  // Copies all that the simulation never reads.
  virtual void copy_look(const Settings& from, Settings& to) const = 0;
};

const PerMedium<const MediumFormat>& medium_formats();
inline const MediumFormat& format_of(const Settings& settings) {
  return part_for(settings, medium_formats());
}

inline std::span<const Setting<Settings>> table_for(const Settings& settings) {
  return format_of(settings).table();
}
inline Settings defaults_for(const Settings& settings) { return format_of(settings).defaults(); }
inline bool has_pile(const Settings& settings) { return format_of(settings).has_pile(settings); }
inline size_t strata_in(const Settings& settings) { return format_of(settings).strata(settings); }
inline bool has_floor(const Settings& settings) { return strata_in(settings) > 0; }
// For a key that is set in a scene without one.
Message needs_floor(const Settings& settings, std::string_view key);
// Null if that medium has no such setting.
const Setting<Settings>* find_setting(const Settings& settings, std::string_view key);

// The one that picks the random scatter.
const Setting<Settings>& seed_setting(const Settings& settings);

// True if they differ in nothing but their look and their payoff.
bool same_simulation(const Settings& a, Settings b);

}  // namespace sandsweep
