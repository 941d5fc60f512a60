#include <algorithm>
#include <cmath>
#include <cstring>
#include <new>
#include <stdexcept>

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/player.hpp"
#include "presets/format/gesture.hpp"
#include "render/gl/api.hpp"
#include "sim/core/resample.hpp"

using sandsweep::Backend;

struct sandsweep_player {
  std::optional<sandsweep::gl::Api> gl;
  std::optional<sandsweep::Player> player;
  int max_ticks_per_advance = 8;
  size_t events_polled = 0;
  std::array<char, 512> error{};
};

namespace {

static_assert(SANDSWEEP_UNIT_THICKNESS == sandsweep::sand::kUnitThickness);
static_assert(SANDSWEEP_TICKS_PER_SECOND == sandsweep::kTicksPerSecond);

void copy_text(std::string_view text, std::span<char> out) {
  if (out.empty()) return;
  size_t length = std::min(text.size(), out.size() - 1);
  while (length > 0 && length < text.size() && (static_cast<uint8_t>(text[length]) & 0xC0) == 0x80) --length;
  text.copy(out.data(), length);
  out[length] = '\0';
}

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

// No exception leaves the runtime.
template <typename Body>
sandsweep_result guarded(std::span<char> message, const Body& body) {
  const auto failure = [&](sandsweep_result result, const std::exception& error) {
    copy_text(error.what(), message);
    return result;
  };
  try {
    body();
    return SANDSWEEP_OK;
  } catch (const sandsweep::TooNewError& error) {
    return failure(SANDSWEEP_TOO_NEW, error);
  } catch (const sandsweep::InputError& error) {
    return failure(SANDSWEEP_MALFORMED, error);
  } catch (const sandsweep::gl::Error& error) {
    return failure(SANDSWEEP_GL_FAILED, error);
  } catch (const std::invalid_argument& error) {
    return failure(SANDSWEEP_BAD_ARGUMENT, error);
  } catch (const std::bad_alloc& error) {
    return failure(SANDSWEEP_OUT_OF_MEMORY, error);
  } catch (const std::exception& error) {
    return failure(SANDSWEEP_FAILED, error);
  }
}

template <typename Body>
sandsweep_result with(sandsweep_player* handle, const Body& body) {
  if (handle == nullptr) return SANDSWEEP_BAD_ARGUMENT;
  return guarded(handle->error, [&] { body(*handle->player); });
}

// A game built against an older header passes a shorter struct; the rest stays zero.
template <typename Struct>
Struct widened(const Struct* given) {
  Struct whole{};
  if (given == nullptr) return whole;
  require(given->size >= sizeof given->size, "the struct's size field must be set to its sizeof");
  std::memcpy(&whole, given, std::min<size_t>(given->size, sizeof whole));
  return whole;
}

std::string_view bytes_of(const void* data, size_t size) {
  require(data != nullptr, "the file's bytes must not be null");
  return {static_cast<const char*>(data), size};
}

Backend backend_of(int32_t wanted, const sandsweep::gl::Api* api) {
  require(wanted >= SANDSWEEP_BACKEND_AUTO && wanted <= SANDSWEEP_BACKEND_GPU, "backend must be from 0 to 2");
  if (wanted == SANDSWEEP_BACKEND_AUTO) return sandsweep::best_backend(api);
  return wanted == SANDSWEEP_BACKEND_GPU ? Backend::kGpu : Backend::kCpu;
}

}  // namespace

sandsweep_result sandsweep_create(const void* preset, size_t preset_size, const sandsweep_config* config,
                                  sandsweep_player** player, char* message, size_t message_size) {
  const std::span text(message, message == nullptr ? 0 : message_size);
  return guarded(text, [&] {
    require(player != nullptr, "player must not be null");
    *player = nullptr;
    const sandsweep_config wanted = widened(config);
    require(wanted.max_ticks_per_advance >= 0, "max_ticks_per_advance must not be negative");
    sandsweep::Warnings warnings;
    const sandsweep::Preset loaded = sandsweep::read_preset(bytes_of(preset, preset_size), warnings);

    auto handle = std::make_unique<sandsweep_player>();
    if (wanted.max_ticks_per_advance > 0) handle->max_ticks_per_advance = wanted.max_ticks_per_advance;
    const sandsweep::gl::Api* api = wanted.get_gl_function == nullptr
                                        ? nullptr
                                        : &handle->gl.emplace(wanted.get_gl_function, wanted.user);
    handle->player.emplace(loaded, backend_of(wanted.backend, api), api);

    std::string lines;
    for (const std::string& warning : warnings) lines += warning + '\n';
    copy_text(lines, text);
    *player = handle.release();
  });
}

