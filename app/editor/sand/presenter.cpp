#include "app/editor/sand/presenter.hpp"

#include <algorithm>

#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kSandEditMenu[] = {
    "Undo",          "Redo",         kMenuRule,          "Canvas size…",
    "Add prize…",    "Upgrade…",     kMenuRule,          "Heap over the prizes…",
    "Wind ripples…", "Cracked mud…", "Scattered stones…"};
constexpr const char* kSandLayerMenu[] = {
    "New layer",         "Duplicate layer", "Rename layer…",  "Clear layer",
    "Delete layer",      kMenuRule,         "Raise layer",    "Lower layer",
    "Merge down",        "Flatten layers",  kMenuRule,        "Transform",
    "Flip horizontally", "Flip vertically", "Turn clockwise", "Turn anticlockwise"};
constexpr const char* kSandSelectMenu[] = {
    "Rectangle",         "Ellipse",           "Lasso",   kMenuRule, "Select all",     "Select none",
    "Invert selection",  "Select the prizes", kMenuRule, "Fill…",   "Erase selected", "Copy to a new layer",
    "Cut to a new layer"};
constexpr const char* kSandViewMenu[] = {kMenuRule,
                                         "Preview on a phone",
                                         "See through the sand",
                                         "Cross-section in Play",
                                         "Safe area",
                                         kMenuRule,
                                         "Zoom in",
                                         "Zoom out",
                                         "Fit in window",
                                         "Actual size",
                                         kMenuRule,
                                         "Shortcuts"};

constexpr MediumTexts kSandTexts{
    .modes_help = "Paint the pile, or brush it away as a player would.",
    .edit_menu = kSandEditMenu,
    .layer_menu = kSandLayerMenu,
    .select_menu = kSandSelectMenu,
    .view_menu = kSandViewMenu,
    .view_toggle = "See through the sand",
    .no_prize_hint = "With no prize, progress counts everything that the pile covers.",
    .no_take_note = "Nothing is recorded, so this plays four built-in swipes.",
    .curve_caption = nullptr,
    .unlisted_difference = "The textures differ.",
    .sheet_hint = "Each label tells how the whole take ends.",
    .reference_take_note = "Nothing is recorded, so this is for steady brushing."};

class SandPresenter final : public MediumPresenter {
 public:
  [[nodiscard]] const MediumTexts& texts() const override { return kSandTexts; }
  [[nodiscard]] std::string status_text(const Player& player) const override {
    return tr("Revealed {}%", {fixed(player.reveal().progress() * 100, 1)});
  }
  [[nodiscard]] std::string side_text(const Player& player) const override { return status_text(player); }

  std::string draw_outcome(const tuning::Outcome& outcome, const Box& label) const override {
    const bool dug = outcome.ending == Ending::kDug;
    const float end = label.low.x + label.size().x * static_cast<float>(outcome.revealed);
    fill({label.low, {end, label.high.y}}, dug ? kFill : kHover, px(4));
    std::string text = outcome_text(outcome);
    draw_text(label.inset(px(3), 0), text, dug ? kAccentHover : kText, 0.5F, Font::kSmall);
    return text;
  }

  // Two swipes across its prize, so that the picture shows the sand's feel too.
  [[nodiscard]] Showcase showcase(const Preset& preset, Size picture) const override {
    const Size canvas = preset.canvas();
    const glm::dvec2 centre(preset.prizes.back().x, preset.prizes.back().y);
    const glm::dvec2 unit = static_cast<double>(canvas.shorter()) / glm::dvec2(canvas.width, canvas.height);
    const auto touch = [&](double seconds, Phase phase, glm::dvec2 offset) {
      return make_touch(seconds, 0, phase, centre.x + offset.x * unit.x, centre.y + offset.y * unit.y);
    };
    const glm::dvec2 half = 0.42 * unit * glm::dvec2(1, static_cast<double>(picture.height) / picture.width);
    const glm::vec2 low(centre - half);
    const glm::vec2 high(centre + half);
    return {.take = resample({touch(0, Phase::kDown, {-0.22, 0.1}), touch(0.4, Phase::kUp, {0.2, -0.1}),
                              touch(0.6, Phase::kDown, {0.2, -0.05}), touch(1, Phase::kUp, {-0.2, 0.09})}),
            .crop = {.left = low.x, .top = low.y, .right = high.x, .bottom = high.y}};
  }
};

}  // namespace

std::string outcome_text(const tuning::Outcome& outcome) {
  const std::string percent = fixed(std::floor(outcome.revealed * 100), 0);
  if (outcome.ending == Ending::kDug) return tr("Complete at {}", {seconds_text(outcome.ended_at)});
  if (outcome.ending == Ending::kTimeLimit) return tr("Out of time at {}%", {percent});
  if (outcome.ending == Ending::kSkipped) return tr("Skipped at {}%", {percent});
  return tr("Revealed {}%", {percent});
}

const MediumPresenter& sand_presenter() {
  static const SandPresenter kPresenter;
  return kPresenter;
}

}  // namespace sandsweep::editor
