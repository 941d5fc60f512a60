#include "render/sand/tally_queue.hpp"

#include <span>

namespace sandsweep::sand {
namespace {

struct Totals {
  uint32_t uncovered;
  uint32_t mass;
  uint32_t spilled;
  uint32_t unused;
};

}  // namespace

TallyQueue::TallyQueue(const gl::Api& api, Size totals)
    : api_(api), totals_(totals), bytes_(GLsizeiptr{sizeof(Totals)} * totals.width * totals.height) {
  for (int i = 0; i < Solver::kMaxPendingTallies; ++i) {
    slots_.push_back({gl::Buffer(api)});
    api.BindBuffer(GL_PIXEL_PACK_BUFFER, slots_.back().buffer.name());
    api.BufferData(GL_PIXEL_PACK_BUFFER, bytes_, nullptr, GL_STREAM_READ);
  }
  api.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

TallyQueue::~TallyQueue() {
  for (const Slot& slot : slots_) api_.DeleteSync(slot.fence);
}

void TallyQueue::request(int64_t tick) {
  Slot& slot = slots_[requested_++ % slots_.size()];
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer.name());
  api_.ReadPixels(0, 0, totals_.width, totals_.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  slot.fence = api_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  slot.tick = tick;
}

std::optional<Tally> TallyQueue::collect(bool wait) {
  if (collected_ == requested_) return std::nullopt;
  Slot& slot = slots_[collected_ % slots_.size()];
  constexpr GLuint64 kMinute = 60'000'000'000;
  const GLenum outcome = api_.ClientWaitSync(slot.fence, GL_SYNC_FLUSH_COMMANDS_BIT, wait ? kMinute : 0);
  if (outcome == GL_TIMEOUT_EXPIRED && !wait) return std::nullopt;
  if (outcome != GL_ALREADY_SIGNALED && outcome != GL_CONDITION_SATISFIED)
    throw gl::Error("the GPU stopped answering");

  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer.name());
  const auto* mapped =
      static_cast<const Totals*>(api_.MapBufferRange(GL_PIXEL_PACK_BUFFER, 0, bytes_, GL_MAP_READ_BIT));
  if (mapped == nullptr) throw gl::Error("the GPU's results could not be read");
  Tally tally{.tick = slot.tick};
  int64_t& mass = tally.mass.emplace(0);
  for (const Totals& totals : std::span(mapped, static_cast<size_t>(bytes_) / sizeof(Totals))) {
    tally.uncovered += totals.uncovered;
    mass += totals.mass;
    tally.spilled += totals.spilled;
  }
  api_.UnmapBuffer(GL_PIXEL_PACK_BUFFER);
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  api_.DeleteSync(std::exchange(slot.fence, nullptr));
  ++collected_;
  return tally;
}

}  // namespace sandsweep::sand
