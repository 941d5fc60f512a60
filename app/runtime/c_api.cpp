#include <algorithm>
#include <cmath>
#include <cstring>
#include <new>
#include <stdexcept>

#include "app/runtime/host_clock.hpp"
#include "app/runtime/include/sandsweep.h"
#include "app/runtime/player.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "sim/core/resample.hpp"
#ifndef SANDSWEEP_NO_GL
#include "render/gl/api.hpp"
#endif

using namespace sandsweep;

struct sandsweep_player {
  sandsweep_config config{};
  std::optional<Player> player;
  HostClock clock;
  EventsPolled polled;
  std::optional<Gesture> recording;

  // What the game has been handed pointers to.
  std::array<char, 512> error{};
  std::vector<sandsweep_rect> changed;
  std::string saved;
  std::string recording_text;
};

namespace {

static_assert(SANDSWEEP_UNIT_THICKNESS == sand::kUnitThickness);
static_assert(SANDSWEEP_TICKS_PER_SECOND == kTicksPerSecond);
static_assert(SANDSWEEP_TOOL_TROWEL == static_cast<int>(DigTool::kTrowel));
static_assert(SANDSWEEP_ENDING_TIME_LIMIT == static_cast<int>(sand::Ending::kTimeLimit));
static_assert(SANDSWEEP_VIEW_SPEED == static_cast<int>(View::kSpeed));
static_assert(sizeof(water::Mesh::Vertex) == 6 * sizeof(float));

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
  } catch (const TooNewError& error) {
    return failure(SANDSWEEP_TOO_NEW, error);
  } catch (const InputError& error) {
    return failure(SANDSWEEP_MALFORMED, error);
#ifndef SANDSWEEP_NO_GL
  } catch (const gl::Error& error) {
    return failure(SANDSWEEP_GL_FAILED, error);
#endif
  } catch (const std::invalid_argument& error) {
    return failure(SANDSWEEP_BAD_ARGUMENT, error);
  } catch (const std::bad_alloc& error) {
    return failure(SANDSWEEP_OUT_OF_MEMORY, error);
  } catch (const std::exception& error) {
    return failure(SANDSWEEP_FAILED, error);
  } catch (...) {
    copy_text("the game's own callback threw an exception", message);
    return SANDSWEEP_FAILED;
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

// Fills as much of the game's struct as it has.
template <typename Struct, typename Make>
void fill(Struct* out, const Make& make) {
  require(out != nullptr, "the struct to fill must not be null");
  const uint32_t size = widened(out).size;
  Struct whole = make();
  whole.size = size;
  std::memcpy(out, &whole, std::min<size_t>(size, sizeof whole));
}

template <typename... Numbers>
bool all_finite(Numbers... numbers) {
  return (std::isfinite(numbers) && ...);
}

Backend backend_of(int32_t wanted, const gl::Api* api) {
  require(wanted >= SANDSWEEP_BACKEND_AUTO && wanted <= SANDSWEEP_BACKEND_GPU, "backend must be from 0 to 2");
  if (wanted == SANDSWEEP_BACKEND_AUTO) return best_backend(api);
  return wanted == SANDSWEEP_BACKEND_GPU ? Backend::kGpu : Backend::kCpu;
}

// Gives `body` the current context's functions, or null if the game lends no GL.
template <typename Body>
void with_gl(const sandsweep_config& config, const Body& body) {
  if (config.get_gl_function == nullptr) return body(nullptr);
#ifdef SANDSWEEP_NO_GL
  throw std::invalid_argument("get_gl_function must be null: this runtime was built without OpenGL");
#else
  const gl::Api api(config.get_gl_function, config.user);
  body(&api);
#endif
}

void begin_dig(sandsweep_player& handle) {
  handle.clock = HostClock(0);
  handle.polled = {};
  if (handle.config.record != 0) handle.player->record_into(&handle.recording.emplace());
}

void feed(sandsweep_player& handle, const Touch& touch) {
  handle.player->touch(handle.clock.in_dig_time(touch));
}

int poll_from(std::span<const sand::Event> events, size_t& polled, sandsweep_event& event) {
  if (polled >= events.size()) return 0;
  const sand::Event& next = events[polled++];
  event = {next.tick, static_cast<int32_t>(next.kind), next.prize, sand::name_of(next.kind)};
  return 1;
}

size_t prize_index(const Player& dig, int32_t index) {
  require(index >= 0 && static_cast<size_t>(index) < dig.prizes().size(),
          "the index must be less than the preset's number of prizes");
  return static_cast<size_t>(index);
}

sandsweep_picture picture_of(const Image* image) {
  if (image == nullptr) return {};
  return {reinterpret_cast<const uint8_t*>(image->values().data()), image->width(), image->height()};
}

template <typename Row>
const Row& row_of(std::span<const Row> table, const char* key) {
  require(key != nullptr, "key must not be null");
  const auto row = std::find_if(table.begin(), table.end(), [&](const Row& each) { return each.key == key; });
  if (row == table.end())
    throw std::invalid_argument(std::string(key) + ": this kind of preset has no such key");
  return *row;
}

}  // namespace

