#pragma once

#include <sandsweep.h>

namespace sandsweep::godot {

// A function of the context that the Compatibility renderer has made current. Godot lends extensions no
// loader.
sandsweep_gl_function find_gl_function(void* user, const char* name);

}  // namespace sandsweep::godot
