#pragma once

#include <optional>
#include <vector>

#include "render/gl/handle.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Brings each tick's totals back from the GPU, through pack buffers and fences, without waiting for it.
class TallyQueue {
 public:
  TallyQueue(const gl::Api& api, Size totals);
  TallyQueue(const TallyQueue&) = delete;
  TallyQueue& operator=(const TallyQueue&) = delete;
  ~TallyQueue();

  // Starts reading the bound framebuffer, which total.frag has filled.
  void request(int64_t tick);
  std::optional<Tally> collect(bool wait);

 private:
  struct Slot {
    gl::Buffer buffer;
    GLsync fence = nullptr;
    int64_t tick = 0;
  };

  const gl::Api& api_;
  Size totals_;
  GLsizeiptr bytes_;
  std::vector<Slot> slots_;
  size_t requested_ = 0;
  size_t collected_ = 0;
};

}  // namespace sandsweep::sand
