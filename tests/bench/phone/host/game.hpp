#pragma once

#include <string_view>

#include "render/draw_options.hpp"
#include "sim/core/rect.hpp"
#include "tests/bench/phone/host/runtime_calls.hpp"

namespace sandsweep::bench {

struct GameSetup {
  RuntimeCalls runtime;
  std::string preset;
  Size picture;
  int32_t backend = SANDSWEEP_BACKEND_AUTO;
  Quality quality = Quality::kMedium;
  sandsweep_group* group = nullptr;
};

// One player, in a game that uses whatever its runtime offers to save work. A NullGl must be current.
class Game {
 public:
  enum class Start : uint8_t { kAtOnce, kInSteps };

  // `setup` must outlive it.
  explicit Game(const GameSetup& setup, Start start = Start::kAtOnce);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() { runtime_.destroy(player_); }

  // False once the player is made.
  bool prepare();
  void queue(std::string_view gesture);
  void tick();
  void draw();
  // Always true for a runtime that cannot tell.
  [[nodiscard]] bool needs_draw() const;
  void finish();
  // In the smallest form that the runtime has.
  std::string_view save();
  // Leaves it as a dig is that has grown too long to be saved as its input.
  void forget_input();

 private:
  void check(sandsweep_result result) const;

  const RuntimeCalls& runtime_;
  sandsweep_player* player_ = nullptr;
  sandsweep_draw_options options_{};
  int64_t ticks_ = 0;
};

}  // namespace sandsweep::bench
