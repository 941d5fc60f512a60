#include "app/editor/sand/canvas_panel.hpp"

#include <glm/common.hpp>

#include "app/authoring/document/played_pull.hpp"
#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/sand/player_bar.hpp"
#include "app/editor/ui/floating.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::editor {

CanvasPanel::CanvasPanel(const gl::Api& api, Workspace& workspace, Painter& painter, Preview& preview,
                         Timeline& timeline, CanvasPointer& pointer, const Actions& actions, Dialogs& dialogs)
    : workspace_(workspace),
      painter_(painter),
      preview_(preview),
      timeline_(timeline),
      pointer_(pointer),
      actions_(actions),
      dialogs_(dialogs),
      picture_(api),
      sketch_(&api),
      sketch_picture_(api),
      drawn_(&preview),
      phone_(api, pointer),
      pan_(view_, pointer),
      paint_(view_, painter, dialogs),
      finger_(view_, timeline),
      move_prize_(view_, workspace),
      mask_(api, view_, workspace),
      height_(api, view_, workspace, painter),
      select_(view_, workspace),
      transform_(view_, workspace) {}

const Document& CanvasPanel::shown() const {
  const Document* proposal = dialogs_.current() == nullptr ? nullptr : dialogs_.current()->proposal();
  return proposal == nullptr ? workspace_.document() : *proposal;
}

CanvasTool& CanvasPanel::tool_for(const ViewState& state) {
  if (state.mode == Mode::kPlay) return finger_;
  if (state.masking) return mask_;
  if (painter_.tool == Tool::kMovePrize) return move_prize_;
  if (painter_.tool == Tool::kSelect) return select_;
  if (painter_.tool == Tool::kTransform) return transform_;
  return paint_;
}

void CanvasPanel::draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state,
                       bool safe_area) {
  const Document& document = workspace_.document();
  fill(panel, kSurround, px(8));
  hotspot("canvas panel", panel.size());
  const bool hovered = ImGui::IsItemHovered();
  on_phone_ = state.shows_phone();
  const auto follow_phone = [&] {
    if (on_phone_) view_.place_at(phone_.picture_box(document.size()), document.size());
  };
  on_phone_ ? phone_.place(panel, state.phone) : view_.place(below_bar(panel), document.size());
  follow_phone();
  frame_notes().widgets["canvas"] = view_.canvas_box();
  state.masking = state.masking && state.mode == Mode::kPaint && painter_.tool == Tool::kMovePrize &&
                  !document.prizes.empty();
  painter_.sculpting = painter_.sculpting && state.mode == Mode::kPaint && &tool_for(state) == &paint_ &&
                       painter_.can_sculpt() && &shown() == &document;
  for (const InputEvent& event : events) {
    if (event.kind == InputEvent::Kind::kScroll && hovered)
      view().zoom_about(event.at, std::pow(1.2F, event.scroll.y));
    pointer_.handle(event, hovered, {&pan(), &tool_for(state)});
    follow_phone();
  }
  transform_.update(&tool_for(state) == &transform_);

  if (state.mode == Mode::kPlay) {
    timeline_.update(document, Window::now());
    drawn_ = &preview_;
  } else {
    painter_.hold(Window::now());
    timeline_.release_player();
    drawn_ = &show_painting();
  }
  // Silt is painted from the top, wherever the game's camera stands.
  const DrawOptions options{
      .view = state.view, .sand_opacity = sand_opacity(state), .camera = water::Camera()};
  CanvasPicture& picture = drawn_ == &preview_ ? picture_ : sketch_picture_;
  on_phone_ ? phone_.draw(preview_, document.size(), options) : picture.draw(panel, view_, *drawn_, options);

  const bool pointing = hovered || pointer_.dragging();
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  hovered_texel_.reset();
  if (pointing && view_.canvas_box().holds(mouse)) {
    const glm::ivec2 texel =
        glm::min(glm::ivec2(view_.to_texel(mouse)), {document.size().width - 1, document.size().height - 1});
    hovered_texel_ = Point{texel.x, texel.y};
  }
  if (safe_area) draw_safe_area(view_);
  draw_legend(panel, state.view);
  draw_overlays(panel, state, pointing);
  if (state.masking && mask_.draw(panel, pointing)) state.masking = false;
}

