#pragma once

#include <sandsweep.h>

#include "app/headless/context.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

// The C API, as the runtime's tests hold it.
namespace sandsweep::c_api {

using Handle = std::unique_ptr<sandsweep_player, void (*)(sandsweep_player*)>;

inline Handle create(const Preset& preset, sandsweep_config config) {
  config.size = sizeof config;
  const std::string bytes = write_preset(preset);
  sandsweep_player* player = nullptr;
  std::array<char, 200> message{};
  const sandsweep_result result =
      sandsweep_create(bytes.data(), bytes.size(), &config, &player, message.data(), message.size());
  INFO(message.data());
  REQUIRE(result == SANDSWEEP_OK);
  return {player, sandsweep_destroy};
}

// SANDSWEEP_BACKEND_AUTO stands for no GL.
inline Handle create(const Preset& preset, int32_t backend = SANDSWEEP_BACKEND_AUTO) {
  if (backend == SANDSWEEP_BACKEND_AUTO) return create(preset, sandsweep_config{});
  scenes::shared_gl();
  return create(preset, {.backend = backend, .get_gl_function = HeadlessContext::get_function});
}

inline sandsweep_status status_of(const Handle& player) {
  sandsweep_status status{.size = sizeof status};
  REQUIRE(sandsweep_get_status(player.get(), &status) == SANDSWEEP_OK);
  return status;
}

inline uint64_t hash_of(const Handle& player) {
  uint64_t hash = 0;
  REQUIRE(sandsweep_state_hash(player.get(), &hash) == SANDSWEEP_OK);
  return hash;
}

inline constexpr Size kCanvas{128, 128};

inline Preset buried_coin() {
  Preset preset{.prizes = {scenes::coin(0.2)}, .thickness = scenes::disc(kCanvas, {64, 64}, 40, 0.5)};
  preset.settings.physics.brush_radius = 0.2;
  return preset;
}

}  // namespace sandsweep::c_api
