#include "render/sand/tally_queue.hpp"

#include <algorithm>

#include "embedded/shaders.hpp"

namespace sandsweep::sand {

static_assert(kTileWidth == 32 && kTileHeight == 16, "measure.frag assumes so");
static_assert(TileMask::kRows * TallyQueue::kParts.height * TallyQueue::kPages <= kMaxCanvasSide);

Rect TallyQueue::parts_of(const Rect& rect) {
  return {rect.left / kTileWidth * kParts.width, rect.top / kTileHeight * kParts.height,
          tile_columns(rect.right) * kParts.width, tile_rows(rect.bottom) * kParts.height};
}

TallyQueue::TallyQueue(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      latest_({tile_columns(canvas.width), tile_rows(canvas.height)}),
      parts_(api, {latest_.width() * kParts.width, latest_.height() * kParts.height * kPages}, gl::kRgba32ui),
      totals_(api, {latest_.width(), latest_.height() * kPages}, gl::kRgba32ui),
      total_(api, embedded::common_rects_vert(), embedded::sand_total_frag(), {"parts"}),
      viewport_(api),
      pending_(Solver::kMaxPendingTallies) {
  // Only the oldest readback can be short of pages.
  for (int i = 0; i < Solver::kMaxPendingTallies / kPages + 1; ++i) {
    readbacks_.push_back({gl::Buffer(api)});
    api.BindBuffer(GL_PIXEL_PACK_BUFFER, readbacks_.back().buffer.name());
    api.BufferData(GL_PIXEL_PACK_BUFFER, bytes_of(kPages), nullptr, GL_STREAM_READ);
  }
  api.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

TallyQueue::~TallyQueue() {
  for (const Readback& readback : readbacks_) api_.DeleteSync(readback.fence);
}

GLsizeiptr TallyQueue::bytes_of(size_t pages) const {
  return static_cast<GLsizeiptr>(pages * latest_.values().size_bytes());
}

void TallyQueue::add_rects(const TileMask& tiles, gl::RectBatch& rects) const {
  const int first_row = static_cast<int>(pushed_ - sent_) * latest_.height() * kParts.height;
  tiles.for_each_rect(canvas_, [&](const Rect& rect) {
    const Rect parts = parts_of(rect);
    rects.add({parts.left, first_row + parts.top, parts.right, first_row + parts.bottom},
              parts_.texture.size(), first_row);
  });
}

void TallyQueue::push(int64_t tick, const TileMask& tiles) {
  pending_[pushed_++ % pending_.size()] = {{.tick = tick}, tiles};
  asked_since_push_ = false;
  if (pushed_ - sent_ == kPages) send();
}

void TallyQueue::send() {
  Readback& readback = readbacks_.at(readbacks_in_flight_++);
  readback.pages = pushed_ - std::exchange(sent_, pushed_);
  const Size size{latest_.width(), latest_.height() * static_cast<int>(readback.pages)};

  viewport_.clear();
  viewport_.add(Rect::of(size), totals_.texture.size());
  viewport_.upload();
  totals_.framebuffer.bind();
  parts_.texture.bind(0);
  total_.use();
  viewport_.draw(viewport_.end_pass());

  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, readback.buffer.name());
  api_.ReadPixels(0, 0, size.width, size.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  readback.fence = api_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

bool TallyQueue::receive(bool wait) {
  Readback& readback = readbacks_.front();
  constexpr GLuint64 kMinute = 60'000'000'000;
  const GLenum outcome = api_.ClientWaitSync(readback.fence, GL_SYNC_FLUSH_COMMANDS_BIT, wait ? kMinute : 0);
  if (outcome == GL_TIMEOUT_EXPIRED && !wait) return false;
  if (outcome != GL_ALREADY_SIGNALED && outcome != GL_CONDITION_SATISFIED)
    throw gl::Error("the GPU stopped answering");

  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, readback.buffer.name());
  const auto* mapped = static_cast<const Totals*>(
      api_.MapBufferRange(GL_PIXEL_PACK_BUFFER, 0, bytes_of(readback.pages), GL_MAP_READ_BIT));
  if (mapped == nullptr) throw gl::Error("the GPU's results could not be read");
  for (size_t page = 0; page < readback.pages; ++page) {
    add_up(mapped + page * latest_.values().size(), pending_[received_++ % pending_.size()]);
  }
  api_.UnmapBuffer(GL_PIXEL_PACK_BUFFER);
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  api_.DeleteSync(std::exchange(readback.fence, nullptr));
  std::rotate(readbacks_.begin(), readbacks_.begin() + 1, readbacks_.end());
  --readbacks_in_flight_;
  return true;
}

void TallyQueue::add_up(const Totals* page, Pending& pending) {
  for (int row = 0; row < latest_.height(); ++row) {
    for_each_bit(pending.tiles.row(row), [&](int column) {
      const Totals now = page[row * latest_.width() + column];
      const Totals before = std::exchange(latest_.at(column, row), now);
      uncovered_ += int64_t{now.uncovered} - before.uncovered;
      mass_ += int64_t{now.mass} - before.mass;
      pending.tally.spilled += now.spilled;
    });
  }
  pending.tally.uncovered = uncovered_;
  pending.tally.mass = mass_;
}

std::optional<Tally> TallyQueue::collect(bool wait) {
  if (collected_ == pushed_) return std::nullopt;
  if (collected_ == sent_) {
    // Being asked twice between ticks means that the sand has stopped, or that the next tick needs this one.
    if (!wait && !std::exchange(asked_since_push_, true)) return std::nullopt;
    send();
  }
  if (collected_ == received_ && !receive(wait)) return std::nullopt;
  return pending_[collected_++ % pending_.size()].tally;
}

}  // namespace sandsweep::sand
