#include "tests/bench/phone/host/game.hpp"

#include <array>
#include <stdexcept>

#include "app/tuning/cost/meter/null_gl.hpp"

namespace sandsweep::bench {

Game::Game(const GameSetup& setup, Start start) : runtime_(setup.runtime) {
  sandsweep_config config{.size = sizeof config,
                          .backend = setup.backend,
                          .get_gl_function = tuning::NullGl::get_function,
                          .group = setup.group,
                          .waive_gl_state = 1};
  options_ = {.size = sizeof options_,
              .quality = SANDSWEEP_QUALITY_LOW + static_cast<int32_t>(setup.quality),
              .viewport = {0, 0, setup.picture.width, setup.picture.height}};
  if (!runtime_.has_level_2()) {
    config.size = offsetof(sandsweep_config, group);
    options_.size = offsetof(sandsweep_draw_options, quality);
  }
  std::array<char, 256> message{};
  const auto create = start == Start::kAtOnce ? runtime_.create : runtime_.begin_create;
  if (create(setup.preset.data(), setup.preset.size(), &config, &player_, message.data(), message.size()) !=
      SANDSWEEP_OK)
    throw std::runtime_error(message.data());
}

void Game::check(sandsweep_result result) const {
  if (result != SANDSWEEP_OK) throw std::runtime_error(runtime_.last_error(player_));
}

bool Game::prepare() {
  int32_t next = 0;
  check(runtime_.prepare(player_, &options_, &next));
  return next != SANDSWEEP_NEXT_NOTHING;
}

void Game::queue(std::string_view gesture) {
  check(runtime_.queue_gesture(player_, gesture.data(), gesture.size()));
}

void Game::tick() {
  check(runtime_.advance(player_, (static_cast<double>(++ticks_) + 0.5) / int{SANDSWEEP_TICKS_PER_SECOND}));
}

void Game::draw() { check(runtime_.draw(player_, &options_)); }

bool Game::needs_draw() const {
  return runtime_.needs_draw == nullptr || runtime_.needs_draw(player_, &options_) != 0;
}

void Game::finish() { check(runtime_.finish(player_)); }

void Game::forget_input() {
  const void* bytes = nullptr;
  size_t size = 0;
  check(runtime_.save(player_, &bytes, &size));
  check(runtime_.restore(player_, bytes, size));
}

std::string_view Game::save() {
  const void* bytes = nullptr;
  size_t size = 0;
  check((runtime_.save_compact == nullptr ? runtime_.save : runtime_.save_compact)(player_, &bytes, &size));
  return {static_cast<const char*>(bytes), size};
}

}  // namespace sandsweep::bench
