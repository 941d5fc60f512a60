#pragma once

#include <sandsweep.h>

#include <memory>
#include <span>

#include "app/hosts/godot/extension/variant.hpp"

namespace sandsweep::godot {

// What a SandsweepRuntime holds. That class is sandsweep.h for the add-on's scripts, and not for games.
struct Runtime {
  std::shared_ptr<sandsweep_group> group;
  std::unique_ptr<sandsweep_player, void (*)(sandsweep_player*)> player{nullptr, sandsweep_destroy};
  std::string error;
};

// It throws on failure. The script then gets null, and error() gives the cause.
struct Method {
  const char* name;
  size_t argument_count;
  Variant (*call)(Runtime& runtime, std::span<const Variant> arguments);
};

std::span<const Method> runtime_methods();

}  // namespace sandsweep::godot
