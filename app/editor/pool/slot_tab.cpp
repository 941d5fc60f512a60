#include "app/editor/pool/slot_tab.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "app/editor/pool/table_fields.hpp"

namespace sandsweep::editor {
namespace {

template <typename Part>
void draw_rules_part(Workspace& workspace, const char* step, std::span<const Setting<Part>> table,
                     Part BannerRules::*member) {
  Part part = (*workspace.document().banner).*member;
  if (table_fields(table, part) != nullptr)
    change_rules(workspace.edit(step), [&](BannerRules& rules) { rules.*member = part; });
}

}  // namespace

void draw_slot_tab(Workspace& workspace) {
  if (section("Where prizes lie", true))
    draw_rules_part(workspace, "Move the slot", slot_table(), &BannerRules::slot);
  if (section("What a seed varies", true))
    draw_rules_part(workspace, "Change the variation", variation_table(), &BannerRules::vary);
}

}  // namespace sandsweep::editor
