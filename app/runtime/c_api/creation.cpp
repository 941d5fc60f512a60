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
  require(config.backend >= SANDSWEEP_BACKEND_AUTO && config.backend <= SANDSWEEP_BACKEND_GPU,
          "backend must be from 0 to 2");
  require(config.max_ticks_per_advance >= 0, "max_ticks_per_advance must not be negative");
  require(config.threads >= 0 && config.threads <= 1024, "threads must be from 0 to 1024");
  require((config.allocate == nullptr) == (config.release == nullptr),
          "set both allocate and release, or neither");
  require((config.enqueue_task == nullptr) == (config.finish_task == nullptr),
          "set both enqueue_task and finish_task, or neither");
  require(config.draw_in_steps == 0 ||
              (config.get_gl_function == nullptr && config.backend != SANDSWEEP_BACKEND_GPU),
          "a player that draws in steps takes no get_gl_function, and has no GPU backend");
#ifdef SANDSWEEP_NO_GL
  require(config.draw_in_steps == 0, "draw_in_steps must be 0: this runtime was built without its renderers");
  require(config.get_gl_function == nullptr,
          "get_gl_function must be null: this runtime was built without OpenGL");
#endif
  if (config.max_ticks_per_advance == 0) config.max_ticks_per_advance = 8;
  return config;
}

bool draws(const sandsweep_config& config) {
  return config.get_gl_function != nullptr || config.draw_in_steps != 0;
}

// Gives `body` the current context's functions, or those that write down steps.
template <typename Body>
void with_gl([[maybe_unused]] const sandsweep_player& handle, [[maybe_unused]] const Body& body) {
#ifndef SANDSWEEP_NO_GL
  if (handle.recorder) return body(steps::Recorder::api());
  gl::Api api(handle.config.get_gl_function, handle.config.user);
  api.share_through({handle.shared, &handle.shared->library});
  body(api);
#endif
}

Threads threads_of(const sandsweep_config& config) {
  return {std::max(config.threads, 1), {config.enqueue_task, config.finish_task, config.user}};
}

GlTerms terms_of(const sandsweep_config& config) {
  if (config.draw_in_steps != 0) return {.restores = false};
  return {config.waive_gl_state == 0, {config.load_program, config.store_program, config.user}};
}

Backend backend_of(const sandsweep_config& config, const gl::Api& api) {
  if (config.backend == SANDSWEEP_BACKEND_GPU) return Backend::kGpu;
  // The GPU solver takes many more calls than a host that waives its state is promised, and reads back.
  const bool open = config.backend == SANDSWEEP_BACKEND_AUTO && terms_of(config).restores;
  return open ? best_backend(&api) : Backend::kCpu;
}

std::unique_ptr<Player> player_on(const gl::Api& api, const Creation& creation,
                                  const sandsweep_config& config) {
  return std::make_unique<Player>(*creation.preset, backend_of(config, api), &api, threads_of(config),
                                  terms_of(config), creation.groundwork.get());
}

void attach_gl(sandsweep_player& handle) {
  with_gl(handle, [&](const gl::Api& api) {
    const Backend backend = backend_of(handle.config, api);
    if (handle.player && (backend == Backend::kCpu || !handle.player->kind().has_gpu_solver)) {
      handle.player->attach(api, terms_of(handle.config));
    } else {
      handle.player = player_on(api, *handle.creation, handle.config);
    }
  });
  handle.player->guard_against_context_loss();
}

void prepare_field(sandsweep_player& handle, Player& dig) {
  // A game that draws with GL seldom wants the field. Level 1 promised that asking for it never allocates.
  if ((!draws(handle.config) || is_level_1(handle.config)) && dig.has_bed() &&
      dig.backend() == Backend::kCpu) {
    dig.bed().prepare_field();
    handle.changed.reserve(most_rects(dig.size()));
  }
}

HeapString lines_of(const Warnings& warnings) {
  HeapString lines;
  for (const Message& warning : warnings) lines.append(in_english(warning)).append("\n");
  return lines;
}

void end_creation(sandsweep_player& handle) {
  prepare_field(handle, *handle.player);
  begin_dig(handle);
  handle.warnings = lines_of(handle.creation->warnings);
  handle.held = std::move(handle.creation->held);
  handle.creation.reset();
}

// Puts a pull in the place of the banner that was read.
void hold_banner(Creation& creation, const sandsweep_player& handle) {
  HeldBanner& held = *(creation.held = std::make_unique<HeldBanner>());
  held.banner = std::move(*creation.preset);
  if (handle.held) held.take_pull_of(*handle.held);
  creation.preset = held.scene(held.won, held.seed, handle.config);
}

