#include "app/editor/panels/canvas_panel.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include "app/editor/panels/canvas_overlays.hpp"
#include "app/editor/ui/floating.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::editor {

CanvasPanel::CanvasPanel(const gl::Api& api, Workspace& workspace, Painter& painter, Preview& preview,
                         Timeline& timeline, std::function<void()> on_hidden_layer)
    : workspace_(workspace),
      painter_(painter),
      preview_(preview),
      timeline_(timeline),
      input_(view_, workspace, painter, timeline, std::move(on_hidden_layer)),
      picture_(api),
      mask_(api, workspace) {}

void CanvasPanel::draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state,
                       bool safe_area) {
  const Document& document = workspace_.document();
  view_.place(below_bar(panel), document.size());
  fill(panel, kSurround, px(8));
  hotspot("canvas panel", panel.size());
  frame_notes().widgets["canvas"] = view_.canvas_box();
  const bool hovered = ImGui::IsItemHovered();
  state.masking = state.masking && state.mode == Mode::kPaint && painter_.tool == Tool::kMovePrize &&
                  !document.prizes.empty();
  for (const InputEvent& event : events) {
    const bool for_mask = state.masking && !input_.panning() && event.kind == InputEvent::Kind::kButton &&
                          event.code == GLFW_MOUSE_BUTTON_LEFT;
    if (state.masking) mask_.handle(event, view_, hovered && for_mask);
    input_.handle(event, state.mode, hovered && !for_mask);
  }

  if (state.mode == Mode::kPlay) {
    timeline_.update(document, Window::now());
  } else {
    painter_.hold(Window::now());
    timeline_.release_player();
    preview_.show(document);
    if (preview_.player().tick() != 0) preview_.player().restart();
  }
  const bool see_through =
      state.see_through || (state.mode == Mode::kPaint && painter_.tool == Tool::kMovePrize);
  picture_.draw(panel, view_, preview_, {.view = state.view, .sand_opacity = see_through ? 0.45F : 1});

  const bool pointing = hovered || input_.dragging();
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  pointer_.reset();
  if (pointing && view_.canvas_box().holds(mouse)) {
    const glm::ivec2 texel =
        glm::min(glm::ivec2(view_.to_texel(mouse)), {document.size().width - 1, document.size().height - 1});
    pointer_ = Point{texel.x, texel.y};
  }
  if (safe_area) draw_safe_area(view_);
  draw_legend(panel, state.view);
  draw_overlays(panel, state.mode, pointing);
  if (state.masking && mask_.draw(panel, view_, pointing)) state.masking = false;
}

void CanvasPanel::draw_player_bar(const Box& panel) {
  const Player& player = preview_.player();
  const ButtonStyle skip{.icon = icon::kSkip,
                         .emphasis = Emphasis::kQuiet,
                         .enabled = player.reveal().ending() == Ending::kNone};
  floating("player",
           {panel.low + px(10, 10), panel.low + px(256, 38) + glm::vec2(button_width("Skip", skip), 0)}, [&] {
             DigTool tool = player.tool();
             if (choose(tool, [](int& index) {
                   return segmented(std::array{"Soft brush", "Finger", "Trowel"}, index, px(240));
                 }))
               timeline_.change_tool(Window::now(), tool);
             tooltip(tr("Change tool during the dig, as the game can. The take records it."));
             ImGui::SameLine(0, px(6));
             if (button("Skip", skip)) timeline_.skip(Window::now());
             tooltip(tr("End the dig and sweep the sand away, as a game's skip button does."));
           });
}

void CanvasPanel::draw_overlays(const Box& panel, Mode mode, bool pointing) {
  const Document& document = workspace_.document();
  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  const bool aiming = pointing && !input_.panning();
  if (pointing && input_.panning()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  if (mode == Mode::kPlay) {
    const sand::Rules rules(document.settings.physics, document.size(), preview_.player().tool());
    const float radius = static_cast<float>(rules.radius) / 256 * view_.zoom();
    if (!timeline_.recording()) draw_recorded_fingers(view_, preview_.player().tracker(), radius);
    if (aiming) draw_finger(mouse, radius);
    draw_player_bar(panel);
    if (preview_.player().ledger().initial == 0) {
      draw_banner(panel, tr("There is no sand yet. Press Tab to paint some."));
    } else if (timeline_.takes().size() == 1 && timeline_.gesture().empty()) {
      draw_banner(panel, tr("Drag to brush the sand away"));
    }
  } else if (painter_.tool == Tool::kMovePrize) {
    draw_prize_frames(view_, document, workspace_.prize());
    if (document.prizes.empty()) draw_banner(panel, tr("Drop an image here, or add a prize under Prizes."));
  } else {
    draw_symmetry_guides(view_, painter_.symmetry);
    if (!aiming) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    draw_brush_outline(view_, mouse, painter_.brush(), painter_.symmetry, document.size());
  }
}

}  // namespace sandsweep::editor
