#include "app/editor/prize_actions.hpp"

#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/relief/heights.hpp"
#include "app/editor/dialogs/small_dialogs.hpp"

namespace sandsweep::editor {
namespace {

std::vector<Action> prize_list_actions(Workspace& workspace, ImportCommands& imports, Dialogs& dialogs) {
  const Document& document = workspace.document();
  const auto rename = [&workspace](const std::string& name) {
    workspace.edit("Rename prize").prize_tags.at(workspace.prize()).name = name;
  };
  const auto duplicate = [&] {
    const std::string name = tr("{} copy", {prize_name(document, workspace.prize())});
    workspace.select_prize(duplicate_prize(workspace.edit("Duplicate prize"), workspace.prize(), name));
  };
  const auto move_to = [&workspace](size_t other) {
    swap_prizes(workspace.edit("Reorder prizes"), workspace.prize(), other);
    workspace.select_prize(other);
  };
  return {
      {"Replace prize…", {}, [&] { imports.replace_prize(); }},
      {"Duplicate prize", {}, duplicate, [&] { return document.prizes.size() < kMaxPrizes; }},
      {"Rename prize…",
       {},
       [&, rename] {
         dialogs.open(name_dialog("Rename prize", prize_name(document, workspace.prize()), rename));
       }},
      {"Raise prize",
       {},
       [&, move_to] { move_to(workspace.prize() + 1); },
       [&] { return workspace.prize() + 1 < document.prizes.size(); }},
      {"Lower prize",
       {},
       [&, move_to] { move_to(workspace.prize() - 1); },
       [&] { return workspace.prize() > 0; }},
      {"Remove prize", {}, [&] { remove_prize(workspace.edit("Remove prize"), workspace.prize()); }},
  };
}

template <typename Picture>
Action picture_removal(Workspace& workspace, const char* label, const char* step, Picture Prize::*picture) {
  return {label,
          {},
          [=, &workspace] { workspace.edit(step).prizes[workspace.prize()].*picture = nullptr; },
          [=, &workspace] { return workspace.document().prizes[workspace.prize()].*picture != nullptr; }};
}

std::vector<Action> solid_prize_actions(Workspace& workspace, ImportCommands& imports) {
  const auto shaping = [&workspace](const char* label, ThicknessMap (*shape)(const Image&)) {
    return Action{label, {}, [=, &workspace] {
                    Prize& prize = workspace.edit(label).prizes[workspace.prize()];
                    prize.height = std::make_shared<const ThicknessMap>(shape(*prize.image));
                  }};
  };
  return {
      shaping("Inflate from the outline", inflated),
      shaping("Make a slab", slab_of),
      {"Import a height map…",
       {},
       [&] { imports.import_prize_map("Import a height map", PrizeMap::kHeights); }},
      {"Import a normal map…",
       {},
       [&] { imports.import_prize_map("Import a normal map", PrizeMap::kNormals); }},
      {"Import a finishes map…",
       {},
       [&] { imports.import_prize_map("Import a finishes map", PrizeMap::kFinishes); }},
      picture_removal(workspace, "Remove the height", "Remove the height", &Prize::height),
      picture_removal(workspace, "Remove the finishes map", "Remove the finishes map", &Prize::finishes),
  };
}

}  // namespace

std::string prize_name(const Document& document, size_t index) {
  const std::string& name = document.prize_tags.at(index).name;
  return name.empty() ? tr("Prize {}", {std::to_string(index + 1)}) : name;
}

std::vector<Action> prize_actions(Workspace& workspace, ImportCommands& imports, Dialogs& dialogs) {
  std::vector<Action> actions = only_if([&] { return has_floor(workspace.document().settings); },
                                        solid_prize_actions(workspace, imports));
  std::ranges::move(prize_list_actions(workspace, imports, dialogs), std::back_inserter(actions));
  actions.push_back(
      picture_removal(workspace, "Count the whole picture again", "Remove the mask", &Prize::mask));
  actions = only_if([&] { return !workspace.document().prizes.empty(); }, std::move(actions));
  actions.push_back({"Add prize…", {}, [&] { imports.import_image(ImportAs::kPrize); }});
  return actions;
}

}  // namespace sandsweep::editor