Preview& CanvasPanel::show_painting() {
  const TiledMap* transformed = transform_.transformer().sketch();
  const bool going_on = ImGui::IsAnyItemActive() || pointer_.dragging() ||
                        (dialogs_.current() != nullptr && dialogs_.current()->provisional);
  const Document painted = without_pull(shown());
  // A stroke is judged by its grain, which a sketch would lose.
  if (transformed != nullptr || (going_on && !painter_.painting() && preview_.is_slow_to_show(painted)))
    return sketch_.show(painted, workspace_.layer(), transformed);
  preview_.show(painted);
  if (preview_.player().tick() != 0) preview_.player().restart();
  return preview_;
}

// Not while a dialog has taken the tool's place, and shows its work on the canvas.
bool CanvasPanel::placing_prizes(const ViewState& state) const {
  return state.mode == Mode::kPaint && painter_.tool == Tool::kMovePrize &&
         (dialogs_.current() == nullptr || !dialogs_.current()->beside_canvas);
}

float CanvasPanel::sand_opacity(const ViewState& state) const {
  if (painter_.sculpting) return 0;
  const bool see_through = state.see_through || state.peeking ||
                           (dialogs_.current() != nullptr && dialogs_.current()->sees_through) ||
                           (placing_prizes(state) && !workspace_.document().banner);
  return see_through ? kSeenThrough : 1;
}

void CanvasPanel::draw_overlays(const Box& panel, const ViewState& state, bool pointing) {
  const Mode mode = state.mode;
  const Document& document = workspace_.document();
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  const bool panning = pointer_.space_held() || pointer_.drags(pan());
  const bool aiming = pointing && !panning;
  if (pointing && panning) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  // The selection catches up with a sketched transform when that settles.
  if (mode == Mode::kPaint && transform_.transformer().sketch() == nullptr)
    select_.draw(panel, painter_.tool == Tool::kSelect, aiming);
  if (mode == Mode::kPaint && document.banner) move_prize_.draw_slot();

  if (mode == Mode::kPlay) {
    const sand::Rules rules(sand_of(preview_.player().settings()).physics, document.size(),
                            preview_.player().tool());
    const float radius = static_cast<float>(rules.radius) / 256 * view_.zoom();
    if (!timeline_.recording()) draw_recorded_fingers(view_, preview_.player().tracker(), radius);
    if (aiming) draw_finger(mouse, radius);
    draw_player_bar(panel, preview_.player(), timeline_, actions_);
    const Box& room = on_phone_ ? phone_.room() : panel;
    if (preview_.fault()) {
      draw_banner(room, tr_caution(*preview_.fault()));
    } else if (preview_.player().bed().ledger().initial == 0) {
      draw_banner(room, tr("There is no sand yet. Press Tab to paint some."));
    } else if (timeline_.takes().size() == 1 && timeline_.gesture().empty()) {
      draw_banner(room, tr("Drag to brush the sand away"));
    }
  } else if (placing_prizes(state)) {
    move_prize_.draw(aiming, !state.masking);
    if (document.prizes.empty() && !document.banner)
      draw_banner(panel, tr("Drop an image here, or add a prize under Prizes."));
  } else if (painter_.sculpting) {
    height_.draw(panel, aiming);
  } else if (painter_.tool == Tool::kTransform) {
    if (dialogs_.current() == nullptr) transform_.draw(panel, aiming);
  } else if (painter_.tool == Tool::kBrush || painter_.tool == Tool::kEraser) {
    draw_symmetry_guides(view_, painter_.symmetry);
    if (!aiming) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    draw_brush_outline(view_, mouse, painter_.brush(), painter_.symmetry, document.size());
  }
}

}  // namespace sandsweep::editor
