#include "app/editor/water/presenter.hpp"

#include "app/editor/sand/presenter.hpp"
#include "presets/format/water/format.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kWaterEditMenu[] = {
    "Undo",      "Redo",       kMenuRule,         "Add emitter",          "Add volume", "Add obstacle",
    "Add drain", "Add prize…", "Duplicate prize", "Remove from the tank", kMenuRule,    "Add silt"};
constexpr const char* kWaterViewMenu[] = {kMenuRule,  "Preview on a phone", "Top or orbit", "Zoom in",
                                          "Zoom out", "Fit in window",      kMenuRule,      "Shortcuts"};

constexpr MediumTexts kWaterTexts{
    .modes_help = "Move things about in the tank, or stir it as a player would.",
    .edit_menu = kWaterEditMenu,
    .view_menu = kWaterViewMenu,
    .view_toggle = nullptr,
    .no_prize_hint = "Prizes lie on the floor of the tank.",
    .no_take_note = "Nothing is recorded, so the water plays untouched.",
    .curve_caption = "How fast the water moves",
    .unlisted_difference = "What stands in the tank differs.",
    .sheet_hint = "Each label counts the particles and gives their mean speed at that moment.",
    .reference_take_note = "Nothing is recorded, so this is for stirring the tank at its fullest."};

constexpr const char* kSiltEditMenu[] = {"Undo",
                                         "Redo",
                                         kMenuRule,
                                         "Add emitter",
                                         "Add volume",
                                         "Add obstacle",
                                         "Add drain",
                                         "Add prize…",
                                         "Remove from the tank",
                                         kMenuRule,
                                         "Canvas size…",
                                         "Remove the silt",
                                         kMenuRule,
                                         "Heap over the prizes…",
                                         "Wind ripples…",
                                         "Cracked mud…",
                                         "Scattered stones…"};
constexpr const char* kSiltViewMenu[] = {
    kMenuRule, "Preview on a phone", "See through the silt", "Top or orbit", "Safe area", kMenuRule,
    "Zoom in", "Zoom out",           "Fit in window",        "Actual size",  kMenuRule,   "Shortcuts"};

MediumTexts silt_texts() {
  MediumTexts texts = sand_presenter().texts();
  texts.modes_help = "Paint the silt, move things about in the tank, or rinse it as a player would.";
  texts.edit_menu = kSiltEditMenu;
  texts.view_menu = kSiltViewMenu;
  texts.view_toggle = "See through the silt";
  texts.unlisted_difference = kWaterTexts.unlisted_difference;
  texts.reference_take_note = kWaterTexts.reference_take_note;
  return texts;
}

std::string motion_text(size_t particles, double mean_speed) {
  return tr("{} particles at {} m/s", {std::to_string(particles), fixed(mean_speed, 2)});
}

class WaterPresenter final : public MediumPresenter {
 public:
  [[nodiscard]] const MediumTexts& texts() const override { return kWaterTexts; }
  [[nodiscard]] std::string status_text(const Player& player) const override {
    return tr("{} particles", {std::to_string(player.liquid().particles().size())});
  }
  [[nodiscard]] std::string side_text(const Player& player) const override {
    return motion_text(player.liquid().particles().size(), player.liquid().mean_speed());
  }

  std::string draw_outcome(const tuning::Outcome& outcome, const Box& label) const override {
    std::string text = motion_text(outcome.particles, outcome.mean_speed);
    draw_text(label.inset(px(3), 0), text, kText, 0.5F, Font::kSmall);
    return text;
  }

  // Part of the way through its scene.
  [[nodiscard]] Showcase showcase(const Preset& preset, Size picture) const override {
    const auto& [physics, look] = water_of(preset.settings);
    Showcase shown{.tick = physics.emitters.empty() ? 16 : 90};
    if (look.camera.viewpoint != water::Viewpoint::kTop) return shown;
    const Size canvas = preset.canvas();
    const glm::vec2 wanted =
        glm::vec2(picture.width, picture.height) / glm::vec2(canvas.width, canvas.height);
    const glm::vec2 half = wanted / std::max(wanted.x, wanted.y) / 2.0F;
    shown.crop = {0.5F - half.x, 0.5F - half.y, 0.5F + half.x, 0.5F + half.y};
    return shown;
  }
};

// With silt it is a dig, and is shown as one.
class SiltPresenter final : public MediumPresenter {
 public:
  [[nodiscard]] const MediumTexts& texts() const override { return texts_; }
  [[nodiscard]] std::string status_text(const Player& player) const override {
    return sand_presenter().status_text(player);
  }
  [[nodiscard]] std::string side_text(const Player& player) const override { return status_text(player); }
  std::string draw_outcome(const tuning::Outcome& outcome, const Box& label) const override {
    return sand_presenter().draw_outcome(outcome, label);
  }

  // Scrubbed, while its clouds begin to clear.
  [[nodiscard]] Showcase showcase(const Preset& preset, Size picture) const override {
    Showcase shown = sand_presenter().showcase(preset, picture);
    Gesture scrub;
    for (int turn = 0; turn <= 10; ++turn) {
      scrub.push_back(make_touch(0.3 * turn, 0, turn == 0 ? Phase::kDown : Phase::kMove,
                                 turn % 2 == 0 ? 0.2 : 0.8, 0.4 + 0.02 * turn));
    }
    shown.take = resample(scrub);
    shown.tick = kTicksPerSecond * 7 / 2;
    return shown;
  }

 private:
  MediumTexts texts_ = silt_texts();
};

}  // namespace

const MediumPresenter& water_presenter(const Settings& settings) {
  static const WaterPresenter kPlain;
  static const SiltPresenter kSilted;
  return has_pile(settings) ? static_cast<const MediumPresenter&>(kSilted) : kPlain;
}

}  // namespace sandsweep::editor
