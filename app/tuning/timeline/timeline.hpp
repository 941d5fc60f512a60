#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "app/tuning/timeline/recorder.hpp"
#include "app/tuning/timeline/replayer.hpp"

namespace sandsweep {

// Records test-brushing, and shows any moment of it exactly as straight play would. It never changes the
// document. Times are seconds on any steady clock.
class Timeline {
 public:
  Timeline(Preview& preview, std::function<void()> on_news);

  // Call once a frame in Play mode. It moves the playhead and brings the preview to it.
  void update(const Document& document, double now);
  // Call before anything else uses the preview's player.
  void release_player();

  // Brushing at the end of a take extends it. Anywhere else it starts a new take from that moment.
  void touch(double now, Phase phase, double x, double y, double pressure = 1);
  // Likewise, if the medium feels it. Let go with a tilt of 0.
  void tilt(double now, double x, double y);
  void change_tool(double now, DigTool tool);
  void skip(double now);
  void new_take();
  void add_take(const Gesture& gesture);
  // Drops the take that is on the timeline for this one.
  void replace_take(const Gesture& gesture);
  void select_take(size_t index);
  // From its start. It becomes a take, unless it is one.
  void play(const Gesture& gesture);
  // Forgets every take, and holds this one.
  void reset(const Gesture& gesture);

  void seek(int64_t tick);
  void toggle_playing();
  // Its ticks cost too much to run on this thread, so the picture follows the background replay.
  [[nodiscard]] bool follows_replay() const { return document_ && kind_of(document_->settings).costly_ticks; }
  [[nodiscard]] bool playable() const { return duration() > 0 || !gesture().empty(); }

  [[nodiscard]] const std::vector<Gesture>& takes() const { return takes_; }
  [[nodiscard]] size_t take_index() const { return take_; }
  [[nodiscard]] const Gesture& gesture() const { return takes_[take_]; }
  [[nodiscard]] const TakeSummary& summary() const { return summary_; }
  [[nodiscard]] int64_t playhead() const { return playhead_; }
  [[nodiscard]] int64_t length() const;
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool recording() const { return recorder_.has_value(); }
  // The picture is not yet that of the playhead.
  [[nodiscard]] bool catching_up() const { return !in_step_ || preview_.player().tick() != playhead_; }
  [[nodiscard]] bool busy() const { return playing_ || recording() || !summary_.complete || catching_up(); }
  // The cues that recording or playing has come to since the last call. Seeking passes over them.
  std::vector<Cue> take_due_cues() { return std::exchange(due_cues_, {}); }
  // Silent unless it records or plays.
  [[nodiscard]] LoopCue loop_cue() const {
    return recording() || (playing_ && !catching_up()) ? summary_.sound.loop_at(playhead_) : LoopCue();
  }
  void wait_for_replay() { replayer_.wait_until_done(); }

  bool looping = false;
  double speed = 1;

 private:
  [[nodiscard]] int64_t duration() const { return document_ ? duration_of(document_->settings) : 0; }
  void request_replay(int64_t same_until, bool retune = false);
  void follow_document(const Document& document);
  void follow_replay(double now);
  // If nothing is being recorded, the touch either `starts` a recording or is dropped.
  void add_touch(const Touch& touch, double now, bool starts);
  void start_recording(double now);
  void record(double now);
  void stop_recording();
  void play(double now);
  void resume_at(const Keyframe& keyframe);
  void show_playhead(bool at_any_cost);
  void show_replayed();

  Preview& preview_;
  Replayer replayer_;
  std::optional<Document> document_;  // The one that the replayer was last given.
  std::vector<Gesture> takes_{1};
  size_t take_ = 0;
  TakeSummary summary_;
  int64_t known_length_ = 0;

  int64_t playhead_ = 0;
  bool at_end_ = false;   // The playhead follows the end when new settings move it.
  bool in_step_ = false;  // The player is on this take, under this document, with the rest of it queued.
  bool playing_ = false;
  double unplayed_ticks_ = 0;
  double last_update_ = 0;
  std::vector<Cue> due_cues_;

  std::optional<Recorder> recorder_;
  bool stroke_has_pressure_ = false;
};

}  // namespace sandsweep
