#pragma once

#include <bit>
#include <optional>

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "render/sand/readback.hpp"
#include "sim/core/heap.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Brings each tick's tally back from the GPU, through pack buffers and fences, without waiting for it.
// A readback costs as much as several passes, so ticks share one: each is measured into its own page.
class TallyQueue {
 public:
  static constexpr int kPages = 6;
  // measure.frag tallies each tile in this many parts, and total.frag adds them up.
  static constexpr Size kParts{8, 2};
  // The parts of every tile that `rect` meets.
  static Rect parts_of(const Rect& rect);

  // A tile counts up to eight prizes: those of the dig that meet it, in their order.
  static size_t lane_of(int prize, uint32_t prizes) {
    return static_cast<size_t>(std::popcount(prizes & ((1U << prize) - 1)));
  }

  TallyQueue(const gl::Api& api, Size canvas);

  // A bit for each. Change it only while no tally is on its way, and then measure the tile again.
  uint16_t& prizes_in(int column, int row) { return prizes_.at(column, row); }

  // What measure.frag draws into, and the rectangles that cover `tiles` on the next page.
  [[nodiscard]] const gl::Framebuffer& pages() const { return parts_.framebuffer; }
  void add_rects(const TileMask& tiles, gl::RectBatch& rects) const;
  // Call this once they are drawn.
  void push(int64_t tick, const TileMask& tiles);

  // Also sends for pages that would otherwise wait for a tick that may not come.
  std::optional<Tally> collect(bool wait);
  // From now on, collect() does not let pages gather.
  void hurry() { hurried_ = true; }

 private:
  struct Totals {
    uint32_t mass;
    uint32_t spilled;
    uint32_t moving;
    uint32_t uncovered;
    std::array<uint32_t, 4> by_lane;  // Lane n in the low half of word n, and n + 4 in its high half.
  };
  struct Counted {
    Totals totals;
    uint16_t prizes;
  };
  struct Pending {
    Tally tally;
    TileMask tiles;
  };
  struct Sent {
    std::unique_ptr<Readback> readback;
    size_t pages = 0;
    Rect box;  // In tiles: all that any of the pages measured. Only this much of each is read.
  };

  void send();
  bool receive(bool wait);
  void count_prizes(const Counted& tile, int64_t sign);
  void add_up(const Totals* page, const Rect& box, Pending& pending);

  Size canvas_;
  Grid<Counted> latest_;  // For each tile.
  Grid<uint16_t> prizes_;
  MaskCounts uncovered_;
  int64_t moving_ = 0;
  int64_t mass_ = 0;

  gl::Target parts_;
  gl::Target totals_;
  gl::Program total_;
  gl::RectBatch viewport_;

  // A ring, and how many ticks have reached each stage.
  HeapVector<Pending> pending_;
  size_t pushed_ = 0;
  size_t sent_ = 0;
  size_t received_ = 0;
  size_t collected_ = 0;
  bool asked_since_push_ = false;
  bool hurried_ = false;

  HeapVector<Sent> readbacks_;  // The first `readbacks_in_flight_`, oldest first.
  size_t readbacks_in_flight_ = 0;
};

}  // namespace sandsweep::sand
