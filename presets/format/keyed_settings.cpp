#include "presets/format/keyed_settings.hpp"

#include "presets/format/error.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {

void add_keyed(const std::string& prefix, std::span<const BoundSetting> table,
               std::vector<KeyedSetting>& rows) {
  for (const BoundSetting& setting : table) rows.push_back({prefix + std::string(setting.info.key), setting});
}

std::vector<KeyedSetting> keyed_settings(Settings& settings) {
  std::vector<KeyedSetting> rows;
  add_keyed("", bound(table_for(settings), settings), rows);
  for (const SettingList& list : format_of(settings).lists()) {
    for (size_t index = 0; index < list.size(settings); ++index)
      add_keyed(list.key + ('.' + std::to_string(index) + '.'), list.item(settings, index), rows);
  }
  return rows;
}

const BoundSetting& setting_at(std::span<const KeyedSetting> rows, const std::string& key) {
  for (const KeyedSetting& row : rows) {
    if (row.key == key) return row.setting;
  }
  std::vector<std::string> known;
  for (const KeyedSetting& row : rows) known.push_back(row.key);
  throw InputError(
      at_key(key, with_suggestion(message("setting.unknown", "there is no such setting."), key, known)));
}

}  // namespace sandsweep
