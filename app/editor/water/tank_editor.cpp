#include "app/editor/water/tank_editor.hpp"

#include "app/editor/ui/language.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::editor {

bool TankEditor::change(const char* label, const std::function<void(Document&)>& edit) {
  Document changed = document();
  edit(changed);
  if (const std::string refusal = water::refusal(changed.settings.water->physics); !refusal.empty()) {
    dialogs_.notify(tr_caution(refusal));
    return false;
  }
  if (changed != document()) workspace_.edit(label) = std::move(changed);
  return true;
}

void TankEditor::add(Sort sort) {
  constexpr std::array kLabels{"Add emitter", "Add volume", "Add obstacle"};
  Fixture added;
  if (change(kLabels[static_cast<size_t>(sort)],
             [&](Document& draft) { added = add_fixture(draft.settings.water->physics, sort); })) {
    select(added);
  }
}

void TankEditor::remove_selected() {
  const std::optional<Fixture> fixture = selected();
  if (fixture && change("Remove from the tank", [&](Document& draft) { remove_fixture(draft, *fixture); }))
    selected_.reset();
}

void TankEditor::select(std::optional<Fixture> fixture) {
  selected_ = fixture;
  if (fixture && fixture->sort == Sort::kPrize) workspace_.select_prize(fixture->index);
}

std::optional<Fixture> TankEditor::selected() const {
  const bool there =
      selected_ && document().settings.water && selected_->index < count_of(document(), selected_->sort);
  return there ? selected_ : std::nullopt;
}

std::string name_of(Fixture fixture) {
  constexpr std::array kNames{"Emitter {}", "Volume {}", "Obstacle {}", "Prize {}"};
  return tr(kNames[static_cast<size_t>(fixture.sort)], {std::to_string(fixture.index + 1)});
}

}  // namespace sandsweep::editor
