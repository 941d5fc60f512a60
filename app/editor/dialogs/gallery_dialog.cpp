#include "app/editor/dialogs/gallery_dialog.hpp"

#include <utility>

#include "app/editor/ui/widgets.hpp"
#include "app/runtime/player.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kColumns = 3;

// The pile after two swipes across its prize, so that the picture shows the sand's feel too.
gl::Target half_dug(const gl::Api& api, const LibraryEntry& entry, Size size) {
  Warnings none;
  Preset preset = read_preset(entry.preset, none);
  preset.settings.physics.auto_clear = false;
  Player player(preset, Backend::kCpu, &api);
  const Size canvas = player.size();
  const glm::dvec2 centre(preset.prizes.at(0).x, preset.prizes.at(0).y);
  const glm::dvec2 unit = static_cast<double>(canvas.shorter()) / glm::dvec2(canvas.width, canvas.height);
  const auto touch = [&](double seconds, Phase phase, glm::dvec2 offset) {
    return make_touch(seconds, 0, phase, centre.x + offset.x * unit.x, centre.y + offset.y * unit.y);
  };
  player.queue(resample({touch(0, Phase::kDown, {-0.22, 0.1}), touch(0.4, Phase::kUp, {0.2, -0.1}),
                         touch(0.6, Phase::kDown, {0.2, -0.05}), touch(1, Phase::kUp, {-0.2, 0.09})}));
  player.run_to_rest();

  gl::Target target(api, size, gl::kRgba8);
  target.framebuffer.bind();
  const glm::dvec2 half = 0.42 * unit * glm::dvec2(1, static_cast<double>(size.height) / size.width);
  const glm::vec2 low(centre - half);
  const glm::vec2 high(centre + half);
  player.draw({.left = low.x, .top = low.y, .right = high.x, .bottom = high.y});
  return target;
}

class Gallery : public Dialog {
 public:
  Gallery(const gl::Api& api, std::function<void(const LibraryEntry&)> then)
      : Dialog(tr("Examples"), 780), api_(api), then_(std::move(then)) {}

  bool draw() override {
    const float card =
        std::floor((free_width() - (kColumns - 1) * ImGui::GetStyle().ItemSpacing.x) / kColumns);
    const glm::vec2 picture(card - px(12), px(150));
    // One a frame keeps the window alive.
    if (drawn_once_ && pictures_.size() < library().size()) {
      pictures_.push_back(half_dug(api_, library()[pictures_.size()],
                                   {static_cast<int>(picture.x), static_cast<int>(picture.y)}));
    }
    if (pictures_.size() < library().size()) redraw_in(0);
    drawn_once_ = true;

    for (size_t i = 0; i < library().size(); ++i) {
      const LibraryEntry& entry = library()[i];
      if (i % kColumns != 0) ImGui::SameLine();
      if (hotspot(std::string("example/") + entry.name, {card, px(208)})) chosen_ = &entry;
      const Box box = last_box();
      fill(box, ImGui::IsItemHovered() ? kHover : kRaised, px(8));
      const Box frame{box.low + px(6, 6), box.low + px(6, 6) + picture};
      fill(frame, kSurround);
      if (i < pictures_.size()) draw_picture(frame, pictures_[i].texture, true, px(5));
      const Box line{{box.low.x + px(10), frame.high.y + px(5)}, {box.high.x - px(8), frame.high.y + px(25)}};
      draw_text(line, tr(entry.title), kText, 0, Font::kStrong);
      draw_text({line.low + px(0, 20), line.high + px(0, 20)}, tr(entry.blurb), kDim, 0, Font::kSmall);
      tooltip(tr(entry.blurb));
    }
    if (chosen_ != nullptr) then_(*chosen_);
    return dialog_buttons({"Close"}) == 0 || chosen_ != nullptr;
  }

 private:
  const gl::Api& api_;
  std::function<void(const LibraryEntry&)> then_;
  std::vector<gl::Target> pictures_;
  const LibraryEntry* chosen_ = nullptr;
  bool drawn_once_ = false;
};

}  // namespace

std::unique_ptr<Dialog> gallery_dialog(const gl::Api& api, std::function<void(const LibraryEntry&)> then) {
  return std::make_unique<Gallery>(api, std::move(then));
}

}  // namespace sandsweep::editor
