#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "presets/format/preset.hpp"

namespace sandsweep::publish {

// One state of a document, as phones get it.
struct Revision {
  std::string name;  // A digest of its bytes.
  std::shared_ptr<const std::string> bytes;
  std::string title;
  int document = 0;
};

// Exports the latest edit, passing over any that it has no time for. Any thread may use it.
class PresetFeed {
 public:
  void offer(std::function<Preset()> make, std::string title, int document);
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
  std::optional<Revision> latest_;
  std::optional<Message> trouble_;
  std::deque<Revision> handed_out_;
};

}  // namespace sandsweep::publish
