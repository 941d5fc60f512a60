// The calls of sandsweep.h that make a player, at once or in steps, and a group for players to share.
#include "app/runtime/c_api/boundary.hpp"

#ifndef SANDSWEEP_NO_GL
#include "render/gl/api.hpp"
#endif

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

using Stage = Creation::Stage;

sandsweep_config checked_config(const sandsweep_config* given) {
  sandsweep_config config = widened(given);
  if (config.reserved != 0) refuse_new_field();
  require(config.backend >= SANDSWEEP_BACKEND_AUTO && config.backend <= SANDSWEEP_BACKEND_GPU,
          "backend must be from 0 to 2");
  require(config.max_ticks_per_advance >= 0, "max_ticks_per_advance must not be negative");
  require(config.threads >= 0 && config.threads <= 1024, "threads must be from 0 to 1024");
  require((config.allocate == nullptr) == (config.release == nullptr),
          "set both allocate and release, or neither");
  require((config.enqueue_task == nullptr) == (config.finish_task == nullptr),
          "set both enqueue_task and finish_task, or neither");
#ifdef SANDSWEEP_NO_GL
  require(config.get_gl_function == nullptr,
          "get_gl_function must be null: this runtime was built without OpenGL");
#endif
  if (config.max_ticks_per_advance == 0) config.max_ticks_per_advance = 8;
  return config;
}

// Gives `body` the current context's functions.
template <typename Body>
void with_gl([[maybe_unused]] const sandsweep_player& handle, [[maybe_unused]] const Body& body) {
#ifndef SANDSWEEP_NO_GL
  gl::Api api(handle.config.get_gl_function, handle.config.user);
  api.share_through({handle.shared, &handle.shared->library});
  body(api);
#endif
}

Threads threads_of(const sandsweep_config& config) {
  return {std::max(config.threads, 1), {config.enqueue_task, config.finish_task, config.user}};
}

GlTerms terms_of(const sandsweep_config& config) {
  return {config.waive_gl_state == 0, {config.load_program, config.store_program, config.user}};
}

Backend backend_of(const sandsweep_config& config, const gl::Api& api) {
  if (config.backend == SANDSWEEP_BACKEND_GPU) return Backend::kGpu;
  // The GPU solver takes many more calls than a host that waives its state is promised, and reads back.
  const bool open = config.backend == SANDSWEEP_BACKEND_AUTO && config.waive_gl_state == 0;
  return open ? best_backend(&api) : Backend::kCpu;
}

void attach_gl(sandsweep_player& handle, const Preset& preset) {
  with_gl(handle, [&](const gl::Api& api) {
    const Backend backend = backend_of(handle.config, api);
    if (handle.player && (backend == Backend::kCpu || !handle.player->kind().has_gpu_solver)) {
      handle.player->attach(api, terms_of(handle.config));
    } else {
      handle.player.emplace(preset, backend, &api, threads_of(handle.config), terms_of(handle.config));
    }
  });
  handle.player->guard_against_context_loss();
}

void end_creation(sandsweep_player& handle) {
  Player& dig = *handle.player;
  // A game that draws with GL seldom wants the field. Level 1 promised that asking for it never allocates.
  const bool level_1 = handle.config.size <= offsetof(sandsweep_config, group);
  if ((handle.config.get_gl_function == nullptr || level_1) && dig.has_bed() &&
      dig.backend() == Backend::kCpu) {
    dig.bed().prepare_field();
    handle.changed.reserve(most_rects(dig.size()));
  }
  begin_dig(handle);
  std::string lines;
  for (const Message& warning : handle.creation->warnings) lines += in_english(warning) + '\n';
  handle.warnings = lines;
  handle.creation.reset();
}

// With `gl_is_current`, it need not build the CPU solver before it knows which one it wants.
void take_creation_step(sandsweep_player& handle, bool gl_is_current) {
  Creation& creation = *handle.creation;
  const sandsweep_config& config = handle.config;
  const bool has_gl = config.get_gl_function != nullptr;
  if (creation.stage == Stage::kReading) {
    creation.preset = creation.loader->step(creation.warnings);
    if (!creation.preset) return;
    creation.loader.reset();
    if (config.wipe != 0) kind_of(creation.preset->settings).make_cheapest(creation.preset->settings);
    const bool straight_to_gl = has_gl && (gl_is_current || config.backend == SANDSWEEP_BACKEND_GPU);
    creation.stage = straight_to_gl ? Stage::kAttaching : Stage::kSimulating;
  } else if (creation.stage == Stage::kSimulating) {
    const Backend backend = config.backend == SANDSWEEP_BACKEND_GPU ? Backend::kGpu : Backend::kCpu;
    handle.player.emplace(*creation.preset, backend, nullptr, threads_of(config));
    creation.stage = Stage::kAttaching;
    if (!has_gl) end_creation(handle);
  } else {
    attach_gl(handle, *creation.preset);
    end_creation(handle);
  }
}