sandsweep_result sandsweep_create(const void* preset, size_t preset_size, const sandsweep_config* config,
                                  sandsweep_player** player, char* message, size_t message_size) {
  const std::span text(message, message == nullptr ? 0 : message_size);
  return guarded(text, [&] {
    require(player != nullptr, "player must not be null");
    *player = nullptr;
    auto handle = std::make_unique<sandsweep_player>();
    sandsweep_config& wanted = handle->config = widened(config);
    require(wanted.max_ticks_per_advance >= 0, "max_ticks_per_advance must not be negative");
    require(wanted.threads >= 0 && wanted.threads <= 1024, "threads must be from 0 to 1024");
    if (wanted.max_ticks_per_advance == 0) wanted.max_ticks_per_advance = 8;
    Warnings warnings;
    Preset loaded = read_preset(bytes_of(preset, preset_size), warnings);
    if (wanted.wipe != 0) loaded.settings.physics.wipe = true;

    with_gl(wanted, [&](const gl::Api* api) {
      handle->player.emplace(loaded, backend_of(wanted.backend, api), api, std::max(wanted.threads, 1));
    });
    Player& dig = *handle->player;
    dig.guard_against_context_loss();
    if (!loaded.settings.water && dig.backend() == Backend::kCpu) {
      dig.prepare_field();
      handle->changed.reserve(most_rects(dig.size()));
    }
    begin_dig(*handle);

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

sandsweep_result sandsweep_restart(sandsweep_player* player) {
  return with(player, [&](Player& dig) {
    dig.restart();
    begin_dig(*player);
  });
}

sandsweep_result sandsweep_recover_gl(sandsweep_player* player) {
  return with(player, [&](Player& dig) {
    with_gl(player->config, [&](const gl::Api* api) {
      require(api != nullptr, "this player was made without a GL context, so it has none to recover");
      dig.recover(*api);
    });
  });
}

sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id, int32_t phase,
                                 double x, double y, double pressure) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds, x, y, pressure), "a touch's time, position and pressure must be finite");
    require(phase >= SANDSWEEP_TOUCH_DOWN && phase <= SANDSWEEP_TOUCH_CANCEL, "phase must be from 0 to 3");
    feed(*player, make_touch(seconds, id, static_cast<Phase>(phase), x, y, pressure));
  });
}

sandsweep_result sandsweep_tilt(sandsweep_player* player, double seconds, double x, double y) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds, x, y), "a tilt's time and shares must be finite");
    feed(*player, make_tilt(seconds, x, y));
  });
}

sandsweep_result sandsweep_set_tool(sandsweep_player* player, double seconds, int32_t tool) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds), "the time must be finite");
    require(tool >= SANDSWEEP_TOOL_SOFT_BRUSH && tool <= SANDSWEEP_TOOL_TROWEL, "tool must be from 0 to 2");
    feed(*player, make_tool_change(seconds, static_cast<DigTool>(tool)));
  });
}

sandsweep_result sandsweep_skip(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds), "the time must be finite");
    feed(*player, make_skip(seconds));
  });
}

sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture, size_t gesture_size) {
  return with(player, [&](Player& /*dig*/) {
    Warnings warnings;
    const JsonNode file = JsonNode::parse(bytes_of(gesture, gesture_size));
    for (const Touch& touch : resample(read_gesture(file, warnings))) {
      feed(*player, touch);
      player->clock.keep_time_until(touch);
    }
  });
}

sandsweep_result sandsweep_map_point(sandsweep_player* player, double aspect, double* x, double* y) {
  return with(player, [&](const Player& dig) {
    require(x != nullptr && y != nullptr && all_finite(*x, *y), "x and y must point to finite numbers");
    require(all_finite(aspect) && aspect > 0, "aspect must be above 0");
    const water::Spot touch = dig.touch_at({*x, *y}, aspect);
    *x = touch.x;
    *y = touch.y;
  });
}

sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& dig) {
    require(all_finite(seconds), "the time must be finite");
    player->clock.advance(dig, seconds, player->config.max_ticks_per_advance);
  });
}

