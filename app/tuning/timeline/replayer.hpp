#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "app/authoring/jobs/job.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "app/tuning/timeline/cue_track.hpp"
#include "app/tuning/timeline/keyframes.hpp"
#include "app/tuning/timeline/preview.hpp"

namespace sandsweep {

// What is known so far of a take under the current settings.
struct TakeSummary {
  std::vector<float> progress;  // At each tick, from 0: its medium's curve_value().
  std::vector<Event> events;
  CueTrack sound;
  bool complete =
      false;  // If so, the last tick is the first at which the player and its payoff have finished.

  [[nodiscard]] int64_t last_tick() const { return static_cast<int64_t>(progress.size()) - 1; }
};

// Replays a take on the CPU in the background, and keeps keyframes from which any player can seek.
class Replayer {
 public:
  struct Request {
    Document document;
    Gesture gesture;
    int64_t same_until = 0;   // Up to this tick, the previous request's results still hold.
    int64_t wanted_tick = 0;  // The moment that is waiting to be shown.
    bool retune = false;      // The pile and the gesture are those of the previous request.
  };

  // `on_news` is called from another thread.
  explicit Replayer(std::function<void()> on_news) : on_news_(std::move(on_news)) {}

  void request(Request request);
  // Brings `summary` up to date with the newest request. Throws what replaying threw.
  void read(TakeSummary& summary);
  [[nodiscard]] bool has_reached(int64_t tick) const;
  [[nodiscard]] Keyframe keyframe_for(int64_t tick) const;
  // The wanted moment of a request that a retune has since replaced. Showing these keeps the picture moving
  // while a slider is dragged faster than takes replay.
  Keyframe take_outdated();
  void wait_until_done() { job_.finish(); }

 private:
  void serve_requests(const JobControl& control);
  void replay(const Request& request, int subject, const JobControl& control,
              std::unique_lock<std::mutex>& lock);

  std::function<void()> on_news_;
  mutable std::mutex mutex_;
  std::optional<Request> next_;
  bool working_ = false;
  Keyframes keyframes_;
  TakeSummary summary_;
  Keyframe outdated_;
  int subject_ = 0;                 // Counts the requests that were more than a retune.
  std::optional<Preview> preview_;  // The job's own.
  Job<> job_;
};

}  // namespace sandsweep
