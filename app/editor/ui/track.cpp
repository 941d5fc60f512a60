#include "app/editor/ui/track.hpp"

#include <cmath>
#include <map>

namespace sandsweep::editor {

float Track::x(int64_t tick) const {
  return plot_.low.x +
         plot_.size().x * static_cast<float>(std::min(tick, ticks_)) / static_cast<float>(ticks_);
}

int64_t Track::tick(float at) const {
  return std::llround((at - plot_.low.x) / plot_.size().x * static_cast<float>(ticks_));
}

std::optional<int64_t> Track::scrub() const {
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  return ImGui::IsItemActive() ? std::optional(tick(ImGui::GetMousePos().x)) : std::nullopt;
}

void Track::draw_strokes(const Gesture& take) const {
  const float base = plot_.high.y;
  std::map<int, int64_t> down_at;
  for (const Touch& touch : take) {
    const int64_t at = tick_at(touch.micros);
    if (touch.phase == Phase::kTilt && touch.at != Point())
      fill({{x(at), base + px(4)}, {x(at + 2) + 1, base + px(6)}}, kFaint, 0);
    if (!touch.is_finger()) continue;
    if (touch.phase == Phase::kDown) down_at[touch.id] = at;
    if (touch.ends_stroke() || &touch == &take.back())
      fill({{x(down_at[touch.id]), base + px(3)}, {x(at + 1), base + px(7)}}, kFaint, px(2));
  }
}

void Track::draw_caption(const std::string& text, ImU32 colour) const {
  draw_text({plot_.low, {plot_.high.x - px(10), plot_.low.y + px(14)}}, text, colour, 1, Font::kSmall);
}

void Track::draw_playhead(int64_t tick, ImU32 colour) const {
  const float at = std::round(x(tick));
  const float top = frame_.low.y;
  fill({{at - px(1), top}, {at + px(1), frame_.high.y}}, colour, 0);
  ImGui::GetWindowDrawList()->AddTriangleFilled({at - px(6), top}, {at + px(6), top}, {at, top + px(7)},
                                                colour);
}

}  // namespace sandsweep::editor