sandsweep_result sandsweep_draw(sandsweep_player* player, const sandsweep_draw_options* options) {
  return with(player, [&](Player& dig) {
    const sandsweep_draw_options wanted = widened(options);
    require(wanted.view >= SANDSWEEP_VIEW_SHADED && wanted.view <= SANDSWEEP_VIEW_SPEED,
            "view must be from 0 to 7");
    DrawOptions draw{.view = static_cast<View>(wanted.view),
                     .backdrop = (wanted.hide & SANDSWEEP_HIDE_BACKDROP) == 0,
                     .prizes = (wanted.hide & SANDSWEEP_HIDE_PRIZES) == 0};
    if (wanted.flip_y != 0) std::swap(draw.top, draw.bottom);
    dig.draw(draw);
  });
}

sandsweep_result sandsweep_get_status(sandsweep_player* player, sandsweep_status* status) {
  return with(player, [&](const Player& dig) {
    const std::optional<int64_t> deadline = dig.reveal().deadline();
    const auto ticks_left = static_cast<double>(std::max<int64_t>(deadline.value_or(0) - dig.tick(), 0));
    fill(status, [&] {
      return sandsweep_status{
          .backend = dig.backend() == Backend::kGpu ? SANDSWEEP_BACKEND_GPU : SANDSWEEP_BACKEND_CPU,
          .width = dig.size().width,
          .height = dig.size().height,
          .tick = dig.tick(),
          .progress = dig.reveal().progress(),
          .at_rest = dig.at_rest() ? 1 : 0,
          .kind = dig.settings().water ? SANDSWEEP_KIND_WATER : SANDSWEEP_KIND_SAND,
          .prize_count = static_cast<int32_t>(dig.prizes().size()),
          .tool = static_cast<int32_t>(dig.tool()),
          .ending = static_cast<int32_t>(dig.reveal().ending()),
          .seconds_left = deadline ? ticks_left / kTicksPerSecond : -1};
    });
  });
}

sandsweep_result sandsweep_get_signals(sandsweep_player* player, sandsweep_signals* signals) {
  return with(player, [&](Player& dig) {
    fill(signals, [&] {
      const Signals now = dig.signals();
      return sandsweep_signals{0, now.sand_moved, now.brush_speed, now.water_speed};
    });
  });
}

sandsweep_result sandsweep_get_prize(sandsweep_player* player, int32_t index, sandsweep_prize* prize) {
  return with(player, [&](const Player& dig) {
    const size_t at = prize_index(dig, index);
    const Size canvas = dig.size();
    const Placement frame = place(dig.prizes()[at], canvas);
    fill(prize, [&] {
      return sandsweep_prize{.picture = picture_of(dig.prizes()[at].image.get()),
                             .left = frame.left / canvas.width,
                             .top = frame.top / canvas.height,
                             .width = frame.width / canvas.width,
                             .height = frame.height / canvas.height,
                             .progress = dig.reveal().progress(at)};
    });
  });
}

int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event) {
  if (player == nullptr || event == nullptr) return 0;
  return poll_from(player->player->reveal().events(), player->polled.whole, *event);
}

int sandsweep_poll_prize_event(sandsweep_player* player, sandsweep_event* event) {
  if (player == nullptr || event == nullptr) return 0;
  return poll_from(player->player->reveal().prize_events(), player->polled.prizes, *event);
}

sandsweep_result sandsweep_set_prize_png(sandsweep_player* player, int32_t index, const void* png,
                                         size_t png_size) {
  return with(player, [&](Player& dig) {
    const size_t at = prize_index(dig, index);
    dig.show_prize(
        at, std::make_shared<const Image>(to_8_bits(decode_png(bytes_of(png, png_size), kMaxCanvasSide))));
  });
}

sandsweep_result sandsweep_set_prize_rgba(sandsweep_player* player, int32_t index, const uint8_t* rgba,
                                          int32_t width, int32_t height) {
  return with(player, [&](Player& dig) {
    const size_t at = prize_index(dig, index);
    require(rgba != nullptr, "rgba must not be null");
    require(std::min(width, height) >= 1 && std::max(width, height) <= kMaxCanvasSide,
            "each side of the picture must be from 1 to 2048");
    Image image({width, height});
    std::memcpy(static_cast<void*>(image.values().data()), rgba, image.values().size_bytes());
    dig.show_prize(at, std::make_shared<const Image>(std::move(image)));
  });
}

sandsweep_result sandsweep_set_camera(sandsweep_player* player, int32_t orbit, double yaw, double pitch,
                                      double zoom) {
  return with(player, [&](Player& dig) {
    Settings settings = dig.settings();
    require(settings.water.has_value(), "this needs a water preset, but the player has sand");
    require(all_finite(yaw, pitch, zoom), "the camera's angles and zoom must be finite");
    const auto within = [&](const char* key, double value) {
      const SettingInfo& row = row_of(table_for(settings), key);
      return std::clamp(value, row.least, row.most);
    };
    water::Camera& camera = settings.water->look.camera;
    camera.viewpoint = orbit != 0 ? water::Viewpoint::kOrbit : water::Viewpoint::kTop;
    camera.yaw = std::remainder(yaw, 360);
    camera.pitch = within("camera.pitch", pitch);
    camera.zoom = within("camera.zoom", zoom);
    dig.set_settings(settings);
  });
}

