#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "app/publish/page/page_extras.hpp"

namespace sandsweep::publish {

// One state of a document, as phones get it.
struct Revision {
  std::string name;  // It changes with its bytes, and with its pool.
  std::shared_ptr<const std::string> bytes;
  std::string title;
  int document = 0;
  PageExtras extras{};
};

// Exports the latest edit, passing over any that it has no time for. Any thread may use it.
class PresetFeed {
 public:
  void offer(std::function<Preset()> make, std::string title, int document, PageExtras extras);
  // It waits a little for the first. The link then knows it for as long as a phone may still be playing it.
  std::optional<Revision> hand_out();
  std::optional<Revision> handed_out(const std::string& name);
  // Why the latest edit cannot be played, if it cannot.
  std::optional<Message> trouble();

  // For a thread of its own, until stop().
  void work();
  void stop();

 private:
  std::mutex guard_;
  std::condition_variable changed_;
  bool stopping_ = false;
  std::function<Revision()> next_;
  std::shared_ptr<const Pool> pool_;
  int pools_ = 0;  // Counting them is far cheaper than a digest of a thousand prizes.
  std::optional<Revision> latest_;
  std::optional<Message> trouble_;
  std::deque<Revision> handed_out_;
};

}  // namespace sandsweep::publish
