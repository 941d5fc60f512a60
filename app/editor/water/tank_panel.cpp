#include "app/editor/water/tank_panel.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "app/editor/panels/canvas_overlays.hpp"
#include "app/editor/ui/floating.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "app/editor/water/water_legend.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::editor {
namespace {

using Kind = InputEvent::Kind;
using water::Viewpoint;

constexpr float kMostTilt = 0.6F;

}  // namespace

TankView TankPanel::view_in(const Box& panel) const {
  Box box = panel;
  if (camera_.viewpoint == Viewpoint::kTop)
    box = fitted_box(below_bar(panel).inset(px(12), px(12)), editor_.document().canvas());
  box = {glm::round(box.low), glm::max(glm::round(box.high), glm::round(box.low) + 1.0F)};
  return {box, water::Projection(camera_, editor_.scene().physics.tank, box.size().x / box.size().y)};
}

double TankPanel::water_level() const {
  return water::surface_level(preview_.player().particles().y, editor_.scene().physics.tank);
}

void TankPanel::swap_viewpoint() {
  camera_.viewpoint = camera_.viewpoint == Viewpoint::kTop ? Viewpoint::kOrbit : Viewpoint::kTop;
}

void TankPanel::zoom(double factor) {
  if (camera_.viewpoint == Viewpoint::kOrbit)
    camera_.zoom = std::clamp(std::round(camera_.zoom * factor * 100) / 100, 0.5, 4.0);
}

void TankPanel::orbit(glm::vec2 pixels) {
  // From the top, the camera swings down from where it is.
  if (camera_.viewpoint == Viewpoint::kTop) camera_ = {Viewpoint::kOrbit, 0, 89, camera_.zoom};
  const glm::vec2 degrees = pixels * 40.0F / px(100);
  camera_.yaw = std::round(std::remainder(camera_.yaw - degrees.x, 360) * 10) / 10 + 0.0;
  camera_.pitch = std::round(std::clamp(camera_.pitch + degrees.y, 0.0, 89.0) * 10) / 10;
}

void TankPanel::release(double seconds) {
  if (drag_ == Drag::kStir) timeline_.touch(seconds, Phase::kUp, finger_.x, finger_.y);
  handles_.let_go();
  drag_ = Drag::kNone;
}

void TankPanel::handle(const InputEvent& event, const TankView& view, Mode mode, bool hovered) {
  const auto stir = [&](Phase phase) {
    finger_ = view.projection.touch_at(view.spot(event.at), stir_level_);
    timeline_.touch(event.seconds, phase, finger_.x, finger_.y, event.pressure);
  };
  if (event.kind == Kind::kScroll && hovered) zoom(std::pow(1.1, event.scroll.y));
  if (event.kind == Kind::kMove && dragging()) {
    if (drag_ == Drag::kOrbit) orbit(event.at - pointer_);
    if (drag_ == Drag::kStir) stir(Phase::kMove);
    if (drag_ == Drag::kHandle) handles_.drag(view, event.at);
    pointer_ = event.at;
  }
  if (event.kind == Kind::kButton && event.down && hovered && !dragging()) {
    button_ = event.code;
    pointer_ = event.at;
    const bool primary = event.code == GLFW_MOUSE_BUTTON_LEFT && (event.modifiers & GLFW_MOD_ALT) == 0;
    drag_ = Drag::kOrbit;
    if (primary && mode == Mode::kPlay) {
      drag_ = Drag::kStir;
      stir_level_ = water_level();
      stir(Phase::kDown);
    } else if (primary && handles_.grab(view, event.at)) {
      drag_ = Drag::kHandle;
    }
  }
  if ((event.kind == Kind::kButton && !event.down && event.code == button_) || event.kind == Kind::kFocusLost)
    release(event.seconds);
}

void TankPanel::draw(const Box& panel, const std::vector<InputEvent>& events, const ViewState& state) {
  if (game_camera_ != editor_.scene().look.camera) camera_ = *(game_camera_ = editor_.scene().look.camera);
  fill(panel, kSurround, px(8));
  hotspot("canvas panel", panel.size());
  const bool hovered = ImGui::IsItemHovered();
  draw_camera_bar(panel);
  if (state.mode == Mode::kPlay) draw_tilt_pad(panel);
  for (const InputEvent& event : events) handle(event, view_in(panel), state.mode, hovered);
  timeline_.update(editor_.document(), Window::now());

  const TankView view = view_in(panel);
  frame_notes().widgets["canvas"] = view.box;
  picture_.draw(view.box, preview_, {.view = state.view, .camera = camera_});
  draw_water_legend(panel, state.view, editor_.scene().physics);
  const water::Physics& physics = editor_.scene().physics;
  if (state.mode == Mode::kPaint) {
    handles_.draw(view, hovered ? std::optional(vec(ImGui::GetMousePos())) : std::nullopt);
  } else {
    draw_fingers(view, hovered && drag_ != Drag::kOrbit);
  }
  if (physics.emitters.empty() && physics.volumes.empty()) {
    draw_banner(panel, tr("There is no water yet. Add an emitter or a volume under Scene."));
  } else if (state.mode == Mode::kPaint && !editor_.selected()) {
    draw_banner(panel, tr("Drag a dot to move it, or the background to look round"));
  } else if (state.mode == Mode::kPlay && timeline_.takes().size() == 1 && timeline_.gesture().empty()) {
    draw_banner(panel, tr("Drag to stir. Right-drag to look round."));
  }
}

void TankPanel::draw_fingers(const TankView& view, bool pointing) const {
  const water::Physics& physics = editor_.scene().physics;
  const double level = drag_ == Drag::kStir ? stir_level_ : water_level();
  const auto ring = [&](water::ImagePoint at) {
    if (at.x < 0 || at.x > 1 || at.y < 0 || at.y > 1) return;
    draw_ring(view, {at.x * physics.tank.x, level, at.y * physics.tank.z}, water::finger_radius(physics));
  };
  if (pointing || drag_ == Drag::kStir)
    ring(view.projection.touch_at(view.spot(vec(ImGui::GetMousePos())), level));
  const TouchTracker& tracker = preview_.player().tracker();
  if (timeline_.recording() || !tracker.touching()) return;
  for (const Sweep& sweep : tracker.sweeps())
    ring({sweep.to.x / double{kCanvasSpan}, sweep.to.y / double{kCanvasSpan}});
}

void TankPanel::draw_camera_bar(const Box& panel) {
  const bool own = camera_ != editor_.scene().look.camera;
  const float width = px(140) + (own ? px(6) + button_width("Use in the game") : 0);
  floating("camera", {panel.low + px(10, 10), panel.low + px(10, 38) + glm::vec2(width, 0)}, [&] {
    choose(camera_.viewpoint, [](int& index) {
      return segmented(std::array{"Top", "Orbit"}, index, px(140));
    });
    if (!own) return;
    ImGui::SameLine(0, px(6));
    if (button("Use in the game"))
      editor_.change("Game camera", [&](Document& draft) { draft.settings.water->look.camera = camera_; });
    tooltip(tr("Make this the view that the exported preset is drawn from."));
  });
}

void TankPanel::draw_tilt_pad(const Box& panel) {
  const Box box{panel.high - px(86, 86), panel.high - px(10, 10)};
  floating("tilt", box, [&] {
    hotspot("tilt pad", box.size());
    const float reach = box.size().x / 2 - px(10);
    // The pad turns with the camera, so that water runs the way it is pushed.
    const bool turned = camera_.viewpoint == Viewpoint::kOrbit;
    const auto yaw = static_cast<float>(turned ? camera_.yaw * std::numbers::pi / 180 : 0);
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
