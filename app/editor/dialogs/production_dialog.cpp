#include "app/editor/dialogs/production_dialog.hpp"

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {
namespace {

class Producing : public Dialog {
 public:
  Producing(const gl::Api& api, Dialogs& dialogs, const char* heading, const std::vector<Path>& inputs,
            Path output, const StartProduction& start)
      : Dialog(tr(heading), 420), api_(api), dialogs_(dialogs), output_(std::move(output)) {
    outputs_.protect(inputs);
    production_ = start(outputs_, warnings_);
  }

  bool draw() override {
    if (!dialogs_.attempt("The file could not be exported", [this](Warnings& warnings) { work(warnings); }))
      return true;
    ImGui::Dummy({free_width(), px(280)});
    fill(last_box(), kSurround, px(7));
    if (const Image& newest = production_->picture(); !newest.empty()) {
      picture_ = picture_thumbnail(api_, newest);
      draw_picture(fitted_box(last_box().inset(px(5), px(5)), newest.size()), *picture_, false, px(4));
    }
    ImGui::Dummy({free_width(), px(6)});
    draw_progress_bar(last_box(), production_->progress());

    const bool done = production_->done();
    if (done)
      dialogs_.notify(tr("Exported {}", {to_text(output_) + " (" + bytes_text(production_->bytes()) + ")"}));
    redraw_in(0);
    // Not dialog_buttons(): one Enter too many in the file dialog must not cancel it.
    gap(2);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + free_width() - px(88));
    return button("Cancel", {.width = px(88)}) || pressed(ImGuiKey_Escape) || done;
  }

 private:
  void work(Warnings& warnings) {
    // Long enough that drawing the window takes little from the work, and short enough for Cancel.
    constexpr double kSlice = 0.08;
    for (const double end = Window::now() + kSlice; !production_->done() && Window::now() < end;) {
      if (production_->ready_within(end - Window::now())) production_->step();
    }
    if (!production_->done()) return;
    outputs_.commit();
    warnings = warnings_;
  }

  const gl::Api& api_;
  Dialogs& dialogs_;
  Path output_;
  Warnings warnings_;
  Outputs outputs_;
  std::unique_ptr<publish::Production> production_;
  std::optional<gl::Texture> picture_;
};

}  // namespace

void produce(const gl::Api& api, Dialogs& dialogs, const char* title, const std::vector<Path>& inputs,
             const Path& output, const StartProduction& start) {
  dialogs.attempt("The file could not be exported", [&](Warnings& /*warnings*/) {
    dialogs.open(std::make_unique<Producing>(api, dialogs, title, inputs, output, start));
  });
}

}  // namespace sandsweep::editor
