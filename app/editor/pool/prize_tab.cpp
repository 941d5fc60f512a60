#include "app/editor/pool/prize_tab.hpp"

#include "app/editor/pool/pool_marks.hpp"
#include "app/editor/pool/table_fields.hpp"

namespace sandsweep::editor {
namespace {

void draw_prize_card(const PoolRow& row, size_t selected, PoolThumbnails& thumbnails) {
  ImGui::Dummy({free_width(), px(72)});
  const Box card = last_box();
  thumbnails.draw({card.low, card.low + px(72, 72)}, *row.entry);
  const Box title{card.low + px(82, 0), {card.high.x, card.low.y + px(22)}};
  draw_text(title, selected > 1 ? tr("{} prizes", {std::to_string(selected)}) : row.entry->id, kText, 0,
            Font::kStrong);
  const Box detail{title.low + px(0, 24), card.high};
  if (selected > 1) return draw_wrapped_text(detail, tr("A change goes to all of them."), kDim, Font::kSmall);
  draw_wrapped_text(detail, reading_text(row), row.stale ? kFaint : kDim, Font::kSmall);
  if (row.stale) return hint(kStaleHelp);
  for (const tuning::PrizeFlag flag : tuning::kPrizeFlags) {
    if (row.reading && row.reading->has(flag)) paragraph(tr(look_of(flag).help), kAlert, Font::kSmall);
  }
  if (row.reading) paragraph(cost_text(*row.reading), kDim, Font::kSmall);
}

}  // namespace

void draw_prize_tab(Workspace& workspace, const PoolChoice& choice, const PoolRows& rows,
                    PoolThumbnails& thumbnails, const Actions& actions) {
  const PoolRow* row = choice.current() == nullptr ? nullptr : rows.find(choice.current()->id);
  if (row == nullptr) return hint("The pool has no prizes yet.");
  draw_prize_card(*row, choice.selected().size(), thumbnails);

  std::vector<std::string> names;
  for (const Rarity& rarity : workspace.document().banner->rarities) names.push_back(rarity.name);
  auto rarity = static_cast<int>(row->rarity);
  field_label("Rarity");
  if (dropdown("prize's rarity", names, rarity, free_width() - px(34)))
    move_to_rarity(workspace.edit("Change rarity"), choice.selected(), names[static_cast<size_t>(rarity)]);
  ImGui::SameLine();
  actions.icon_button(icon::kRemove, "Remove from the pool");

  if (!section("Fit in the slot", true)) return;
  Fit fit = row->entry->fit;
  if (const Setting<Fit>* changed = table_fields(fit_table(), fit)) {
    change_fits(workspace.edit("Fit prize"), choice.selected(), [&](Fit& own) {
      set_numbers({*changed, changed->in(own)}, numbers_of(changed->in(fit)));
    });
  }
}

}  // namespace sandsweep::editor
