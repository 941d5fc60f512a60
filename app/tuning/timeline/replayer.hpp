#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "app/tuning/timeline/keyframes.hpp"
#include "app/tuning/timeline/preview.hpp"

namespace sandsweep {

// What is known so far of a take under the current settings.
struct Outline {
  std::vector<float> progress;  // At each tick, from 0: the outline_value().
  std::vector<Event> events;
  bool complete = false;  // If so, the last tick is the first at which the player has finished.

  [[nodiscard]] int64_t last_tick() const { return static_cast<int64_t>(progress.size()) - 1; }
};

// From 0 to 1: how much of the prize shows, or how lively the water is.
float outline_value(const Player& player);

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
  explicit Replayer(std::function<void()> on_news);
  Replayer(const Replayer&) = delete;
  Replayer& operator=(const Replayer&) = delete;
  ~Replayer();

  void request(Request request);
  // Brings `outline` up to date with the newest request.
  void read(Outline& outline) const;
  [[nodiscard]] bool has_reached(int64_t tick) const;
  [[nodiscard]] Keyframe keyframe_for(int64_t tick) const;
  // The wanted moment of a request that a retune has since replaced. Showing these keeps the picture moving
  // while a slider is dragged faster than takes replay.
  Keyframe take_outdated();
  void wait_until_done();

 private:
  void work();
  void replay(const Request& request, int subject, Player& player, std::unique_lock<std::mutex>& lock);

  std::function<void()> on_news_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Request> next_;
  bool working_ = false;
  bool stopping_ = false;
  Keyframes keyframes_;
  Outline outline_;
  Keyframe outdated_;
  int subject_ = 0;  // Counts the requests that were more than a retune.
  std::thread thread_;
};

}  // namespace sandsweep