// Runs `body` on a new handle, and hands that over unless it throws.
template <typename Body>
sandsweep_result with_new_player(const void* preset, size_t preset_size, const sandsweep_config* config,
                                 sandsweep_player** player, std::span<char> message, const Body& body) {
  try {
    require(player != nullptr, "player must not be null");
    *player = nullptr;
    const sandsweep_config wanted = checked_config(config);
    const UsingHeap heap(heap_of(wanted));
    auto handle = std::make_unique<sandsweep_player>();
    handle->config = wanted;
    handle->shared = wanted.group != nullptr ? wanted.group->shared : share_on_heap<Shared>();
    handle->creation = std::make_unique<Creation>(bytes_of(preset, preset_size), handle->shared->pictures);
    body(*handle);
    copy_text(handle->warnings, message);
    *player = handle.release();
    return SANDSWEEP_OK;
  } catch (...) {
    return report_exception(message);
  }
}

}  // namespace

sandsweep_result sandsweep_create(const void* preset, size_t preset_size, const sandsweep_config* config,
                                  sandsweep_player** player, char* message, size_t message_size) {
  const std::span text(message, message == nullptr ? 0 : message_size);
  return with_new_player(preset, preset_size, config, player, text, [](sandsweep_player& handle) {
    while (handle.creation) take_creation_step(handle, true);
    while (handle.player->prepare({}, {}, true) != Preparation::kDone) continue;
  });
}

sandsweep_result sandsweep_begin_create(const void* preset, size_t preset_size,
                                        const sandsweep_config* config, sandsweep_player** player,
                                        char* message, size_t message_size) {
  const std::span text(message, message == nullptr ? 0 : message_size);
  return with_new_player(preset, preset_size, config, player, text, [](sandsweep_player& /*handle*/) {});
}

sandsweep_result sandsweep_prepare(sandsweep_player* player, const sandsweep_draw_options* options,
                                   int32_t* next) {
  if (player != nullptr && player->creation && player->creation->stage == Stage::kFailed)
    return player->creation->failure;
  bool stepping = false;
  const sandsweep_result result = with_handle(player, [&] {
    require(next != nullptr, "next must not be null");
    const Drawing wanted = drawing_of(options);
    if (player->creation) {
      stepping = true;
      take_creation_step(*player, false);
      const bool gl_free = player->creation && player->creation->stage != Stage::kAttaching;
      *next = gl_free                                     ? SANDSWEEP_NEXT_ANY_THREAD
              : player->config.get_gl_function != nullptr ? SANDSWEEP_NEXT_GL
                                                          : SANDSWEEP_NEXT_NOTHING;
      return;
    }
    const Preparation done = player->player->prepare(wanted.options, wanted.target.viewport.size(), false);
    *next = done == Preparation::kDone      ? SANDSWEEP_NEXT_NOTHING
            : done == Preparation::kStepped ? SANDSWEEP_NEXT_GL
                                            : SANDSWEEP_NEXT_LATER;
  });
  if (result == SANDSWEEP_OK || !stepping) return result;
  // With no context current, or a lost one, nothing is spoilt: the same step starts afresh next time.
  if (result == SANDSWEEP_GL_FAILED) {
    player->player.reset();
  } else {
    player->creation->stage = Stage::kFailed;
    player->creation->failure = result;
  }
  return result;
}

const char* sandsweep_warnings(const sandsweep_player* player) {
  return player == nullptr ? "" : player->warnings.c_str();
}

void sandsweep_destroy(sandsweep_player* player) { delete player; }

sandsweep_result sandsweep_recover_gl(sandsweep_player* player) {
  return with(player, [&](Player& dig) {
    require(player->config.get_gl_function != nullptr,
            "this player was made without a GL context, so it has none to recover");
    with_gl(*player, [&](const gl::Api& api) { dig.recover(api); });
  });
}

sandsweep_result sandsweep_create_group(const sandsweep_config* config, sandsweep_group** group) {
  try {
    require(group != nullptr, "group must not be null");
    *group = nullptr;
    const UsingHeap heap(heap_of(checked_config(config)));
    auto made = std::make_unique<sandsweep_group>();
    made->shared = share_on_heap<Shared>();
    made->shared->library.keeps = true;
    *group = made.release();
    return SANDSWEEP_OK;
  } catch (...) {
    return report_exception({});
  }
}

void sandsweep_destroy_group(sandsweep_group* group) { delete group; }
