#include "app/editor/dialogs/gallery_dialog.hpp"

#include <utility>

#include "app/editor/medium_presenter.hpp"
#include "app/editor/pool/examples.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/runtime/player.hpp"
#include "render/gl/host_state.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kColumns = 6;

// An example, played as far as its thumbnail shows.
struct Staged {
  Preset preset;
  Checkpoint moment;
  DrawOptions crop;
};

Staged stage(const LibraryEntry& entry, Size picture, const JobControl& control) {
  Preset preset = example_document(entry).to_preset();
  preset.settings.reveal.auto_clear = false;
  const Showcase showcase = presenter_of(preset.settings).showcase(preset, picture);
  Player player(preset);
  player.queue(showcase.take);
  while (showcase.tick ? player.tick() < *showcase.tick : !player.finished()) {
    control.check();
    player.run_to(player.tick() + 1);
  }
  return {std::move(preset), player.checkpoint(), showcase.crop};
}

class Gallery : public Dialog {
 public:
  Gallery(const gl::Api& api, std::function<void(const LibraryEntry&)> then)
      : Dialog(tr("Examples"), 1120), api_(api), then_(std::move(then)) {}

  bool draw() override {
    const float card =
        std::floor((free_width() - (kColumns - 1) * ImGui::GetStyle().ItemSpacing.x) / kColumns);
    const glm::vec2 picture(card - px(12), px(104));
    work_on_pictures({static_cast<int>(picture.x), static_cast<int>(picture.y)});

    for (size_t i = 0; i < examples().size(); ++i) {
      const LibraryEntry& entry = examples()[i];
      if (i % kColumns != 0) ImGui::SameLine();
      if (hotspot(std::string("example/") + entry.name, {card, px(176)})) chosen_ = &entry;
      const Box box = last_box();
      fill(box, ImGui::IsItemHovered() ? kHover : kRaised, px(8));
      const Box frame{box.low + px(6, 6), box.low + px(6, 6) + picture};
      fill(frame, kSurround);
      if (i < pictures_.size()) draw_picture(frame, pictures_[i].texture, true, px(5));
      const Box line{{box.low.x + px(10), frame.high.y + px(5)}, {box.high.x - px(8), frame.high.y + px(25)}};
      draw_text(line, tr(entry.title), kText, 0, Font::kStrong);
      draw_wrapped_text({line.low + px(0, 22), box.high - px(8, 4)}, tr(entry.blurb), kDim, Font::kSmall);
    }
    if (chosen_ != nullptr) then_(*chosen_);
    return dialog_buttons({"Close"}) == 0 || chosen_ != nullptr;
  }

 private:
  void work_on_pictures(Size size) {
    const std::optional<Staged> staged = staging_.take();
    const size_t next = pictures_.size() + (staged ? 1 : 0);
    if (next < examples().size() && !staging_.running())
      staging_.start(
          [&entry = examples()[next], size](JobControl& control) { return stage(entry, size, control); });
    if (staging_.running()) redraw_in(0.02);
    if (!staged) return;
    Player player(staged->preset, Backend::kCpu, &api_);
    player.restore(staged->moment);
    pictures_.emplace_back(api_, size, gl::kRgba8).framebuffer.bind();
    gl::clear_target(api_);
    player.draw(staged->crop);
  }

  const gl::Api& api_;
  std::function<void(const LibraryEntry&)> then_;
  std::vector<gl::Target> pictures_;
  const LibraryEntry* chosen_ = nullptr;
  Job<Staged> staging_;
};

}  // namespace

std::unique_ptr<Dialog> gallery_dialog(const gl::Api& api, std::function<void(const LibraryEntry&)> then) {
  return std::make_unique<Gallery>(api, std::move(then));
}

}  // namespace sandsweep::editor
