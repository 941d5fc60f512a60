#include "app/editor/water/tank_panel.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/ui/floating.hpp"
#include "app/editor/water/water_legend.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::editor {
namespace {

using water::Viewpoint;

constexpr float kMostTilt = 0.6F;

}  // namespace

void TankPanel::draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state) {
  camera_.place(panel);
  fill(panel, kSurround, px(8));
  hotspot("canvas panel", panel.size());
  const bool hovered = ImGui::IsItemHovered();
  draw_camera_bar(panel);
  if (state.mode == Mode::kPlay) draw_tilt_pad(panel);
  if (state.mode == Mode::kPlay && editor_.document().has_pile()) draw_skip_button(panel);
  CanvasTool* tool = &handles_;
  if (state.mode == Mode::kPlay) tool = &finger_;
  const bool on_phone = state.shows_phone();
  if (on_phone) {
    phone_.place(panel, state.phone);
    camera_.place_at(phone_.picture_box(game_shape()));
  }
  for (const InputEvent& event : events) {
    const bool scrolled = event.kind == InputEvent::Kind::kScroll && hovered;
    if (on_phone) {
      if (scrolled) phone_.view().zoom_about(event.at, std::pow(1.2F, event.scroll.y));
      pointer_.handle(event, hovered, {&phone_.pan(), tool, &camera_});
      camera_.place_at(phone_.picture_box(game_shape()));
    } else {
      if (scrolled) camera_.zoom(std::pow(1.1, event.scroll.y));
      pointer_.handle(event, hovered, {tool, &camera_});
    }
  }
  timeline_.update(editor_.document(), Window::now());

  const TankView view = camera_.view();
  frame_notes().widgets["canvas"] = view.box;
  const DrawOptions options{.view = state.view,
                            .sand_opacity = state.see_through || state.peeking ? kSeenThrough : 1,
                            .camera = camera_.camera};
  on_phone ? phone_.draw(preview_, game_shape(), options) : picture_.draw(view.box, preview_, options);
  draw_water_legend(panel, state.view, editor_.scene().physics);
  const water::Physics& physics = editor_.scene().physics;
  if (state.mode == Mode::kArrange) {
    handles_.draw(view, hovered ? std::optional(vec(ImGui::GetMousePos())) : std::nullopt);
  } else {
    draw_fingers(view, hovered && !pointer_.drags(camera_));
  }
  const Box& room = on_phone ? phone_.room() : panel;
  if (preview_.fault()) {
    draw_banner(room, tr_caution(*preview_.fault()));
  } else if (!has_water(physics)) {
    draw_banner(room, tr("There is no water yet. Add an emitter or a volume under Scene."));
  } else if (state.mode == Mode::kArrange && !editor_.selected()) {
    draw_banner(room, tr("Drag a dot to move it, or the background to look round"));
  } else if (state.mode == Mode::kPlay && timeline_.takes().size() == 1 && timeline_.gesture().empty()) {
    constexpr std::array kInvitations{"Drag to stir. Right-drag to look round.",
                                      "Hold and drag to aim the jet",
                                      "Drag to rock the tank, or use the tilt pad"};
    draw_banner(room, tr(kInvitations[static_cast<size_t>(physics.control)]));
  }
}

Size TankPanel::game_shape() const {
  Settings settings = editor_.document().settings;
  water_of(settings).look.camera = camera_.camera;
  return picture_shape(settings, editor_.document().size());
}

void TankPanel::draw_fingers(const TankView& view, bool pointing) const {
  const water::Physics& physics = editor_.scene().physics;
  const double level = finger_.level();
  const auto ring = [&](ImagePoint at) {
    if (at.x < 0 || at.x > 1 || at.y < 0 || at.y > 1) return;
    draw_ring(view, {at.x * physics.tank.x, level, at.y * physics.tank.z}, water::reach_of_hand(physics));
  };
  if (pointing || pointer_.drags(finger_)) ring(finger_.aim(vec(ImGui::GetMousePos())));
  const TouchTracker& tracker = preview_.player().tracker();
  if (timeline_.recording() || !tracker.touching()) return;
  for (const Sweep& sweep : tracker.sweeps())
    ring({sweep.to.x / double{kCanvasSpan}, sweep.to.y / double{kCanvasSpan}});
}

void TankPanel::draw_camera_bar(const Box& panel) {
  const bool own = camera_.camera != editor_.scene().look.camera;
  const float width = px(140) + (own ? px(6) + button_width("Use in the game") : 0);
  floating("camera", {panel.low + px(10, 10), panel.low + px(10, 38) + glm::vec2(width, 0)}, [&] {
    choose(camera_.camera.viewpoint, [](int& index) {
      return segmented(std::array{"Top", "Orbit"}, index, px(140));
    });
    if (!own) return;
    ImGui::SameLine(0, px(6));
    if (button("Use in the game"))
      editor_.change("Game camera",
                     [&](Document& draft) { water_of(draft.settings).look.camera = camera_.camera; });
    tooltip(tr("Make this the view that the exported preset is drawn from."));
  });
}

void TankPanel::draw_skip_button(const Box& panel) {
  const ButtonStyle style{.icon = icon::kSkip,
                          .enabled = preview_.player().reveal().ending() == Ending::kNone};
  const glm::vec2 corner(panel.low.x + px(10), panel.high.y - px(38));
  floating("skip", {corner, corner + glm::vec2(button_width("Skip", style), px(28))}, [&] {
    if (button("Skip", style)) timeline_.skip(Window::now());
    tooltip(tr("End the dig and wash the silt away, as a game's skip button does."));
  });
}

void TankPanel::draw_tilt_pad(const Box& panel) {
  const Box box{panel.high - px(86, 86), panel.high - px(10, 10)};
  floating("tilt", box, [&] {
    hotspot("tilt pad", box.size());
    const float reach = box.size().x / 2 - px(10);
    // The pad turns with the camera, so that water runs the way it is pushed.
    const bool turned = camera_.camera.viewpoint == Viewpoint::kOrbit;
    const auto yaw = static_cast<float>(turned ? camera_.camera.yaw * std::numbers::pi / 180 : 0);
    const glm::vec2 right(std::cos(yaw), -std::sin(yaw));
    const glm::vec2 down(-right.y, right.x);
    const Point applied = preview_.player().tracker().tilt();
    const glm::vec2 tilt = glm::vec2(applied.x, applied.y) / (kCanvasSpan * kMostTilt);
    glm::vec2 knob(glm::dot(tilt, right), glm::dot(tilt, down));
    if (ImGui::IsItemActive()) knob = (vec(ImGui::GetMousePos()) - box.centre()) / reach;
    knob /= std::max(glm::length(knob), 1.0F);
    if (ImGui::IsItemActive()) {
      const glm::vec2 wanted = (right * knob.x + down * knob.y) * kMostTilt;
      timeline_.tilt(Window::now(), wanted.x, wanted.y);
    }
    if (ImGui::IsItemDeactivated()) timeline_.tilt(Window::now(), 0, 0);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(box.centre()), box.size().x / 2 - 1, faded(kRaised, 235), 48);
    draw_text({{box.low.x, box.high.y - px(26)}, box.high - px(0, 6)}, tr("Tilt"), kDim, 0.5F, Font::kSmall);
    list.AddCircleFilled(im(box.centre() + knob * reach), px(8),
                         ImGui::IsItemHovered() || ImGui::IsItemActive() ? kAccent : kText, 24);
    tooltip(tr("Drag to tilt the tank, as a player tilts the phone."));
  });
}

}  // namespace sandsweep::editor
