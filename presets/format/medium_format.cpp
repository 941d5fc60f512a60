#include "presets/format/medium_format.hpp"

#include "presets/format/error.hpp"

namespace sandsweep {

const Setting<Settings>* find_setting(const Settings& settings, std::string_view key) {
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.key == key) return &setting;
  }
  return nullptr;
}

Message needs_floor(std::string_view key) {
  return at_key(key, message("setting.needs_model_2", "this needs sand.model 2"));
}

bool same_simulation(const Settings& a, Settings b) {
  if (!same_medium(a, b)) return false;
  format_of(a).copy_look(a, b);
  b.payoff = a.payoff;
  return a == b;
}

}  // namespace sandsweep
