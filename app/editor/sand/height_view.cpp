#include "app/editor/sand/height_view.hpp"

#include <array>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "app/authoring/relief/heights.hpp"
#include "app/editor/canvas/canvas_overlays.hpp"
#include "app/editor/prize_actions.hpp"
#include "app/editor/sand/prize_overlays.hpp"
#include "app/editor/ui/floating.hpp"

namespace sandsweep::editor {
namespace {

// Lit from the canvas's top left, and lighter where it is higher. A trace of the picture guides the hand.
Image in_clay(const Prize& prize) {
  const ThicknessMap height = height_to_paint(prize);
  const Image& picture = *prize.image;
  const glm::vec2 toward = rotation(static_cast<float>(glm::radians(-prize.angle))) * glm::vec2(-0.5F, -0.5F);
  const glm::vec3 light(toward, 0.707F);
  const float steepness = static_cast<float>(std::max(height.width(), height.height())) / 16 / 65535;
  Image clay(height.size());
  for (int y = 0; y < height.height(); ++y) {
    const int above = std::max(y - 1, 0);
    const int below = std::min(y + 1, height.height() - 1);
    for (int x = 0; x < height.width(); ++x) {
      const glm::vec2 fall(
          height.at(std::max(x - 1, 0), y) - height.at(std::min(x + 1, height.width() - 1), y),
          height.at(x, above) - height.at(x, below));
      const float lit = std::max(glm::dot(glm::normalize(glm::vec3(fall * steepness, 1)), light), 0.0F);
      const float level = (0.25F + 0.75F * lit) * (0.6F + 0.4F * static_cast<float>(height.at(x, y)) / 65535);
      const Pixel<uint8_t> own = picture.at((2 * x + 1) * picture.width() / (2 * height.width()),
                                            (2 * y + 1) * picture.height() / (2 * height.height()));
      const auto shade = [level](uint8_t colour) {
        return static_cast<uint8_t>((210 + static_cast<float>(colour) / 6) * level);
      };
      clay.at(x, y) = {shade(own.r), shade(own.g), shade(own.b), own.a};
    }
  }
  return clay;
}

}  // namespace

void HeightView::draw_clay(const Prize& prize) {
  if (modelled_ != prize) {
    modelled_ = prize;
    const Image clay = in_clay(prize);
    clay_.emplace(api_, clay.size(), gl::kRgba8, clay.values().data());
    clay_->make_mipmaps();
  }
  draw_over_prize(view_, Pose(prize, workspace_.document().size()), *clay_);
}

// The symmetry is the prize's own.
void HeightView::draw_outlines(const Prize& prize) const {
  const Size canvas = workspace_.document().size();
  const glm::vec2 centre = pixel_on_prize(view_, Pose(prize, canvas), {0.5, 0.5});
  const glm::mat2 turn = rotation(static_cast<float>(glm::radians(prize.angle)));
  const glm::vec2 unturned = (vec(ImGui::GetMousePos()) - centre) * turn;
  for (const glm::mat2& copy : symmetry_transforms(painter_.symmetry))
    draw_brush_outline(view_, centre + turn * copy * unturned, painter_.brush(), {}, canvas);
}

void HeightView::draw(const Box& panel, bool aiming) {
  const Document& document = workspace_.document();
  const Prize& prize = document.prizes[workspace_.prize()];
  if (as_picture_ == 0) draw_clay(prize);
  if (aiming) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    draw_outlines(prize);
  }
  draw_banner(panel, tr("Painting the height of {}. The eraser engraves.",
                        {prize_name(document, workspace_.prize())}));
  const ButtonStyle done{.emphasis = Emphasis::kPrimary};
  floating("height",
           {panel.low + px(10, 10), panel.low + px(196, 38) + glm::vec2(button_width("Done", done), 0)}, [&] {
             segmented(std::array{"Shape", "Picture"}, as_picture_, px(180));
             ImGui::SameLine(0, px(6));
             if (button("Done", done)) painter_.sculpting = false;
           });
}

}  // namespace sandsweep::editor
