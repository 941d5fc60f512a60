#include "app/publish/link/take_inbox.hpp"

#include "presets/format/error.hpp"

namespace sandsweep::publish {
namespace {

// One take a second, after a first burst.
constexpr std::chrono::seconds kCostOfTake(1);
constexpr int kBurst = 10;
constexpr size_t kMostWaiting = 10;
constexpr std::chrono::seconds kWaitForCheck(4);

}  // namespace

bool TakeInbox::admits_another() {
  const std::scoped_lock lock(guard_);
  const Clock::time_point now = Clock::now();
  const Clock::time_point paid_until = std::max(paid_until_, now) + kCostOfTake;
  if (stopping_ || paid_until > now + kBurst * kCostOfTake ||
      waiting_.size() + checked_.size() >= kMostWaiting)
    return false;
  paid_until_ = paid_until;
  return true;
}

PhoneTake TakeInbox::add(PhoneTake take, Revision played) {
  std::unique_lock lock(guard_);
  if (!numbers_.contains(take.dig) && numbers_.size() >= kMostDigs)
    throw InputError(message("link.too_many", "this link has had {} digs; start a new one", kMostDigs));
  take.number = numbers_.try_emplace(take.dig, static_cast<int>(numbers_.size()) + 1).first->second;
  std::erase_if(waiting_, [&](const std::shared_ptr<Job>& job) { return job->take.number == take.number; });
  const std::shared_ptr<Job> job =
      waiting_.emplace_back(std::make_shared<Job>(Job{std::move(take), std::move(played)}));
  changed_.notify_all();
  changed_.wait_for(lock, kWaitForCheck, [&] { return job->done || stopping_; });
  return job->take;
}

std::vector<PhoneTake> TakeInbox::collect() {
  const std::scoped_lock lock(guard_);
  return std::exchange(checked_, {});
}

void TakeInbox::work() {
  std::unique_lock lock(guard_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (stopping_) return;
    const std::shared_ptr<Job> job = waiting_.front();
    waiting_.pop_front();
    lock.unlock();
    std::optional<std::string> hash;
    try {
      if (job->played.bytes) hash = replayed_hash(job->take, job->played, stopping_);
    } catch (const std::exception&) {
      hash.reset();  // It is kept, unchecked.
    }
    lock.lock();
    job->take.own_hash = hash;
    job->done = true;
    checked_.push_back(job->take);
    changed_.notify_all();
    wake_();
  }
}

void TakeInbox::stop() {
  const std::scoped_lock lock(guard_);
  stopping_ = true;
  changed_.notify_all();
}

}  // namespace sandsweep::publish
