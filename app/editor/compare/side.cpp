#include "app/editor/compare/side.hpp"

#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/medium_presenter.hpp"
#include "app/editor/platform/window.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "app/tuning/sweeps/take.hpp"

namespace sandsweep::editor {

Side::Side(const gl::Api& api, const Document& document, const Gesture& take, const char* letter, ImU32 tint)
    : settings(document.settings),
      name(letter),
      colour(tint),

      document_(document),
      preview_(document, Backend::kCpu, &api),
      timeline_(preview_, Window::wake),
      picture_(api) {
  timeline_.reset(take);
}

void Side::update(int64_t tick) {
  fault_ = settings == document_.settings ? std::nullopt : format_of(settings).refusal(settings);
  if (!fault_) document_.settings = settings;
  timeline_.seek(tick);
  timeline_.update(document_, Window::now());
}

void Side::draw_picture_in(const Box& box) {
  const Box shown = fitted_box(box, picture_shape(document_.settings, document_.size()));
  picture_.draw(shown, preview_, {});
  ImGui::PushClipRect(im(shown.low), im(shown.high), true);
  for (const tuning::FingerMark& mark : tuning::finger_marks(preview_.player(), size_in_pixels(shown)))
    draw_finger(shown.low + glm::vec2(mark.x, mark.y), static_cast<float>(mark.radius));
  ImGui::PopClipRect();
  if (fault_) draw_fault(shown, *fault_);
}

void Side::draw_badge(const Box& box) const {
  fill(box, colour);
  draw_text(box, name, kOnAccent, 0.5F, Font::kStrong);
}

std::string Side::status() const {
  if (timeline_.catching_up()) return tr("Replaying…");
  return presenter_of(settings).side_text(preview_.player());
}

}  // namespace sandsweep::editor
