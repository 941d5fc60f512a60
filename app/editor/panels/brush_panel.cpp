#include "app/editor/panels/brush_panel.hpp"

#include <algorithm>
#include <array>

#include "app/authoring/paint/preview.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {

BrushPanel::BrushPanel(const gl::Api& api, Painter& painter, BrushShelf& shelf, const Actions& actions,
                       Dialogs& dialogs)
    : api_(api),
      painter_(painter),
      shelf_(shelf),
      actions_(actions),
      dialogs_(dialogs),
      shelved_(shelf.entries().size()) {}

void BrushPanel::draw(bool moves_slot) {
  constexpr std::array kTools{"Brush", "Eraser", "Prize"};
  constexpr std::array kIcons{icon::kBrush, icon::kEraser, icon::kMove};
  choose(painter_.tool, [&](int& index) { return segmented(kTools, index, 0, kIcons); });
  // The tools go on in a second row.
  int later = static_cast<int>(painter_.tool) - static_cast<int>(Tool::kSelect);
  if (segmented(std::array{"Select", "Transform"}, later, 0, std::array{icon::kSelect, icon::kTransform})) {
    if (later == 0) painter_.tool = Tool::kSelect;
    if (later == 1) actions_["Transform"].run();
  }
  if (later >= 0) return;
  if (painter_.tool == Tool::kMovePrize) {
    if (moves_slot)
      return hint(
          "Every prize is fitted to the slot. Drag it to place it, a corner to scale it, or the knob to turn "
          "it.");
    hint(actions_["Paint the mask"].checked()
             ? "Erase the parts of the prize that need not be uncovered, or add them back."
             : "Drag a prize to place it, or a corner to scale it. The sand turns see-through meanwhile.");
    return;
  }
  draw_picker();
  draw_shelf_buttons();
  ImGui::BeginChild("brush settings");
  draw_settings();
  draw_symmetry();
  ImGui::EndChild();
}

