#include "app/editor/sand/generator_actions.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/generate/generated_layer.hpp"
#include "app/authoring/generate/generators.hpp"
#include "app/editor/sand/generator_dialog.hpp"
#include "app/editor/ui/setting_fields.hpp"

namespace sandsweep::editor {
namespace {

template <typename Own>
struct GeneratorSlider {
  SettingInfo info;
  double Own::*value;
};

constexpr GeneratorSlider<HeapSettings> kHeapSliders[] = {
    {{"heap.cover", "Cover", "", 0.05, 1, "No part of a prize has less than this thickness over it."},
     &HeapSettings::cover},
    {{"heap.margin", "Margin", "texels", 0, 120, "How far beyond the prizes the heap is still that thick."},
     &HeapSettings::margin},
    {{"heap.roughness", "Irregularity", "", 0, 1,
      "From one smooth mound to a heap of shovelfuls, with spill around it."},
     &HeapSettings::roughness}};

constexpr GeneratorSlider<RippleSettings> kRippleSliders[] = {
    {{"ripples.direction", "Direction", "°", -180, 180,
      "Where the wind blows to, clockwise from the right. The steep sides face that way."},
     &RippleSettings::direction},
    {{"ripples.wavelength", "Wavelength", "texels", 6, 160, "The distance from crest to crest."},
     &RippleSettings::wavelength},
    {{"ripples.height", "Height", "", 0.01, 1, "The thickness of the crests."}, &RippleSettings::height},
    {{"ripples.irregularity", "Irregularity", "", 0, 1, "How much the crests wander, fork and end."},
     &RippleSettings::irregularity}};

constexpr GeneratorSlider<MudSettings> kMudSliders[] = {
    {{"mud.plate_size", "Plate size", "texels", 20, 260, "The width of a typical plate."},
     &MudSettings::plate_size},
    {{"mud.crack_width", "Crack width", "texels", 1, 20, "The width of a typical crack."},
     &MudSettings::crack_width},
    {{"mud.height", "Height", "", 0.02, 0.8, "The thickness of the plates."}, &MudSettings::height},
    {{"mud.curl", "Curl", "", 0, 1, "How much the plates' edges have lifted as they dried."},
     &MudSettings::curl},
    {{"mud.fine_cracks", "Fine cracks", "", 0, 1, "How far later, finer cracks have run across the plates."},
     &MudSettings::fine_cracks}};

constexpr GeneratorSlider<StoneSettings> kStoneSliders[] = {
    {{"stones.smallest", "Smallest", "texels", 3, 160,
      "The length of the smallest stones, which are the most common."},
     &StoneSettings::smallest},
    {{"stones.largest", "Largest", "texels", 3, 160, "The length of the largest stones."},
     &StoneSettings::largest},
    {{"stones.height", "Height", "", 0.05, 1, "The thickness of the largest stones."},
     &StoneSettings::height},
    {{"stones.angularity", "Angularity", "", 0, 1, "From river pebbles to broken rock."},
     &StoneSettings::angularity}};

template <typename Own, size_t kCount>
bool draw_generator_sliders(const GeneratorSlider<Own> (&sliders)[kCount], Own& settings) {
  const Own initial;
  bool changed = false;
  for (const auto& [info, value] : sliders) changed |= slider(info, settings.*value, initial.*value);
  return changed;
}

class HeapGenerator final : public Generator {
 public:
  HeapGenerator() : Generator("Heap over the prizes", "Heap") {}

  bool draw_settings(const Workspace& workspace) override {
    if (prizes_or_slot(workspace.document()).empty())
      hint("There are no prizes yet, so the heap lies in the middle.");
    const bool changed = draw_generator_sliders(kHeapSliders, settings_);
    if (const double room = 1 - tallest_prize(workspace.document()); room < settings_.cover)
      paragraph(tr("A prize stands so tall that only {} can cover it. Sink it deeper for more.",
                   {fixed(std::max(room, 0.0), 2)}),
                kAccent, Font::kSmall);
    return changed;
  }

