#include "tests/bench/phone/host/runtime_calls.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace sandsweep::bench {

RuntimeCalls RuntimeCalls::of(const std::string& library) {
  RuntimeCalls calls;
  if (library.empty()) return calls;
  void* opened = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (opened == nullptr) throw std::runtime_error("cannot load " + library);
  const auto find = [&]<typename Call>(Call& call, const std::string& name) {
    call = reinterpret_cast<Call>(dlsym(opened, ("sandsweep_" + name).c_str()));
  };
  find(calls.create, "create");
  find(calls.destroy, "destroy");
  find(calls.last_error, "last_error");
  find(calls.queue_gesture, "queue_gesture");
  find(calls.advance, "advance");
  find(calls.draw, "draw");
  find(calls.finish, "finish");
  find(calls.save, "save");
  find(calls.restore, "restore");
  find(calls.begin_create, "begin_create");
  find(calls.prepare, "prepare");
  find(calls.needs_draw, "needs_draw");
  find(calls.create_group, "create_group");
  find(calls.destroy_group, "destroy_group");
  find(calls.save_compact, "save_compact");
  return calls;
}

}  // namespace sandsweep::bench
