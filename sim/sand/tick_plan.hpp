#pragma once

#include <array>
#include <span>

#include "sim/core/tile_mask.hpp"
#include "sim/sand/contact.hpp"
#include "sim/sand/gust.hpp"
#include "sim/sand/motion.hpp"

namespace sandsweep::sand {

// All that a tick's plan depends on, besides the settings and the ticks before.
struct TickInput {
  int64_t tick = 0;
  DigTool tool = DigTool::kSoftBrush;
  int gust_stage = 0;
  std::array<Sweep, kMaxSweeps> sweep_list{};
  size_t sweep_count = 0;

  [[nodiscard]] std::span<const Sweep> sweeps() const { return {sweep_list.data(), sweep_count}; }
};

// What one tick does, and where. Outside its mask a pass would change nothing, so a solver may run it
// over more of the canvas and get the same state.
struct TickPlan {
  int64_t tick = 0;

  TileMask slump;
  Point slump_offset;         // Sand slides to this neighbour and its three quarter-turns.
  int slump_limit = 0;        // The stable difference in thickness over that distance.
  int fresh_slump_limit = 0;  // The same for sand that has only just landed.

  // Model 2 slides only to that neighbour and the opposite one. Its limits are by stratum, then again for
  // fresh sand.
  std::array<int, 2 * kMaxStrata> slide_limits{};
  bool timers_run = false;

  TileMask contact;  // Of the brush and the gust.
  std::array<Contact, kMaxSweeps> contact_list{};
  size_t contact_count = 0;
  std::array<Tap, kMaxSweeps> tap_list{};
  size_t tap_count = 0;
  Gust gust;

  std::array<TileMask, kMaxLevels> flow;  // By level. The longest stride runs first, across and then down.

  TileMask settle;
  int stop_speed = 0;    // Slower sand lands at once.
  int landed_timer = 0;  // What landing leaves in model 2.

  TileMask changed;  // All of the above.

  uint32_t salt = 0;
  // A saved dig is checked only tile by tile, so a forged one can throw sand past its plans. That is safe,
  // but the solvers cannot then assert that they keep all of it.
  bool trusted = true;

  [[nodiscard]] std::span<const Contact> contacts() const { return {contact_list.data(), contact_count}; }
  [[nodiscard]] std::span<const Tap> taps() const { return {tap_list.data(), tap_count}; }

  // Each use of noise gets its own salt.
  static constexpr uint32_t kSaltStep = 0x6A5D;
  [[nodiscard]] uint32_t contact_salt() const { return salt; }
  [[nodiscard]] uint32_t slide_salt() const { return salt - kSaltStep; }
  [[nodiscard]] uint32_t settle_salt() const { return salt + kSaltStep; }
  [[nodiscard]] uint32_t flow_salt(int level, int axis) const {
    return salt + static_cast<uint32_t>(2 + 2 * level + axis) * kSaltStep;
  }
};

}  // namespace sandsweep::sand
