#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "app/publish/link/phone_take.hpp"

namespace sandsweep::publish {

// Numbers the takes that phones send, and checks them one at a time. Any thread may use it.
class TakeInbox {
 public:
  static constexpr int kMostDigs = 1000;

  // `wake` says that a take is checked.
  explicit TakeInbox(std::function<void()> wake) : wake_(std::move(wake)) {}

  // False if takes come too fast, or too many wait.
  bool admits_another();
  // Waits a little for its check, and returns it as it then stands. `played` has no bytes if it is no
  // longer known. Throws InputError past the limit.
  PhoneTake add(PhoneTake take, Revision played);
  std::vector<PhoneTake> collect();

  // For a thread of its own, until stop().
  void work();
  void stop();

 private:
  struct Job {
    PhoneTake take;
    Revision played;
    bool done = false;
  };
  using Clock = std::chrono::steady_clock;

  std::function<void()> wake_;
  std::mutex guard_;
  std::condition_variable changed_;
  std::atomic<bool> stopping_ = false;
  Clock::time_point paid_until_;
  std::map<std::string, int> numbers_;
  std::deque<std::shared_ptr<Job>> waiting_;
  std::vector<PhoneTake> checked_;
};

}  // namespace sandsweep::publish