// Returns true once it has the preset, and its groundwork.
bool take_reading_step(Creation& creation, const sandsweep_player& handle) {
  if (creation.groundwork) return creation.groundwork->step(*creation.preset);
  creation.preset = creation.loader->step(creation.warnings);
  if (!creation.preset) return false;
  creation.loader.reset();
  if (creation.preset->banner) hold_banner(creation, handle);
  const MediumKind& kind = kind_of(creation.preset->settings);
  if (handle.config.wipe != 0) kind.make_cheapest(creation.preset->settings);
  if (kind.begin_groundwork != nullptr) creation.groundwork = kind.begin_groundwork(*creation.preset);
  return !creation.groundwork;
}

std::unique_ptr<Player> player_without_gl(const Creation& creation, Backend backend,
                                          const sandsweep_config& config) {
  return std::make_unique<Player>(*creation.preset, backend, nullptr, threads_of(config), GlTerms(),
                                  creation.groundwork.get());
}

// While the handle's own player lives, this one finds its programs compiled.
std::unique_ptr<Player> successor(sandsweep_player& handle, const Creation& creation) {
  const sandsweep_config& config = handle.config;
  if (!draws(config)) return player_without_gl(creation, Backend::kCpu, config);
  std::unique_ptr<Player> player;
  with_gl(handle, [&](const gl::Api& api) { player = player_on(api, creation, config); });
  player->guard_against_context_loss();
  return player;
}

// With `gl_is_current`, it need not build the CPU solver before it knows which one it wants.
void take_creation_step(sandsweep_player& handle, bool gl_is_current) {
  Creation& creation = *handle.creation;
  const sandsweep_config& config = handle.config;
  const bool has_gl = draws(config);
  if (creation.stage == Stage::kReading) {
    if (!take_reading_step(creation, handle)) return;
    const bool straight_to_gl = has_gl && (gl_is_current || config.backend == SANDSWEEP_BACKEND_GPU);
    creation.stage = straight_to_gl ? Stage::kAttaching : Stage::kSimulating;
  } else if (creation.stage == Stage::kSimulating) {
    const Backend backend = config.backend == SANDSWEEP_BACKEND_GPU ? Backend::kGpu : Backend::kCpu;
    handle.player = player_without_gl(creation, backend, config);
    creation.stage = Stage::kAttaching;
    if (!has_gl) end_creation(handle);
  } else {
    attach_gl(handle);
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
    if (wanted.draw_in_steps != 0) handle->recorder = std::make_unique<steps::Recorder>();
    const Serving serving(*handle);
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
    const Drawing wanted = drawing_of(*player, options);
    const int32_t drawing_next = player->recorder ? SANDSWEEP_NEXT_ANY_THREAD : SANDSWEEP_NEXT_GL;
    if (player->creation) {
      stepping = true;
      take_creation_step(*player, false);
      const bool gl_free = player->creation && player->creation->stage != Stage::kAttaching;
      *next = gl_free                 ? SANDSWEEP_NEXT_ANY_THREAD
              : draws(player->config) ? drawing_next
                                      : SANDSWEEP_NEXT_NOTHING;
      return;
    }
    const Preparation done = player->player->prepare(wanted.options, wanted.target, false);
    *next = done == Preparation::kDone      ? SANDSWEEP_NEXT_NOTHING
            : done == Preparation::kStepped ? drawing_next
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

sandsweep_result sandsweep_reload(sandsweep_player* player, const void* preset, size_t preset_size,
                                  int32_t* kept) {
  return with(player, [&](Player& dig) {
    Creation creation(bytes_of(preset, preset_size), player->shared->pictures);
    while (!take_reading_step(creation, *player)) continue;
    HeapString warnings = lines_of(creation.warnings);
    std::unique_ptr<Player> next = successor(*player, creation);
    prepare_field(*player, *next);
    const bool goes_on = next->take_dig_of(dig);
    player->player = std::move(next);
    player->held = std::move(creation.held);
    player->warnings = std::move(warnings);
    if (!goes_on) begin_dig(*player);
    if (kept != nullptr) *kept = goes_on ? 1 : 0;
  });
}

sandsweep_result sandsweep_recover_gl(sandsweep_player* player) {
  return with(player, [&](Player& dig) {
    require(draws(player->config), "this player was made without a GL context, so it has none to recover");
#ifndef SANDSWEEP_NO_GL
    if (player->recorder) player->recorder->forget_all();
#endif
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
