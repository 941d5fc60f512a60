#include "app/publish/link/preset_feed.hpp"

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "presets/format/text.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep::publish {
namespace {

constexpr size_t kMostRemembered = 12;
constexpr std::chrono::seconds kWaitForFirst(10);

}  // namespace

void PresetFeed::offer(std::function<Preset()> make, std::string title, int document, PageExtras extras) {
  const std::scoped_lock lock(guard_);
  if (extras.pool && (!pool_ || *extras.pool != *pool_)) ++pools_;
  pool_ = extras.pool;
  const std::string suffix = pool_ ? "-" + std::to_string(pools_) : "";
  next_ = [make = std::move(make), title = std::move(title), document, extras = std::move(extras), suffix] {
    const auto bytes =
        std::make_shared<const std::string>(export_preset_again(listing(make(), extras.pool.get())));
    return Revision{hash_text(digest(*bytes)) + suffix, bytes, title, document, extras};
  };
  changed_.notify_all();
}

std::optional<Revision> PresetFeed::hand_out() {
  std::unique_lock lock(guard_);
  changed_.wait_for(lock, kWaitForFirst, [this] { return latest_ || trouble_ || stopping_; });
  if (!latest_ || stopping_) return std::nullopt;
  std::erase_if(handed_out_, [this](const Revision& old) { return old.name == latest_->name; });
  handed_out_.push_back(*latest_);
  if (handed_out_.size() > kMostRemembered) handed_out_.pop_front();
  return latest_;
}

std::optional<Revision> PresetFeed::handed_out(const std::string& name) {
  const std::scoped_lock lock(guard_);
  const auto found = std::ranges::find(handed_out_, name, &Revision::name);
  return found == handed_out_.end() ? std::nullopt : std::optional(*found);
}

std::optional<Message> PresetFeed::trouble() {
  const std::scoped_lock lock(guard_);
  return trouble_;
}

void PresetFeed::work() {
  std::unique_lock lock(guard_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || next_; });
    if (stopping_) return;
    const std::function<Revision()> make = std::exchange(next_, nullptr);
    lock.unlock();
    std::optional<Revision> made;
    std::optional<Message> trouble;
    try {
      made = make();
    } catch (const std::exception& error) {
      trouble = message_of(error);
    }
    lock.lock();
    if (made) latest_ = std::move(made);
    trouble_ = std::move(trouble);
    changed_.notify_all();
  }
}

void PresetFeed::stop() {
  const std::scoped_lock lock(guard_);
  stopping_ = true;
  changed_.notify_all();
}

}  // namespace sandsweep::publish
