#include "app/editor/compare/side.hpp"

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "app/share/sheet.hpp"
#include "app/share/take.hpp"

namespace sandsweep::editor {

Side::Side(const gl::Api& api, const Document& document, const Gesture& take, const char* letter, ImU32 tint)
    : settings(document.settings),
      name(letter),
      colour(tint),
      api_(api),
      document_(document),
      preview_(document, Backend::kCpu, &api),
      timeline_(preview_, Window::wake) {
  timeline_.reset(take);
}

void Side::update(int64_t tick) {
  fault_ = settings == document_.settings ? "" : share::fault_of(settings);
  if (fault_.empty()) document_.settings = settings;
  timeline_.seek(tick);
  timeline_.update(document_, Window::now());
}

void Side::draw_picture_in(const Box& box) {
  const Box shown =
      fitted_box(box, settings.water ? picture_size({.settings = document_.settings}) : document_.size());
  const Size size = size_in_pixels(shown);
  const bool resized = !target_ || target_->texture.size() != size;
  if (resized) target_.emplace(api_, size, gl::kRgba8);
  if (resized || drawn_revision_ != preview_.revision()) {
    drawn_revision_ = preview_.revision();
    target_->framebuffer.bind();
    preview_.player().draw({.only_changes = !resized});
  }
  draw_picture(shown, target_->texture, true, px(4));

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(im(shown.low), im(shown.high), true);
  for (const share::FingerMark& mark : share::finger_marks(preview_.player(), size)) {
    const ImVec2 at = im(shown.low + glm::vec2(mark.x, mark.y));
    list.AddCircle(at, static_cast<float>(mark.radius), faded(kSurround, 60), 48, px(1) + 2);
    list.AddCircle(at, static_cast<float>(mark.radius), faded(kText, 190), 48, px(1));
  }
  list.PopClipRect();
  if (!fault_.empty()) draw_fault(shown, fault_);
}

void Side::draw_badge(const Box& box) const {
  fill(box, colour);
  draw_text(box, name, kOnAccent, 0.5F, Font::kStrong);
}

std::string Side::status() const {
  const Player& player = preview_.player();
  if (timeline_.catching_up()) return tr("Replaying…");
  if (settings.water) return water_text(player.particles().size(), share::mean_speed(player.particles()));
  return tr("Revealed {}%", {fixed(player.reveal().progress() * 100, 1)});
}

}  // namespace sandsweep::editor
