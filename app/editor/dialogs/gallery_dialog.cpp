#include "app/editor/dialogs/gallery_dialog.hpp"

#include <utility>

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/runtime/player.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kColumns = 5;

// The pile after two swipes across its prize, so that the picture shows the sand's feel too.
gl::Target half_dug(const gl::Api& api, Preset preset, Size size) {
  preset.settings.reveal.auto_clear = false;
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

// A tank part of the way through its scene. Getting there takes a while, so it goes a little each frame.
class Pouring {
 public:
  Pouring(const gl::Api& api, const Preset& preset) : api_(api), player_(preset, Backend::kCpu, &api) {}

  // True once it has got there.
  bool go_on() {
    const water::Physics& physics = player_.settings().water->physics;
    const int64_t moment = physics.emitters.empty() ? 16 : 90;
    const double until = Window::now() + 0.03;
    while (player_.tick() < moment && Window::now() < until) player_.run_to(player_.tick() + 1);
    return player_.tick() >= moment;
  }

  gl::Target picture(Size size) {
    gl::Target target(api_, size, gl::kRgba8);
    target.framebuffer.bind();
    DrawOptions options;
    if (player_.settings().water->look.camera.viewpoint == water::Viewpoint::kTop) {
      const glm::vec2 wanted =
          glm::vec2(size.width, size.height) / glm::vec2(player_.size().width, player_.size().height);
      const glm::vec2 half = wanted / std::max(wanted.x, wanted.y) / 2.0F;
      options = {0.5F - half.x, 0.5F - half.y, 0.5F + half.x, 0.5F + half.y};
    }
    player_.draw(options);
    return target;
  }

 private:
  const gl::Api& api_;
  Player player_;
};

class Gallery : public Dialog {
 public:
  Gallery(const gl::Api& api, std::function<void(const LibraryEntry&)> then)
      : Dialog(tr("Examples"), 980), api_(api), then_(std::move(then)) {}

  bool draw() override {
    const float card =
        std::floor((free_width() - (kColumns - 1) * ImGui::GetStyle().ItemSpacing.x) / kColumns);
    const glm::vec2 picture(card - px(12), px(150));
    if (drawn_once_ && pictures_.size() < library().size())
      work_on_next_picture({static_cast<int>(picture.x), static_cast<int>(picture.y)});
    if (pictures_.size() < library().size()) redraw_in(0);
    drawn_once_ = true;

    for (size_t i = 0; i < library().size(); ++i) {
      const LibraryEntry& entry = library()[i];
      if (i % kColumns != 0) ImGui::SameLine();
      if (hotspot(std::string("example/") + entry.name, {card, px(222)})) chosen_ = &entry;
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
  // No more than one a frame keeps the window alive.
  void work_on_next_picture(Size size) {
    if (!pouring_) {
      Warnings none;
      const Preset preset = read_preset(library()[pictures_.size()].preset, none);
      if (!preset.settings.water) {
        pictures_.push_back(half_dug(api_, preset, size));
        return;
      }
      pouring_.emplace(api_, preset);
    }
    if (!pouring_->go_on()) return;
    pictures_.push_back(pouring_->picture(size));
    pouring_.reset();
  }

  const gl::Api& api_;
  std::optional<Pouring> pouring_;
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
