#pragma once

#include <sandsweep.h>

#include <string>

namespace sandsweep::bench {

// The C API of one version of the runtime. Calls that it lacks are null.
struct RuntimeCalls {
  // This build's own, unless a shared library is named.
  static RuntimeCalls of(const std::string& library);

  [[nodiscard]] bool has_level_2() const { return prepare != nullptr; }

  decltype(&sandsweep_create) create = sandsweep_create;
  decltype(&sandsweep_destroy) destroy = sandsweep_destroy;
  decltype(&sandsweep_last_error) last_error = sandsweep_last_error;
  decltype(&sandsweep_queue_gesture) queue_gesture = sandsweep_queue_gesture;
  decltype(&sandsweep_advance) advance = sandsweep_advance;
  decltype(&sandsweep_draw) draw = sandsweep_draw;
  decltype(&sandsweep_finish) finish = sandsweep_finish;
  decltype(&sandsweep_save) save = sandsweep_save;
  decltype(&sandsweep_restore) restore = sandsweep_restore;

  decltype(&sandsweep_begin_create) begin_create = sandsweep_begin_create;
  decltype(&sandsweep_prepare) prepare = sandsweep_prepare;
  decltype(&sandsweep_needs_draw) needs_draw = sandsweep_needs_draw;
  decltype(&sandsweep_create_group) create_group = sandsweep_create_group;
  decltype(&sandsweep_destroy_group) destroy_group = sandsweep_destroy_group;
  decltype(&sandsweep_save) save_compact = sandsweep_save_compact;
};

}  // namespace sandsweep::bench
