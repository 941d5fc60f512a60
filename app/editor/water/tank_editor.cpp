#include "app/editor/water/tank_editor.hpp"

#include "app/editor/checked_edit.hpp"
#include "app/editor/prize_actions.hpp"
#include "app/editor/ui/language.hpp"

namespace sandsweep::editor {

bool TankEditor::change(const char* label, const std::function<void(Document&)>& edit) {
  return checked_edit(workspace_, dialogs_, label, edit);
}

void TankEditor::add(FixtureKind kind) {
  constexpr std::array kLabels{"Add emitter", "Add volume", "Add obstacle", "Add drain"};
  Fixture added;
  if (change(kLabels[static_cast<size_t>(kind)],
             [&](Document& draft) { added = add_fixture(water_of(draft.settings).physics, kind); })) {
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
  if (fixture && fixture->kind == FixtureKind::kPrize) workspace_.select_prize(fixture->index);
}

std::optional<Fixture> TankEditor::selected() const {
  const bool there = selected_ && selected_->index < count_of(document(), selected_->kind);
  return there ? selected_ : std::nullopt;
}

std::string name_of(const Document& document, Fixture fixture) {
  if (fixture.kind == FixtureKind::kPrize) return prize_name(document, fixture.index);
  constexpr std::array kNames{"Emitter {}", "Volume {}", "Obstacle {}", "Drain {}"};
  return tr(kNames[static_cast<size_t>(fixture.kind)], {std::to_string(fixture.index + 1)});
}

}  // namespace sandsweep::editor
