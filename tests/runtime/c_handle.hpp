#pragma once

#include <sandsweep.h>

#include "app/publish/offscreen/context.hpp"
#include "presets/format/gesture.hpp"
#include "render/gl/texture.hpp"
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

using Group = std::unique_ptr<sandsweep_group, void (*)(sandsweep_group*)>;

inline Group create_group(sandsweep_config config = {}) {
  config.size = sizeof config;
  sandsweep_group* group = nullptr;
  REQUIRE(sandsweep_create_group(&config, &group) == SANDSWEEP_OK);
  return {group, sandsweep_destroy_group};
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
  sand_of(preset.settings).physics.brush_radius = 0.2;
  return preset;
}

inline Preset small_tank() {
  Preset preset{.settings = {water::Parameters()}, .prizes = {scenes::coin(0.3)}};
  water::Physics& physics = water_of(preset.settings).physics;
  physics.tank = {0.2, 0.2, 0.16};
  physics.duration = 0.5;
  physics.volumes = {{.at = {0.05, 0.05, 0.08}, .size = {0.1, 0.1, 0.16}}};
  return preset;
}

inline Preset silted_tank() {
  Preset preset = small_tank();
  water::Physics& physics = water_of(preset.settings).physics;
  physics.silted = true;
  physics.silt.threshold = 0.05;
  preset.thickness = scenes::disc({48, 48}, {12, 24}, 14, 0.3);
  return preset;
}

inline Preset with_auto_clear(Preset preset) {
  preset.settings.reveal.auto_clear = true;
  return preset;
}

inline double seconds_at(int64_t tick) { return static_cast<double>(tick) / kTicksPerSecond; }

// The finger circles without ever lifting.
inline sandsweep_result scrub(const Handle& player, int64_t tick) {
  const double angle = static_cast<double>(tick) * 0.2;
  const double reach = std::max(0.5 - static_cast<double>(tick) / 900, 0.05);
  return sandsweep_touch(player.get(), seconds_at(tick), 0,
                         tick == 0 ? SANDSWEEP_TOUCH_DOWN : SANDSWEEP_TOUCH_MOVE,
                         0.5 + reach * std::cos(angle), 0.5 + reach * std::sin(angle), 1);
}

// With no display to pace it, a loop outruns the GPU, and the player then declines to step.
inline void advance_to(const Handle& player, int64_t tick, int64_t clock_from = 0) {
  while (status_of(player).tick < tick)
    REQUIRE(sandsweep_advance(player.get(), seconds_at(tick - clock_from)) == SANDSWEEP_OK);
}

inline void queue(const Handle& player, const Gesture& gesture) {
  const std::string text = write_gesture(gesture);
  REQUIRE(sandsweep_queue_gesture(player.get(), text.data(), text.size()) == SANDSWEEP_OK);
}

inline void poll_into(const Handle& player, std::vector<Event>& events) {
  for (const auto poll : {sandsweep_poll_event, sandsweep_poll_prize_event}) {
    for (sandsweep_event event{}; poll(player.get(), &event) != 0;)
      events.push_back({event.tick, static_cast<EventKind>(event.kind), event.prize});
  }
  std::sort(events.begin(), events.end(), [](const Event& a, const Event& b) {
    return std::tie(a.prize, a.kind) < std::tie(b.prize, b.kind);
  });
}

inline Image picture_of(const Handle& player, const sandsweep_draw_options* options = nullptr) {
  const gl::Api& api = scenes::shared_gl();
  const gl::Target screen(api, {96, 96}, gl::kRgba8);
  screen.framebuffer.bind();
  constexpr std::array<GLfloat, 4> kTransparent{};
  api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
  REQUIRE(sandsweep_draw(player.get(), options) == SANDSWEEP_OK);
  return gl::read_pixels(api, {96, 96});
}

inline std::string saved(const Handle& player, decltype(&sandsweep_save) save = sandsweep_save) {
  const void* bytes = nullptr;
  size_t size = 0;
  REQUIRE(save(player.get(), &bytes, &size) == SANDSWEEP_OK);
  return {static_cast<const char*>(bytes), size};
}

inline sandsweep_result restore(const Handle& player, const std::string& bytes) {
  return sandsweep_restore(player.get(), bytes.data(), bytes.size());
}

}  // namespace sandsweep::c_api