void BrushPanel::draw_picker() {
  made_picture_ = false;
  const float rows = std::clamp(std::floor(ImGui::GetContentRegionAvail().y * 0.48F / px(56)), 2.0F, 6.0F);
  const float needed = std::ceil(static_cast<float>(builtin_brushes().size() + shelf_.entries().size()) / 2);
  // If there are more rows, part of one peeks out.
  ImGui::BeginChild("picker", {0, px(56) * std::min(rows + 0.4F, needed)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(4, 4)));
  size_t count = 0;
  for (const Brush& brush : builtin_brushes()) draw_choice(brush, tr(brush.name), count++ % 2 == 0);
  for (const BrushShelf::Entry& entry : shelf_.entries())
    draw_choice(entry.brush, entry.brush.name, count++ % 2 == 0);
  // A brush that has just been saved or imported is the one to use next.
  if (shelf_.entries().size() > std::exchange(shelved_, shelf_.entries().size())) {
    painter_.choose(shelf_.entries().back().brush);
    ImGui::SetScrollHereY(1);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void BrushPanel::draw_choice(const Brush& brush, const std::string& name, bool first_in_row) {
  if (!first_in_row) ImGui::SameLine();
  const float width = std::floor(first_in_row ? (free_width() - px(4)) / 2 : free_width());
  if (hotspot("brush/" + brush.name, {width, px(52)})) painter_.choose(brush);
  if (!ImGui::IsItemVisible()) return;
  const Box box = last_box();
  const bool chosen = painter_.brush().name == brush.name;
  const ImU32 unchosen = ImGui::IsItemHovered() ? kFaint : kRaised;
  fill(box, chosen ? kAccent : unchosen, px(6));
  fill(box.inset(px(1), px(1)), kSurround);
  draw_text({{box.low.x + px(7), box.high.y - px(19)}, box.high - px(4, 2)}, name, chosen ? kAccent : kDim, 0,
            Font::kSmall);

  const Box frame{box.low + px(4, 3), box.high - px(4, 18)};
  const Size size{static_cast<int>(frame.size().x), static_cast<int>(frame.size().y)};
  auto picture = std::find_if(pictures_.begin(), pictures_.end(),
                              [&](const Picture& known) { return known.brush == brush; });
  if (picture == pictures_.end() || picture->size != size) {
    redraw_in(0);
    // One a frame keeps the window alive.
    if (!std::exchange(made_picture_, true)) {
      if (picture != pictures_.end()) pictures_.erase(picture);
      picture =
          pictures_.insert(pictures_.end(), {brush, size, sand_thumbnail(api_, preview_stroke(brush, size))});
    }
  }
  if (picture != pictures_.end()) draw_picture(frame, picture->texture);
}

void BrushPanel::draw_shelf_buttons() {
  const std::vector<BrushShelf::Entry>& own = shelf_.entries();
  const std::string& name = painter_.brush().name;
  const auto entry = std::find_if(own.begin(), own.end(),
                                  [&](const BrushShelf::Entry& each) { return each.brush.name == name; });

  ImGui::Dummy({free_width() - 3 * px(28), px(28)});
  draw_text(last_box(), entry == own.end() ? tr(name) : name, kText, 0, Font::kStrong);
  ImGui::SameLine(0, 0);
  actions_.icon_button(icon::kSave, "Save brush…");
  ImGui::SameLine(0, 0);
  actions_.icon_button(icon::kImport, "Import brushes…");
  ImGui::SameLine(0, 0);
  if (!icon_button(icon::kRemove, "Delete this brush", entry != own.end())) return;
  const auto remove = [this, index = static_cast<size_t>(entry - own.begin())] {
    dialogs_.attempt("The brush could not be deleted", [&](Warnings& /*warnings*/) { shelf_.remove(index); });
  };
  dialogs_.ask(tr("Delete this brush"), tr("{} will be gone for good.", {name}),
               {{"Cancel"}, {"Delete", remove}});
}

const Brush& BrushPanel::original() const {
  const std::string& name = painter_.brush().name;
  for (const Brush& brush : builtin_brushes()) {
    if (brush.name == name) return brush;
  }
  for (const BrushShelf::Entry& entry : shelf_.entries()) {
    if (entry.brush.name == name) return entry.brush;
  }
  const std::span<const Brush> plain = Painter::plain_brushes();
  const auto found = std::ranges::find(plain, name, &Brush::name);
  return found == plain.end() ? plain.front() : *found;
}

void BrushPanel::draw_settings() {
  Brush& brush = painter_.brush();
  Brush initial = original();
  const auto sliders = [&](std::span<const Setting<Brush>> settings) {
    for (const Setting<Brush>& setting : settings) {
      if (setting_applies(setting, brush)) setting_field(setting, setting.in(brush), setting.in(initial));
    }
  };
  constexpr size_t kEverydaySettings = 4;
  if (painter_.tool == Tool::kBrush) {
    constexpr std::array kModes{"Add", "Subtract", "Smooth", "Smudge", "Flatten"};
    field_label("Mode");
    choose(brush.mode, [&](int& index) { return dropdown("brush mode", kModes, index); });
  }
  sliders(brush_table().first(kEverydaySettings));
  if (!section("Tip, paper and pen", false)) return;
  sliders(brush_table().subspan(kEverydaySettings));
  if (brush.grain > 0) {
    constexpr std::array kPapers{"Rough", "Laid", "Woven", "Pitted"};
    field_label("Paper");
    choose(brush.paper, [&](int& index) { return dropdown("paper", kPapers, index); });
  }
}

void BrushPanel::draw_symmetry() {
  constexpr std::array kKinds{"None", "Left and right", "Top and bottom", "Four ways", "Radial"};
  Symmetry& symmetry = painter_.symmetry;
  field_label("Symmetry");
  choose(symmetry.kind, [&](int& index) { return dropdown("symmetry", kKinds, index); });
  if (symmetry.kind != SymmetryKind::kRadial) return;
  constexpr SettingInfo kSpokes{"spokes", "Spokes",   "",
                                2,        kMaxSpokes, "How many copies go round the centre."};
  int initial = Symmetry{}.spokes;
  setting_field(kSpokes, &symmetry.spokes, &initial);
}

}  // namespace sandsweep::editor
