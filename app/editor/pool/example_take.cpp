#include "app/editor/pool/example_take.hpp"

#include "app/editor/ui/widgets.hpp"
#include "app/tuning/feel/dig_runner.hpp"
#include "app/tuning/feel/study.hpp"

namespace sandsweep::editor {

bool ExampleTake::timeline_is_free() const {
  return !timeline_.recording() && (timeline_.gesture().empty() || timeline_.gesture() == shown_);
}

void ExampleTake::request(bool play) {
  play_ = play;
  if (!play && !timeline_is_free()) return cancel();
  job_.start([document = workspace_.document()](JobControl& control) {
    return feel::DigRunner(document.to_preset(), control)
        .dig({feel::Style::kTypical, feel::kUsualSeed, 0, document.thumb})
        .gesture;
  });
}

void ExampleTake::update() {
  if (job_.running()) redraw_in(0.1);
  try {
    if (const std::optional<Gesture> gesture = job_.take()) show(*gesture);
  } catch (const InputError& error) {
    // The canvas says the same of a pull that cannot be made.
    if (play_) dialogs_.notify(tr_caution(error.message()));
  }
}

void ExampleTake::show(const Gesture& gesture) {
  const bool free = timeline_is_free();
  if (timeline_.recording() || (!free && !play_)) return;
  // Whoever left the last prize uncovered wants to see the next one so.
  const bool at_end = timeline_.playhead() > 0 && timeline_.playhead() == timeline_.length();
  const int64_t playhead = at_end ? INT64_MAX : timeline_.playhead();
  const bool playing = play_ || timeline_.playing();
  free ? timeline_.replace_take(gesture) : timeline_.add_take(gesture);
  shown_ = timeline_.gesture();
  playing ? timeline_.toggle_playing() : timeline_.seek(playhead);
}

}  // namespace sandsweep::editor
