#include "app/editor/sand/generator_dialog.hpp"

#include <utility>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/authoring/generate/generated_layer.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {
namespace {

class GeneratorDialog final : public Dialog {
 public:
  GeneratorDialog(Workspace& workspace, std::shared_ptr<Generator> generator)
      : Dialog(tr(generator->title), 236), workspace_(workspace), generator_(std::move(generator)) {
    beside_canvas = true;
    sees_through = generator_->stratum(workspace) == kFloor;
  }

  bool draw() override {
    // A linked image may be reloaded, or a file dropped, while this is open.
    const Document& document = workspace_.document();
    if (!document.has_pile() || document.layers.size() >= kMaxLayers) return true;
    if (std::exchange(base_, document) != document) {
      job_.cancel();
      proposal_.reset();
      stage_ = Stage::kStale;
    }
    const bool changed = generator_->draw_settings(workspace_);
    if (draw_seed() || changed) {
      // A sketch is left to finish, so that the canvas keeps up with a slider that never rests.
      if (stage_ == Stage::kRefining) job_.cancel();
      stage_ = Stage::kStale;
      accepted_ = false;
    }
    advance();
    provisional = stage_ != Stage::kDone;

    if (overflows_)
      paragraph(tr("Part of it is cut off flat, because thickness stops at 1. Lower it, or thin what lies "
                   "under it."),
                kAccent, Font::kSmall);
    ImGui::Dummy({free_width(), px(4)});
    if (stage_ != Stage::kDone) draw_progress_bar(last_box(), stage_ == Stage::kRefining ? job_.done() : 0);
    const int answer = dialog_buttons({"Cancel", "Add layer"}, !accepted_);
    if (answer == 0) return true;
    accepted_ = accepted_ || answer == 1;
    if (!accepted_ || stage_ != Stage::kDone || !proposal_) return false;
    workspace_.edit(generator_->title) = *proposal_;
    workspace_.select_layer(added_);
    return true;
  }

  [[nodiscard]] const Document* proposal() const override { return proposal_ ? &*proposal_ : nullptr; }

 private:
  enum class Stage : uint8_t { kStale, kSketching, kRefining, kDone };

  bool draw_seed() {
    constexpr int kLastSeed = 99999;
    int first = 1;
    return setting_field(
        {"generator.seed", "Seed", "", 1, kLastSeed, "Each number gives another of the same kind."},
        &generator_->seed, &first);
  }

  void advance() {
    if (const std::optional<TiledMap> ground = job_.take()) {
      proposal_ = base_;
      added_ = add_layer_over(*proposal_, workspace_.layer(),
                              {.name = tr(generator_->layer_name),
                               .thickness = *ground,
                               .stratum = generator_->stratum(workspace_)});
      overflows_ = overflows(base_, generator_->stratum(workspace_), ground->flat());
      if (stage_ == Stage::kRefining) stage_ = Stage::kDone;
    }
    if (stage_ == Stage::kDone) return;
    redraw_in(stage_ == Stage::kRefining ? 0.1 : 0.02);
    if (job_.running()) return;

    constexpr double kSketchArea = 300 * 300;
    const Size canvas = base_.size();
    const double shrink = std::sqrt(kSketchArea / static_cast<double>(canvas.area()));
    const bool sketch = stage_ == Stage::kStale && shrink < 1;
    stage_ = sketch ? Stage::kSketching : Stage::kRefining;
    job_.start(
        [recipe = generator_->recipe(workspace_), selection = workspace_.selection(), canvas,
         size = sketch ? canvas.scaled(shrink) : canvas](JobControl& control) {
          return selection.part_of(TiledMap(resized(recipe(size, control), canvas)));
        },
        background_threads());
  }

  Workspace& workspace_;
  std::shared_ptr<Generator> generator_;
  Document base_;
  std::optional<Document> proposal_;
  size_t added_ = 0;
  Stage stage_ = Stage::kStale;
  bool overflows_ = false;
  bool accepted_ = false;
  Job<TiledMap> job_;
};

}  // namespace

std::unique_ptr<Dialog> generator_dialog(Workspace& workspace, std::shared_ptr<Generator> generator) {
  return std::make_unique<GeneratorDialog>(workspace, std::move(generator));
}

}  // namespace sandsweep::editor
