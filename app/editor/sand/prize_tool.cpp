#include "app/editor/sand/prize_tool.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/paint/symmetry.hpp"
#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/sand/prize_overlays.hpp"

namespace sandsweep::editor {

Prize PrizeTool::held() const {
  const Document& document = workspace_.document();
  return document.banner ? slot_prize(document.banner->slot) : document.prizes[workspace_.prize()];
}

void PrizeTool::put(const char* label, const Prize& prize) {
  if (workspace_.document().banner) return place_slot(workspace_.edit("Move the slot"), prize);
  workspace_.edit(label).prizes[workspace_.prize()] = prize;
}

bool PrizeTool::grab_at(glm::dvec2 share) {
  const Document& document = workspace_.document();
  if (document.banner) {
    const Size canvas = document.size();
    return opacity_on(held(),
                      Pose(held(), canvas).in_picture(share.x * canvas.width, share.y * canvas.height))
        .has_value();
  }
  const std::optional<size_t> index = prize_at(document, share.x, share.y);
  if (index) workspace_.select_prize(*index);
  return index.has_value();
}

bool PrizeTool::has_handles() const {
  const Document& document = workspace_.document();
  return document.banner || (!document.prizes.empty() && !document.prize_tags.at(workspace_.prize()).hidden);
}

glm::vec2 PrizeTool::knob() const {
  const Prize prize = held();
  return pixel_on_prize(view_, Pose(prize, workspace_.document().size()), {0.5, 0}) +
         rotation(static_cast<float>(glm::radians(prize.angle))) * px(0, -26);
}

PrizeTool::Grip PrizeTool::handle_at(glm::vec2 pixel) const {
  if (!has_handles()) return Grip::kNone;
  const Document& document = workspace_.document();
  if (has_floor(document.settings) && glm::distance(pixel, knob()) < px(11)) return Grip::kKnob;
  const std::vector<ImVec2> corners = prize_corners(view_, Pose(held(), document.size()));
  // A tiny prize must still be left something to move it by.
  const float reach = std::min(px(9), glm::distance(vec(corners[0]), vec(corners[2])) / 4);
  const auto near = [&](ImVec2 corner) { return glm::distance(pixel, vec(corner)) < reach; };
  return std::ranges::any_of(corners, near) ? Grip::kCorner : Grip::kNone;
}

bool PrizeTool::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return false;
  pressed_at_ = view_.to_share(event.at);
  grip_ = handle_at(event.at);
  if (grip_ == Grip::kNone) {
    if (!grab_at(pressed_at_)) return false;
    grip_ = Grip::kPicture;
  }
  before_ = held();
  return true;
}

void PrizeTool::move(const InputEvent& event) {
  const Size canvas = workspace_.document().size();
  const glm::dvec2 at = view_.to_share(event.at);
  const glm::dvec2 centre(before_.x, before_.y);
  const glm::dvec2 from = (pressed_at_ - centre) * glm::dvec2(canvas.width, canvas.height);
  const glm::dvec2 to = (at - centre) * glm::dvec2(canvas.width, canvas.height);
  Prize prize = before_;
  const char* label = "Move prize";
  if (grip_ == Grip::kPicture) {
    prize.x = std::round((centre.x + at.x - pressed_at_.x) * 1000) / 1000;
    prize.y = std::round((centre.y + at.y - pressed_at_.y) * 1000) / 1000;
  } else if (grip_ == Grip::kCorner) {
    prize.size = std::round(prize.size * glm::length(to) / glm::length(from) * 1000) / 1000;
    label = "Scale prize";
  } else if (grip_ == Grip::kKnob) {
    const double step = (event.modifiers & GLFW_MOD_SHIFT) != 0 ? 15 : 1;
    const double turn = glm::degrees(std::atan2(to.y, to.x) - std::atan2(from.y, from.x));
    prize.angle = std::remainder(std::round((prize.angle + turn) / step) * step, 360) + 0.0;
    label = "Turn prize";
  }
  keep_in_range(prize);
  put(label, prize);
}

void PrizeTool::cancel() {
  grip_ = Grip::kNone;
  put("Move prize", before_);
}

void PrizeTool::draw_slot() const {
  constexpr int kSides = 64;
  const Pose pose(held(), workspace_.document().size());
  std::vector<ImVec2> circle;
  for (int side = 0; side < kSides; ++side) {
    const double angle = glm::radians(360.0 * side / kSides);
    circle.push_back(
        im(pixel_on_prize(view_, pose, 0.5 + 0.5 * glm::dvec2(std::cos(angle), std::sin(angle)))));
  }
  trace(circle, IM_COL32_WHITE);
  const glm::vec2 centre = pixel_on_prize(view_, pose, {0.5, 0.5});
  trace({im(centre - px(6, 0)), im(centre + px(6, 0))}, IM_COL32_WHITE);
  trace({im(centre - px(0, 6)), im(centre + px(0, 6))}, IM_COL32_WHITE);
}

void PrizeTool::draw(bool aiming, bool with_handles) const {
  const Document& document = workspace_.document();
  for (size_t index = 0; index < document.prizes.size(); ++index) {
    if (document.prize_tags.at(index).hidden) continue;
    trace(prize_corners(view_, Pose(document.prizes[index], document.size())),
          index == workspace_.prize() ? kAccent : faded(IM_COL32_WHITE, 110));
  }
  if (!with_handles || !has_handles()) return;

  const Prize prize = held();
  const Pose pose(prize, document.size());
  if (document.banner) trace(prize_corners(view_, pose), kAccent);
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  const Grip lit = grip_ == Grip::kNone && aiming ? handle_at(mouse) : grip_;
  for (const ImVec2 corner : prize_corners(view_, pose)) {
    const Box handle{glm::floor(vec(corner)) - px(4, 4), glm::floor(vec(corner)) + px(5, 5)};
    fill(handle, kOnAccent, px(2));
    fill(handle.inset(1, 1), lit == Grip::kCorner ? IM_COL32_WHITE : kAccent, px(1));
  }
  if (!has_floor(document.settings)) return;
  trace({im(pixel_on_prize(view_, pose, {0.5, 0})), im(knob())}, kAccent);
  ImGui::GetWindowDrawList()->AddCircleFilled(im(knob()), px(10), kOnAccent);
  ImGui::GetWindowDrawList()->AddCircleFilled(im(knob()), px(9),
                                              lit == Grip::kKnob ? IM_COL32_WHITE : kAccent);
  const Box around{knob() - px(9, 9), knob() + px(9, 9)};
  draw_text(around, icon::kRedo, kOnAccent, 0.5F, Font::kSmall);
  frame_notes().widgets["prize knob"] = around;
  if (lit == Grip::kKnob) draw_pointer_note(mouse, fixed(prize.angle, 0) + "°");
}

}  // namespace sandsweep::editor