  [[nodiscard]] Recipe recipe(const Workspace& workspace) const override {
    const Document& document = workspace.document();
    HeapSettings settings = settings_;
    settings.seed = seed;
    settings.cover += tallest_prize(document);
    settings.repose = format_of(document.settings).repose(document.settings);
    return [settings, prizes = prizes_or_slot(document)](Size size, JobControl& control) {
      return generate_heap(size, settings, prizes, &control);
    };
  }

 private:
  HeapSettings settings_;
};

// Ripples or mud: a pattern with no edge, which can be kept to the sand that is already there.
template <const auto& kSliders, typename Own, ThicknessMap (*kGenerate)(Size, const Own&, JobControl*)>
class PatternGenerator final : public Generator {
 public:
  explicit PatternGenerator(const char* name) : Generator(name, name) {}

  bool draw_settings(const Workspace& workspace) override {
    const bool changed = draw_generator_sliders(kSliders, settings_);
    return (has_sand(workspace.document()) && checkbox("Only where there is sand", on_pile_)) || changed;
  }

  [[nodiscard]] Recipe recipe(const Workspace& workspace) const override {
    const Document& document = workspace.document();
    Own settings = settings_;
    settings.seed = seed;
    return [settings, document, on_pile = on_pile_ && has_sand(document)](Size size, JobControl& control) {
      ThicknessMap ground = kGenerate(size, settings, &control);
      if (on_pile) keep_on_pile(ground, document);
      return ground;
    };
  }

 private:
  Own settings_;
  bool on_pile_ = true;
};

class StoneGenerator final : public Generator {
 public:
  StoneGenerator() : Generator("Scattered stones", "Stones") {}

  bool draw_settings(const Workspace& workspace) override {
    if (stratum(workspace) == kFloor) hint("Stones are part of the floor, so no tool moves them.");
    double count = settings_.count;
    bool changed = slider({"stones.count", "Count", "", 1, 2000,
                           "Stones never overlap, so there are fewer if there is no room."},
                          count, StoneSettings().count);
    settings_.count = static_cast<int>(std::lround(count));
    changed |= draw_generator_sliders(kStoneSliders, settings_);
    return (!prizes_or_slot(workspace.document()).empty() &&
            checkbox("Keep clear of the prizes", settings_.avoid_prizes)) ||
           changed;
  }

  [[nodiscard]] Recipe recipe(const Workspace& workspace) const override {
    const Document& document = workspace.document();
    StoneSettings settings = settings_;
    settings.seed = seed;
    return [settings, prizes = prizes_or_slot(document)](Size size, JobControl& control) {
      return generate_stones(size, settings, prizes, &control);
    };
  }

  [[nodiscard]] int stratum(const Workspace& workspace) const override {
    return has_floor(workspace.document().settings) ? kFloor : 0;
  }

 private:
  StoneSettings settings_;
};

}  // namespace

std::vector<Action> generator_actions(Workspace& workspace, ViewState& state, Dialogs& dialogs) {
  const auto action = [&](const char* label, const std::shared_ptr<Generator>& generator) {
    const auto open = [&workspace, &state, &dialogs, generator] {
      state.mode = Mode::kPaint;
      dialogs.open(generator_dialog(workspace, generator));
    };
    return Action{label, {}, open, [&workspace] { return workspace.document().layers.size() < kMaxLayers; }};
  };
  using Ripples = PatternGenerator<kRippleSliders, RippleSettings, generate_ripples>;
  using Mud = PatternGenerator<kMudSliders, MudSettings, generate_mud>;
  return {action("Heap over the prizes…", std::make_shared<HeapGenerator>()),
          action("Wind ripples…", std::make_shared<Ripples>("Wind ripples")),
          action("Cracked mud…", std::make_shared<Mud>("Cracked mud")),
          action("Scattered stones…", std::make_shared<StoneGenerator>())};
}

}  // namespace sandsweep::editor
