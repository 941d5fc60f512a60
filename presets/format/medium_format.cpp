#include "presets/format/medium_format.hpp"

namespace sandsweep {

const Setting<Settings>* find_setting(const Settings& settings, std::string_view key) {
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.key == key) return &setting;
  }
  return nullptr;
}

bool same_simulation(const Settings& a, Settings b) {
  if (!same_medium(a, b)) return false;
  format_of(a).copy_look(a, b);
  return a == b;
}

}  // namespace sandsweep
