#include "app/editor/compare/compare_actions.hpp"

#include "app/editor/compare/ab_dialog.hpp"
#include "app/editor/compare/sheet_dialog.hpp"
#include "app/editor/dialogs/film_dialog.hpp"
#include "app/editor/dialogs/production_dialog.hpp"
#include "app/publish/sheet/pool_sheet.hpp"

namespace sandsweep::editor {
namespace {

void export_pool_sheet(const gl::Api& api, const Workspace& workspace, FileCommands& files,
                       Dialogs& dialogs) {
  const auto start = [&api, &dialogs, document = workspace.document(), name = workspace.name(),
                      inputs = files_behind(workspace.document(), workspace.file())](const Path& output) {
    const publish::SheetOptions options{
        .title = name, .thumb = document.thumb, .words = [](const Message& words) { return tr(words); }};
    produce(api, dialogs, "Exporting the sheet", inputs, output, [&](Outputs& outputs, Warnings& warnings) {
      return std::make_unique<publish::PoolSheet>(api, document.as_painted(), *document.pool, options,
                                                  outputs, output, warnings);
    });
  };
  files.ask_for_file("Export a sheet of the pool", {".png"}, workspace.name() + "-pool.png", start);
}

}  // namespace

std::vector<Action> compare_actions(const gl::Api& api, Workspace& workspace, Timeline& timeline,
                                    FileCommands& files, Dialogs& dialogs) {
  // What the dialogs keep from one time to the next.
  struct Kept {
    LastComparison comparison;
    publish::FilmOptions film{.size = 480, .finger = true};
  };
  const auto kept = std::make_shared<Kept>();
  const auto opening = [&timeline, &dialogs](auto make) {
    return [&timeline, &dialogs, make] {
      // This ends a recording, and stops playback that would only take time from the dialog.
      timeline.seek(timeline.playhead());
      dialogs.attempt("The take could not be replayed",
                      [&](Warnings& /*warnings*/) { dialogs.open(make()); });
    };
  };
  const auto filming = [&, kept](FilmSubject subject) {
    return film_dialog(api, workspace, std::move(subject), files, dialogs, kept->film);
  };
  const auto export_sides = [&dialogs, filming](FilmSubject sides) {
    dialogs.open(filming(std::move(sides)));
  };
  return {
      {"Compare A/B…", {}, opening([&, kept, export_sides] {
         return ab_dialog(api, workspace, timeline, kept->comparison, export_sides);
       })},
      {"Contact sheet…", {}, opening([&] { return sheet_dialog(api, workspace, timeline); })},
      {"Export animation…", {}, opening([&, filming] {
         const TakeSnapshot snapshot(workspace, timeline);
         return filming({snapshot, {{snapshot.preset}}});
       })},
      {"Export a sheet of the pool…",
       {},
       [&] { export_pool_sheet(api, workspace, files, dialogs); },
       [&workspace] { return workspace.document().pool && !workspace.document().pool->entries.empty(); }}};
}

}  // namespace sandsweep::editor
