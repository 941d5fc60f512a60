#pragma once

#include <optional>

#include "app/editor/actions.hpp"
#include "app/editor/file_commands.hpp"
#include "app/editor/sound/speaker.hpp"

namespace sandsweep::editor {

// Plays the timeline's cues with the document's clips, and lets the designer choose those.
class Sounds {
 public:
  Sounds(Workspace& workspace, Preferences& preferences, FileCommands& files, Dialogs& dialogs)
      : workspace_(workspace), preferences_(preferences), files_(files), dialogs_(dialogs) {}

  // Once a frame, after the timeline has moved. The device is opened when the timeline is first in sight.
  void play(Timeline& timeline, bool in_sight);
  [[nodiscard]] Action mute_action() const;
  void draw_mute_button(const Actions& actions);
  void draw_section();

 private:
  // A sound as it was last decoded.
  struct Decoded {
    std::shared_ptr<const Clip> clip;
    Waveform waveform;
    std::optional<Message> fault;  // The built-in one then stands in.
  };

  void open_speaker();
  void follow_clips();
  [[nodiscard]] bool has_no_device() const { return speaker_ && !speaker_->is_open(); }
  void draw_row(size_t sound);
  void choose_clip(size_t sound);
  void audition(size_t sound);

  Workspace& workspace_;
  Preferences& preferences_;
  FileCommands& files_;
  Dialogs& dialogs_;
  std::array<Decoded, kSoundNames.size()> decoded_;
  std::optional<Speaker> speaker_;
};

}  // namespace sandsweep::editor
