#pragma once

#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {

// A control for each row of the table. Returns the row that was changed in `owner`, or null.
template <typename Owner>
const Setting<Owner>* table_fields(std::span<const Setting<Owner>> table, Owner& owner) {
  const Setting<Owner>* changed = nullptr;
  Owner initial;
  for (const Setting<Owner>& setting : table) {
    if (setting_field(setting, setting.in(owner), setting.in(initial))) changed = &setting;
  }
  return changed;
}

}  // namespace sandsweep::editor