sandsweep_result sandsweep_get_field(sandsweep_player* player, sandsweep_field* field) {
  return with(player, [&](Player& dig) {
    fill(field, [&] {
      std::span<const Rect> changed;
      const Grid<uint16_t>& thickness = dig.field(changed);
      player->changed.clear();
      for (const Rect& rect : changed)
        player->changed.push_back({rect.left, rect.top, rect.width(), rect.height()});
      return sandsweep_field{.width = thickness.width(),
                             .height = thickness.height(),
                             .changed_count = static_cast<int32_t>(changed.size()),
                             .thickness = thickness.values().data(),
                             .changed = player->changed.data()};
    });
  });
}

sandsweep_result sandsweep_get_mesh(sandsweep_player* player, sandsweep_mesh* mesh) {
  return with(player, [&](Player& dig) {
    fill(mesh, [&] {
      const water::Mesh& surface = dig.mesh();
      const Vec3 tank = dig.settings().water->physics.tank;
      return sandsweep_mesh{
          .vertex_count = static_cast<int32_t>(surface.vertices.size()),
          .index_count = static_cast<int32_t>(surface.indices.size()),
          .tank = {static_cast<float>(tank.x), static_cast<float>(tank.y), static_cast<float>(tank.z)},
          .vertices = reinterpret_cast<const float*>(surface.vertices.data()),
          .indices = surface.indices.data()};
    });
  });
}

sandsweep_result sandsweep_get_particles(sandsweep_player* player, sandsweep_particles* particles) {
  return with(player, [&](const Player& dig) {
    fill(particles, [&] {
      const water::Particles all = dig.particles();
      return sandsweep_particles{.count = static_cast<int32_t>(all.size()),
                                 .x = all.x.data(),
                                 .y = all.y.data(),
                                 .z = all.z.data(),
                                 .vx = all.vx.data(),
                                 .vy = all.vy.data(),
                                 .vz = all.vz.data(),
                                 .density = all.density.data()};
    });
  });
}

sandsweep_result sandsweep_get_setting(sandsweep_player* player, const char* key, double values[3]) {
  return with(player, [&](const Player& dig) {
    require(values != nullptr, "values must not be null");
    Settings settings = dig.settings();  // The table hands out pointers that could write.
    const std::array numbers = numbers_of(row_of(table_for(settings), key).in(settings));
    std::copy(numbers.begin(), numbers.end(), values);
  });
}

sandsweep_result sandsweep_get_texture(sandsweep_player* player, const char* key,
                                       sandsweep_picture* texture) {
  return with(player, [&](const Player& dig) {
    require(texture != nullptr, "texture must not be null");
    *texture = picture_of((dig.settings().look.*row_of(texture_table(), key).image).get());
  });
}

sandsweep_result sandsweep_save(sandsweep_player* player, const void** bytes, size_t* size) {
  return with(player, [&](Player& dig) {
    require(bytes != nullptr && size != nullptr, "bytes and size must not be null");
    player->saved = dig.save(player->polled);
    *bytes = player->saved.data();
    *size = player->saved.size();
  });
}

sandsweep_result sandsweep_restore(sandsweep_player* player, const void* bytes, size_t size) {
  return with(player, [&](Player& dig) {
    player->polled = dig.load(bytes_of(bytes, size));
    player->clock = HostClock(dig.tick());
    dig.record_into(nullptr);
    player->recording.reset();
  });
}

sandsweep_result sandsweep_get_recording(sandsweep_player* player, const char** gesture) {
  return with(player, [&](Player& /*dig*/) {
    require(gesture != nullptr, "gesture must not be null");
    require(player->config.record != 0, "a recording needs `record` in the config");
    require(player->recording.has_value(), "a restored dig has no recording");
    player->recording_text = write_gesture(*player->recording);
    *gesture = player->recording_text.c_str();
  });
}

sandsweep_result sandsweep_finish(sandsweep_player* player) {
  return with(player, [](Player& dig) { dig.run_to_rest(); });
}

sandsweep_result sandsweep_state_hash(sandsweep_player* player, uint64_t* hash) {
  return with(player, [&](Player& dig) {
    require(hash != nullptr, "hash must not be null");
    *hash = dig.hash();
  });
}

sandsweep_result sandsweep_read_thickness(sandsweep_player* player, uint16_t* thickness, size_t count) {
  return with(player, [&](Player& dig) {
    const Grid<uint16_t> field = dig.thickness();
    require(thickness != nullptr && count >= field.values().size(),
            "thickness must have room for width * height values");
    std::copy(field.values().begin(), field.values().end(), thickness);
  });
}
