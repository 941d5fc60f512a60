#include "app/editor/compare/compare_actions.hpp"

#include "app/editor/compare/ab_dialog.hpp"
#include "app/editor/compare/sheet_dialog.hpp"
#include "app/editor/dialogs/film_dialog.hpp"

namespace sandsweep::editor {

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
  return {{"Compare A/B…", {}, opening([&, kept] {
             return ab_dialog(api, workspace, timeline, kept->comparison);
           })},
          {"Contact sheet…", {}, opening([&] { return sheet_dialog(api, workspace, timeline); })},
          {"Export animation…", {}, opening([&, kept] {
             return film_dialog(api, workspace, timeline, files, dialogs, kept->film);
           })}};
}

}  // namespace sandsweep::editor
