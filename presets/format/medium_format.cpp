#include "presets/format/medium_format.hpp"

#include "presets/format/error.hpp"

namespace sandsweep {

const Setting<Settings>* find_setting(const Settings& settings, std::string_view key) {
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.key == key) return &setting;
  }
  return nullptr;
}

const Setting<Settings>& seed_setting(const Settings& settings) {
  const std::span table = table_for(settings);
  return *std::find_if(table.begin(), table.end(),
                       [](const SettingInfo& row) { return row.key.ends_with(".seed"); });
}

Message needs_floor(const Settings& settings, std::string_view key) {
  return at_key(key,
                format_of(settings).pile_is_optional()
                    ? message("setting.needs_silt", "this needs silt, which a preset has in images.thickness")
                    : message("setting.needs_model_2", "this needs sand.model 2"));
}

bool same_simulation(const Settings& a, Settings b) {
  if (!same_medium(a, b)) return false;
  format_of(a).copy_look(a, b);
  b.payoff = a.payoff;
  return a == b;
}

}  // namespace sandsweep
