#include "render/sand/tally_queue.hpp"

#include <algorithm>

#include "embedded/shaders.hpp"

namespace sandsweep::sand {

namespace {

// Only the two oldest readbacks can be short of pages.
constexpr size_t kMostShort = 2;
constexpr size_t kReadbacks = (Solver::kMaxPendingTallies - 1) / TallyQueue::kPages + kMostShort;

}  // namespace

static_assert(kTileWidth == 32 && kTileHeight == 16, "measure.frag assumes so");
static_assert(TileMask::kRows * TallyQueue::kParts.height * TallyQueue::kPages <= kMaxCanvasSide);

Rect TallyQueue::parts_of(const Rect& rect) {
  return {rect.left / kTileWidth * kParts.width, rect.top / kTileHeight * kParts.height,
          tile_columns(rect.right) * kParts.width, tile_rows(rect.bottom) * kParts.height};
}

TallyQueue::TallyQueue(const gl::Api& api, Size canvas)
    : canvas_(canvas),
      latest_({tile_columns(canvas.width), tile_rows(canvas.height)}),
      prizes_(latest_.size()),
      parts_(api, {latest_.width() * kParts.width, latest_.height() * kParts.height * kPages}, gl::kRgba32ui),
      totals_(api, {2 * latest_.width(), latest_.height() * kPages}, gl::kRgba32ui),
      total_(api, embedded::common_rects_vert(), embedded::sand_total_frag(), {"parts"}),
      viewport_(api),
      pending_(Solver::kMaxPendingTallies) {
  viewport_.reserve(kPages);
  for (size_t i = 0; i < kReadbacks; ++i)
    readbacks_.push_back({std::make_unique<Readback>(api, kPages * latest_.size().area() * sizeof(Totals))});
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
  Sent& sent = readbacks_.at(readbacks_in_flight_++);
  sent.pages = pushed_ - sent_;
  Rect texels;
  for (; sent_ < pushed_; ++sent_)
    texels = texels.joined(pending_[sent_ % pending_.size()].tiles.tightened(Rect::of(canvas_)));
  if (texels.empty()) texels = {0, 0, 1, 1};  // GL cannot map nothing.
  sent.box = {texels.left / kTileWidth, texels.top / kTileHeight, tile_columns(texels.right),
              tile_rows(texels.bottom)};
  const Size size{2 * sent.box.width(), sent.box.height() * static_cast<int>(sent.pages)};

  viewport_.clear();
  for (int page = 0; page < static_cast<int>(sent.pages); ++page) {
    const int top = page * sent.box.height();
    const int rows_skipped = page * latest_.height() + sent.box.top - top;
    viewport_.add({0, top, size.width, top + sent.box.height()}, totals_.texture.size(),
                  rows_skipped * 64 + sent.box.left);
  }
  viewport_.upload();
  totals_.framebuffer.bind();
  parts_.texture.bind(0);
  total_.use();
  viewport_.draw(viewport_.end_pass());

  sent.readback->read(size, 0);
  sent.readback->send();
}

bool TallyQueue::receive(bool wait) {
  const Sent& sent = readbacks_.front();
  if (!sent.readback->arrived(wait)) return false;
  const size_t tiles = Size{sent.box.width(), sent.box.height()}.area();
  sent.readback->visit(0, sent.pages * tiles * sizeof(Totals), [&](const void* bytes) {
    for (size_t page = 0; page < sent.pages; ++page) {
      add_up(static_cast<const Totals*>(bytes) + page * tiles, sent.box,
             pending_[(received_ + page) % pending_.size()]);
    }
  });
  received_ += sent.pages;
  std::rotate(readbacks_.begin(), readbacks_.begin() + 1, readbacks_.end());
  --readbacks_in_flight_;
  return true;
}

void TallyQueue::count_prizes(const Counted& tile, int64_t sign) {
  for_each_bit(tile.prizes, [&](int prize) {
    const size_t lane = lane_of(prize, tile.prizes);
    uncovered_.by_prize[static_cast<size_t>(prize)] +=
        sign * (tile.totals.by_lane[lane % 4] >> (lane / 4 * 16) & 0xFFFF);
  });
}

void TallyQueue::add_up(const Totals* page, const Rect& box, Pending& pending) {
  for (int row = box.top; row < box.bottom; ++row) {
    for_each_bit(pending.tiles.row(row), [&](int column) {
      const Totals now = page[(row - box.top) * box.width() + column - box.left];
      Counted& tile = latest_.at(column, row);
      count_prizes(tile, -1);
      const Totals before = std::exchange(tile, {now, prizes_.at(column, row)}).totals;
      count_prizes(tile, 1);
      uncovered_.whole += int64_t{now.uncovered} - before.uncovered;
      moving_ += int64_t{now.moving} - before.moving;
      mass_ += int64_t{now.mass} - before.mass;
      pending.tally.spilled += now.spilled;
    });
  }
  pending.tally.uncovered = uncovered_;
  pending.tally.moving = moving_;
  pending.tally.mass = mass_;
}

std::optional<Tally> TallyQueue::collect(bool wait) {
  if (collected_ == pushed_) return std::nullopt;
  if (hurried_ && sent_ < pushed_ && readbacks_in_flight_ < kMostShort) send();
  if (collected_ == sent_) {
    // Being asked twice between ticks means that the sand has stopped, or that the next tick needs this one.
    if (!wait && !std::exchange(asked_since_push_, true)) return std::nullopt;
    send();
  }
  if (collected_ == received_ && !receive(wait)) return std::nullopt;
  return pending_[collected_++ % pending_.size()].tally;
}

}  // namespace sandsweep::sand
