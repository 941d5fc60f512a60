#include "app/editor/sound/sounds.hpp"

#include <GLFW/glfw3.h>

#include "app/authoring/sound/built_in_sounds.hpp"
#include "app/editor/sound/decoding.hpp"
#include "app/editor/sound/labels.hpp"

namespace sandsweep::editor {

void Sounds::open_speaker() {
  speaker_.emplace();
  decoded_ = {};
}

void Sounds::follow_clips() {
  for (size_t sound = 0; sound < decoded_.size(); ++sound) {
    const std::shared_ptr<const Clip>& clip = workspace_.document().clips[sound];
    Decoded& decoded = decoded_[sound];
    if (decoded.waveform && decoded.clip == clip) continue;
    decoded = {clip};
    try {
      if (clip) decoded.waveform = decode_clip(clip->bytes);
    } catch (const InputError& error) {
      decoded.fault = error.message();
    }
    if (!decoded.waveform) decoded.waveform = decode_clip(built_in_sound(sound));
    if (speaker_) speaker_->change([&](Mixer& mixer) { mixer.set_sound(sound, decoded.waveform); });
  }
}

void Sounds::play(Timeline& timeline, bool in_sight) {
  const std::vector<Cue> cues = timeline.take_due_cues();
  const bool heard = in_sight && !preferences_.muted;
  if (heard && !speaker_) open_speaker();
  if (!speaker_ || !speaker_->is_open()) return;
  follow_clips();
  speaker_->change([&](Mixer& mixer) {
    mixer.set_loop(heard ? timeline.loop_cue() : LoopCue());
    for (const Cue& cue : cues) {
      if (cue.kind != CueKind::kPulse) mixer.play(sound_of(cue.kind), cue.strength, cue.pitch);
    }
    if (preferences_.muted) mixer.stop_sounds();
  });
}

Action Sounds::mute_action() const {
  return toggle("Mute", {{GLFW_KEY_M, GLFW_MOD_CONTROL}}, preferences_.muted);
}

void Sounds::draw_mute_button(const Actions& actions) {
  if (!has_no_device() || preferences_.muted)
    return actions.icon_button(preferences_.muted ? icon::kMuted : icon::kSound, "Mute");
  if (hotspot("no sound device", px(28, 28))) open_speaker();
  draw_text(last_box(), icon::kMuted, kFaint, 0.5F);
  tooltip(tr("No sound device was found, so cues are only shown. Click to look again."), speaker_->fault());
}

void Sounds::audition(size_t sound) {
  if (!speaker_) open_speaker();
  follow_clips();
  speaker_->change([sound](Mixer& mixer) {
    mixer.stop_sounds();
    mixer.play(sound, 1, 1);
  });
}

void Sounds::choose_clip(size_t sound) {
  files_.ask_for_file("Choose a sound", {".wav"}, "", [this, sound](const Path& file) {
    dialogs_.attempt("The file could not be imported", [&](Warnings& warnings) {
      Clip clip = parse_file(file, warnings, [&file](std::string_view bytes, Warnings& /*found*/) {
        decode_clip(bytes);
        return Clip{to_text(file.filename()), std::string(bytes)};
      });
      workspace_.edit("Choose a sound").clips[sound] = std::make_shared<const Clip>(std::move(clip));
    });
  });
}

void Sounds::draw_row(size_t sound) {
  const Decoded& decoded = decoded_[sound];
  const auto tool = [sound](const char* symbol, const char* label, bool enabled) {
    ImGui::SameLine(0, 0);
    const bool clicked = icon_button(symbol, label, enabled);
    frame_notes().widgets[std::string(kSoundNames[sound]) + "/" + label] = last_box();
    return clicked;
  };
  ImGui::PushID(static_cast<int>(sound));
  const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
  ImGui::Dummy({free_width() - 3 * px(28), px(30)});
  const float right = last_box().high.x;
  draw_text({corner, {right, corner.y + px(16)}}, tr(kSoundLabels[sound]));
  const ImU32 colour = decoded.fault ? kAlert : kAccent;
  draw_text({corner + px(0, 16), last_box().high}, decoded.clip ? decoded.clip->name : tr("Built-in"),
            decoded.clip ? colour : kDim, 0, Font::kSmall);
  if (decoded.fault) tooltip(tr("The built-in sound plays instead: {}", {tr(*decoded.fault)}));
  if (tool(icon::kPlay, "Listen", !preferences_.muted && !has_no_device())) audition(sound);
  if (tool(icon::kFolder, "Choose a sound", true)) choose_clip(sound);
  if (tool(icon::kRemove, "Use the built-in sound", decoded.clip != nullptr))
    workspace_.edit("Use the built-in sound").clips[sound] = nullptr;
  ImGui::PopID();
}

void Sounds::draw_section() {
  if (!section("Sounds", false)) return;
  follow_clips();
  hint("WAV clips for the preview, kept in the project. A game plays its own on the same cues.");
  if (has_no_device()) hint("No sound device was found.");
  // What has no pile has nothing to scrape or to find.
  const size_t count = workspace_.document().has_pile() ? kSoundNames.size() : kLoopSound + 1;
  for (size_t sound = 0; sound < count; ++sound) draw_row(sound);
}

}  // namespace sandsweep::editor
