#include "app/editor/canvas/phone_preview.hpp"

#include <array>
#include <glm/common.hpp>

#include "app/editor/ui/floating.hpp"
#include "render/gl/host_state.hpp"

namespace sandsweep::editor {
namespace {

struct NamedScreen {
  const char* label;
  Size pixels;
};

constexpr std::array<NamedScreen, 6> kScreens{{{"Cheap phone", tuning::kReferenceScreen},
                                               {"Cheaper phone", {720, 1600}},
                                               {"Older phone", {750, 1334}},
                                               {"Large phone", {1440, 3200}},
                                               {"On its side", {2340, 1080}},
                                               {"Tablet", {1536, 2048}}}};
constexpr float kControlsRight = 216;
constexpr float kControlsBottom = 190;
constexpr std::array kQualityLabels{"Low", "Medium", "High"};
constexpr std::array kRenderScales{1.0F, 0.75F, 0.5F, kLeastRenderScale};

std::string percent_text(float share) { return fixed(share * 100, 0) + "%"; }

void choose_screen(Size& screen) {
  std::vector<std::string> choices;
  choices.reserve(kScreens.size());
  for (const NamedScreen& named : kScreens)
    choices.push_back(dimensions_text(named.pixels) + "  " + tr(named.label));
  auto index = static_cast<int>(std::ranges::find(kScreens, screen, &NamedScreen::pixels) - kScreens.begin());
  if (dropdown("phone/screen", choices, index)) screen = kScreens[static_cast<size_t>(index)].pixels;
}

void choose_render_scale(float& scale) {
  std::vector<std::string> choices;
  choices.reserve(kRenderScales.size());
  for (const float each : kRenderScales) choices.push_back(tr("Render scale {}", {percent_text(each)}));
  auto index = static_cast<int>(std::ranges::find(kRenderScales, scale) - kRenderScales.begin());
  if (dropdown("phone/scale", choices, index)) scale = kRenderScales[static_cast<size_t>(index)];
  tooltip(tr("The game shades this share of the pixels each way, and enlarges the result."));
}

}  // namespace

std::string phone_text(const tuning::PhoneSetup& phone) {
  const std::string text =
      dimensions_text(phone.screen) + " · " + tr(kQualityLabels[static_cast<size_t>(phone.quality)]);
  return phone.render_scale == 1 ? text : text + " · " + percent_text(phone.render_scale);
}

void PhonePreview::place(const Box& panel, tuning::PhoneSetup& phone) {
  draw_controls(panel, phone);
  phone_ = phone;
  // A wide screen would reach under the controls.
  const bool wide = 5 * phone.screen.width > 3 * phone.screen.height;
  const Box beside{panel.low + px(kControlsRight, 0), panel.high};
  const Box under{panel.low + px(0, kControlsBottom), panel.high};
  room_ = !wide ? below_bar(panel) : phone.screen.width > phone.screen.height ? under : below_bar(beside);
  view_.place(room_, phone.screen);
}

void PhonePreview::draw_controls(const Box& panel, tuning::PhoneSetup& phone) {
  const Box card{panel.low + px(10, 48), panel.low + px(kControlsRight, kControlsBottom)};
  floating("phone", card, [&] {
    choose_screen(phone.screen);
    choose(phone.quality, [](int& index) { return segmented(kQualityLabels, index); });
    tooltip(tr("The game picks the quality. It never changes the simulation."));
    choose_render_scale(phone.render_scale);
    int actual = view_.fitted() ? 0 : 1;
    if (segmented(std::array{"Whole screen", "Its pixels"}, actual))
      actual == 1 ? view_.zoom_to(1) : view_.fit();
    tooltip(tr("Shows each of the phone's pixels as one of yours. Hold Space and drag to move about."));
  });
}

Box PhonePreview::picture_box(Size shape) const {
  const Size picture = phone_.picture(shape);
  const glm::vec2 corner((phone_.screen.width - picture.width) / 2,
                         (phone_.screen.height - picture.height) / 2);
  // On whole pixels, so that at actual size nothing is blended.
  return {glm::round(view_.to_pixel(corner)),
          glm::round(view_.to_pixel(corner)) +
              glm::round(glm::vec2(picture.width, picture.height) * view_.zoom())};
}

void PhonePreview::render(Preview& preview, Size size, const DrawOptions& options) {
  const bool resized = !target_ || target_->texture.size() != size;
  if (!resized && options == options_ && preview.revision() == revision_ &&
      !preview.player().needs_draw(options))
    return;
  if (resized) target_.emplace(api_, size, gl::kRgba8);
  options_ = options;
  revision_ = preview.revision();
  target_->framebuffer.bind();
  gl::clear_target(api_);
  preview.player().draw(options);
  target_->texture.make_mipmaps();
  api_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void PhonePreview::draw(Preview& preview, Size shape, DrawOptions options) {
  options.quality = phone_.quality;
  options.render_scale = phone_.render_scale;
  render(preview, phone_.picture(shape), options);
  const Box screen = view_.canvas_box();
  frame_notes().widgets["phone"] = screen;
  fill(screen.inset(-px(6), -px(6)), kHover, px(10));
  fill(screen, IM_COL32_BLACK, 0);
  if (target_) draw_picture(picture_box(shape), target_->texture, true);
}

}  // namespace sandsweep::editor
