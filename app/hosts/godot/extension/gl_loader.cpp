#include "app/hosts/godot/extension/gl_loader.hpp"

#include <initializer_list>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace sandsweep::godot {

#ifdef _WIN32

// OpenGL 1.1's functions are the library's own exports.
sandsweep_gl_function find_gl_function(void* /*user*/, const char* name) {
  const auto exported = [](const char* symbol) {
    return reinterpret_cast<sandsweep_gl_function>(GetProcAddress(GetModuleHandleW(L"opengl32.dll"), symbol));
  };
  if (const sandsweep_gl_function own = exported(name)) return own;
  const auto look_up =
      reinterpret_cast<sandsweep_gl_function(WINAPI*)(const char*)>(exported("wglGetProcAddress"));
  return look_up == nullptr ? nullptr : look_up(name);
}

#else

sandsweep_gl_function find_gl_function(void* /*user*/, const char* name) {
  struct Binding {
    const char* library;
    const char* current_context;
    const char* look_up;
  };
  for (const Binding& binding : {Binding{"libEGL.so.1", "eglGetCurrentContext", "eglGetProcAddress"},
                                 {"libEGL.so", "eglGetCurrentContext", "eglGetProcAddress"},
                                 {"libGL.so.1", "glXGetCurrentContext", "glXGetProcAddressARB"}}) {
    void* library = dlopen(binding.library, RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) continue;
    const auto current = reinterpret_cast<void* (*)()>(dlsym(library, binding.current_context));
    const auto look_up =
        reinterpret_cast<sandsweep_gl_function (*)(const char*)>(dlsym(library, binding.look_up));
    dlclose(library);  // Godot keeps it open.
    if (current != nullptr && look_up != nullptr && current() != nullptr) return look_up(name);
  }
  // Apple's frameworks export every function.
  return reinterpret_cast<sandsweep_gl_function>(dlsym(RTLD_DEFAULT, name));
}

#endif

}  // namespace sandsweep::godot