void sandsweep_destroy(sandsweep_player* player) { delete player; }

const char* sandsweep_last_error(const sandsweep_player* player) {
  return player == nullptr ? "player must not be null" : player->error.data();
}

sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id, int32_t phase,
                                 double x, double y, double pressure) {
  return with(player, [&](sandsweep::Player& dig) {
    require(std::isfinite(seconds) && std::isfinite(x) && std::isfinite(y) && std::isfinite(pressure),
            "a touch's time, position and pressure must be finite");
    require(phase >= SANDSWEEP_TOUCH_DOWN && phase <= SANDSWEEP_TOUCH_CANCEL, "phase must be from 0 to 3");
    dig.touch(sandsweep::make_touch(seconds, id, static_cast<sandsweep::Phase>(phase), x, y, pressure));
  });
}

sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture, size_t gesture_size) {
  return with(player, [&](sandsweep::Player& dig) {
    sandsweep::Warnings warnings;
    const sandsweep::JsonNode file = sandsweep::JsonNode::parse(bytes_of(gesture, gesture_size));
    dig.queue(sandsweep::resample(sandsweep::read_gesture(file, warnings)));
  });
}

sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds) {
  return with(player, [&](sandsweep::Player& dig) {
    require(std::isfinite(seconds), "the time must be finite");
    dig.advance(sandsweep::tick_at(sandsweep::to_micros(seconds)), player->max_ticks_per_advance);
  });
}

sandsweep_result sandsweep_restart(sandsweep_player* player) {
  return with(player, [&](sandsweep::Player& dig) {
    dig.restart();
    player->events_polled = 0;
  });
}

sandsweep_result sandsweep_draw(sandsweep_player* player, const sandsweep_draw_options* options) {
  return with(player, [&](sandsweep::Player& dig) {
    const sandsweep_draw_options wanted = widened(options);
    require(wanted.view >= SANDSWEEP_VIEW_SHADED && wanted.view <= SANDSWEEP_VIEW_CONTOURS,
            "view must be from 0 to 4");
    sandsweep::DrawOptions draw{.view = static_cast<sandsweep::View>(wanted.view),
                                .backdrop = (wanted.hide & SANDSWEEP_HIDE_BACKDROP) == 0,
                                .prizes = (wanted.hide & SANDSWEEP_HIDE_PRIZES) == 0};
    if (wanted.flip_y != 0) std::swap(draw.top, draw.bottom);
    dig.draw(draw);
  });
}

sandsweep_result sandsweep_get_status(sandsweep_player* player, sandsweep_status* status) {
  return with(player, [&](const sandsweep::Player& dig) {
    require(status != nullptr, "status must not be null");
    const sandsweep_status now{
        .size = widened(status).size,
        .backend = dig.backend() == Backend::kGpu ? SANDSWEEP_BACKEND_GPU : SANDSWEEP_BACKEND_CPU,
        .width = dig.size().width,
        .height = dig.size().height,
        .tick = dig.tick(),
        .progress = dig.reveal().progress(),
        .at_rest = dig.at_rest() ? 1 : 0};
    std::memcpy(status, &now, std::min<size_t>(now.size, sizeof now));
  });
}

int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event) {
  if (player == nullptr || event == nullptr) return 0;
  const std::span<const sandsweep::sand::Event> events = player->player->reveal().events();
  if (player->events_polled == events.size()) return 0;
  const sandsweep::sand::Event& next = events[player->events_polled++];
  *event = {next.tick, static_cast<int32_t>(next.kind), -1, sandsweep::sand::name_of(next.kind)};
  return 1;
}

sandsweep_result sandsweep_finish(sandsweep_player* player) {
  return with(player, [](sandsweep::Player& dig) { dig.run_to_rest(); });
}

sandsweep_result sandsweep_state_hash(sandsweep_player* player, uint64_t* hash) {
  return with(player, [&](sandsweep::Player& dig) {
    require(hash != nullptr, "hash must not be null");
    *hash = dig.hash();
  });
}

sandsweep_result sandsweep_read_thickness(sandsweep_player* player, uint16_t* thickness, size_t count) {
  return with(player, [&](sandsweep::Player& dig) {
    const sandsweep::Grid<uint16_t> field = dig.thickness();
    require(thickness != nullptr && count >= field.values().size(),
            "thickness must have room for width * height values");
    std::copy(field.values().begin(), field.values().end(), thickness);
  });
}
