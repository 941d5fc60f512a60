#include "app/publish/engines/program_catalogue.hpp"

#include "app/runtime/player.hpp"
#include "app/runtime/steps/recorder.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::publish {
namespace {

constexpr Size kTrialSize{16, 16};

// Adds a copy of each scene so far, with one change.
template <typename Change>
void branch(std::vector<Settings>& scenes, size_t of_first, const Change& change) {
  for (size_t i = 0; i < of_first; ++i) change(scenes.emplace_back(Settings(scenes[i])));
}

// Every mix of the look's choices and textures, with and without an item in each list.
std::vector<Settings> scenes_of(const Settings& plain) {
  const MediumFormat& format = format_of(plain);
  std::vector<Settings> scenes{plain};
  for (const Setting<Settings>& setting : format.table()) {
    // When an effect starts has no bearing on its program.
    if (setting.key.starts_with("payoff.")) continue;
    const size_t before = scenes.size();
    for (size_t option = 0; option < setting.options.size(); ++option) {
      const auto choose = [&](Settings& scene) {
        *std::get<uint8_t*>(setting.in(scene)) = static_cast<uint8_t>(option);
      };
      Settings trial = scenes.front();
      choose(trial);
      if (trial != scenes.front() && same_simulation(trial, scenes.front())) branch(scenes, before, choose);
    }
  }
  const auto picture = std::make_shared<const Image>(kTrialSize);
  for (const TextureSetting& texture : format.textures()) {
    // The floor's pictures take no programs of their own.
    if (texture.since == 1)
      branch(scenes, scenes.size(), [&](Settings& scene) { texture.in(scene) = picture; });
  }
  if (has_floor(plain)) return scenes;
  for (const SettingList& list : format.lists()) branch(scenes, scenes.size(), list.add);
  return scenes;
}

DrawTarget trial_target(steps::Recorder& recorder) {
  return {.viewport = Rect::of(kTrialSize), .texture = recorder.picture(kTrialSize)};
}

void present_every_way(Player& player, steps::Recorder& recorder) {
  DrawTarget target = trial_target(recorder);
  for (const Colours colours : {Colours::kDisplay, Colours::kLinear}) {
    for (const uint32_t backdrop : {0U, uint32_t{SANDSWEEP_GAME_TEXTURE}}) {
      target.presentation = {.opacity = 0.5F, .colours = colours, .backdrop = {backdrop}};
      player.draw({}, target);
    }
  }
}

void draw_every_way(Player& player, steps::Recorder& recorder) {
  const DrawTarget target = trial_target(recorder);
  for (const View view : player.kind().views) {
    for (const Quality quality : {Quality::kLow, Quality::kMedium, Quality::kHigh}) {
      for (const bool backdrop : {true, false}) {
        const DrawOptions options{.view = view, .backdrop = backdrop, .quality = quality};
        player.draw(options, target);
        // A draw compiles only what it uses, which for an empty tank is not all.
        while (player.prepare(options, target, true) != Preparation::kDone) continue;
        recorder.hand_over();
      }
    }
  }
}

}  // namespace

std::vector<Preset> trial_presets() {
  std::vector<Preset> presets;
  for (const MediumFormat* format : medium_formats()) {
    presets.push_back({format->defaults(), {}, ThicknessMap(kTrialSize)});
    Settings fullest = format->defaults();
    for (const Setting<Settings>& setting : format->table()) {
      if (setting.since == 1) continue;
      const SettingValue value = setting.in(fullest);
      if (int* const* number = std::get_if<int*>(&value)) **number = static_cast<int>(setting.most);
      if (bool* const* flag = std::get_if<bool*>(&value)) **flag = true;
    }
    format->add_pile(fullest);
    fullest.payoff.rays = 1;
    if (has_floor(fullest)) presets.push_back({fullest, {}, ThicknessMap(kTrialSize)});
  }
  return presets;
}

std::map<uint32_t, CataloguedProgram> program_catalogue() {
  std::map<uint32_t, CataloguedProgram> catalogue;
  const auto note = [&](const steps::ProgramText& text) {
    const std::string first_line = "#version 300 es\n";
    CataloguedProgram program{first_line + std::string(text.vertex),
                              first_line + std::string(text.fragment),
                              {text.samplers.begin(), text.samplers.end()}};
    while (!program.samplers.empty() && program.samplers.back().empty()) program.samplers.pop_back();
    const CataloguedProgram& held = catalogue.try_emplace(text.key(), program).first->second;
    if (held.vertex != program.vertex || held.fragment != program.fragment)
      throw std::logic_error("two programs have the same key");
  };
  note(steps::copying_program());
  note(steps::filling_program());

  steps::Recorder recorder;
  const steps::Recorder::Using in_use(&recorder);
  recorder.observe(note);
  const gl::Api api = steps::Recorder::api();
  for (const Preset& preset : trial_presets()) {
    Player player(preset, Backend::kCpu, &api, {}, {.restores = false});
    present_every_way(player, recorder);
    for (const Settings& scene : scenes_of(preset.settings)) {
      player.set_settings(scene);
      draw_every_way(player, recorder);
    }
  }
  return catalogue;
}

}  // namespace sandsweep::publish
