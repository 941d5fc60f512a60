#include "sim/water/sph/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <exception>

#include "sim/core/heap.hpp"

namespace sandsweep::water {
namespace {

constexpr int kMostThreads = 32;  // One bit of a mask each.

// What the parts of one pass need on any thread. No exception may pass through a game's code.
struct SharedPass {
  const void* context = nullptr;
  void (*call)(const void* context, int part) = nullptr;
  Heap heap = UsingHeap::current();
  std::atomic<bool> failed = false;
  std::exception_ptr failure{};

  void run(int part) {
    const UsingHeap callers(heap);
    try {
      call(context, part);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }

  void rethrow() const {
    if (failure) std::rethrow_exception(failure);
  }
};

Threads lent_threads(const Threads& wanted) {
  if (wanted.runner.enqueue == nullptr) return {};
  return {std::clamp(wanted.most, 1, kMostThreads), wanted.runner};
}

}  // namespace

void ThreadPool::share_through_runner(int parts, const void* context, Call call) const {
  if (parts == 1) call(context, 0);
  if (parts <= 1) return;
  SharedPass pass{context, call};
  const TaskRunner::Task task = [](int32_t begin, int32_t end, void* shared) {
    for (int32_t part = begin; part < end; ++part) static_cast<SharedPass*>(shared)->run(part);
  };
  const TaskRunner& runner = lent_.runner;
  if (void* enqueued = runner.enqueue(runner.user, task, parts, &pass)) runner.finish(runner.user, enqueued);
  pass.rethrow();
}

}  // namespace sandsweep::water

#if defined(__wasm__) && !defined(_REENTRANT)

namespace sandsweep::water {

class ThreadPool::Workers {};

ThreadPool::ThreadPool(const Threads& wanted) : lent_(lent_threads(wanted)) {}
ThreadPool::~ThreadPool() = default;
int ThreadPool::count() const { return lent_.most; }
void ThreadPool::share(int parts, const void* context, Call call) {
  share_through_runner(parts, context, call);
}

}  // namespace sandsweep::water

#else

#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace sandsweep::water {
namespace {

void relax() {
#if defined(__SSE2__) || defined(_M_X64)
  _mm_pause();
#elif defined(__aarch64__) && defined(__GNUC__)
  __asm__ volatile("isb");
#endif
}

// Passes follow each other faster than a thread can be woken, so a wait spins for some microseconds. It then
// yields, in case the thread that it waits for needs this core, and it ends in sleep.
class Signal {
 public:
  template <typename Condition>
  void wait(const Condition& holds) {
    for (int turn = 0; turn < 2000; ++turn) {
      if (holds()) return;
      if (turn < 1500) {
        relax();
      } else {
        std::this_thread::yield();
      }
    }
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, holds);
    --sleepers_;
  }

  void notify() {
    if (sleepers_ == 0) return;
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<int> sleepers_ = 0;
};

}  // namespace

class ThreadPool::Workers {
 public:
  explicit Workers(int count) {
    threads_.reserve(static_cast<size_t>(count));
    for (int part = 1; part < count; ++part) {
      try {
        threads_.emplace_back([this, part] { serve(part); });
      } catch (const std::system_error&) {
        break;
      }
    }
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    leaving_ = true;
    posted_.notify();
    for (std::thread& thread : threads_) thread.join();
  }

  [[nodiscard]] int count() const { return static_cast<int>(threads_.size()) + 1; }

  // Each thread has its own part, whose particles are in its cache. The caller takes any that is not yet
  // begun, so it never waits for a thread that has no core.
  void share(int parts, const void* context, Call call) {
    SharedPass pass{context, call};
    pass_ = &pass;
    unfinished_ = parts;
    unclaimed_ = ~uint32_t{0} >> (kMostThreads - parts);
    posted_.notify();
    for (int part = 0; part < parts; ++part) attempt(part);
    finished_.wait([this] { return unfinished_ == 0; });
    pass_ = nullptr;
    pass.rethrow();
  }

 private:
  void attempt(int part) {
    const uint32_t bit = uint32_t{1} << part;
    if ((unclaimed_.fetch_and(~bit) & bit) == 0) return;
    pass_->run(part);
    if (--unfinished_ == 0) finished_.notify();
  }

  void serve(int part) {
    while (!leaving_) {
      posted_.wait([&] { return leaving_ || (unclaimed_ >> part & 1) != 0; });
      attempt(part);
    }
  }

  SharedPass* pass_ = nullptr;
  std::atomic<uint32_t> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> leaving_ = false;
  Signal posted_;
  Signal finished_;
  std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(const Threads& wanted) : lent_(lent_threads(wanted)) {
  if (wanted.most <= 1 || wanted.runner.enqueue != nullptr) return;
  const int count =
      std::min({wanted.most, static_cast<int>(std::thread::hardware_concurrency()), kMostThreads});
  if (count > 1) workers_ = std::make_unique<Workers>(count);
}

ThreadPool::~ThreadPool() = default;

int ThreadPool::count() const { return workers_ ? workers_->count() : lent_.most; }

void ThreadPool::share(int parts, const void* context, Call call) {
  if (workers_ && parts > 1) return workers_->share(parts, context, call);
  share_through_runner(parts, context, call);
}

}  // namespace sandsweep::water

#endif
