#include "app/authoring/jobs/job.hpp"

#include <latch>

#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("a job reports its progress and hands over its result once") {
  std::latch halfway(1);
  std::latch go_on(1);
  Job<int> job;
  job.start(
      [&](JobControl& control) {
        control.done = 0.5;
        halfway.count_down();
        go_on.wait();
        return control.threads;
      },
      3);
  halfway.wait();
  CHECK(job.done() == 0.5);
  CHECK_FALSE(job.take());
  go_on.count_down();
  CHECK(job.finish() == 3);
  CHECK_FALSE(job.running());
  CHECK_FALSE(job.finish());
}

TEST_CASE("a job that is replaced is cancelled and only the new one's outcome arrives") {
  std::atomic<bool> ended = false;
  Job<int> job;
  job.start([&](JobControl& control) {
    while (!control.cancelled) std::this_thread::yield();
    ended = true;
    return 1;
  });
  job.start([](JobControl&) -> int { throw std::length_error("second"); });
  CHECK_THROWS_AS(job.finish(), std::length_error);
  CHECK_FALSE(job.take());
  job.stop();
  CHECK(ended);
}
