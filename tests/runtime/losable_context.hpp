#pragma once

#include "app/publish/offscreen/context.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::c_api {

// A context of the test's own, which it may destroy. The shared one is current again afterwards.
class LosableContext {
 public:
  LosableContext() {
    scenes::shared_gl();
    display_ = egl<void*()>("eglGetCurrentDisplay")();
    shared_ = egl<void*()>("eglGetCurrentContext")();
    renew();
  }
  ~LosableContext() {
    lose();
    egl<unsigned(void*, void*, void*, void*)>("eglMakeCurrent")(display_, nullptr, nullptr, shared_);
  }
  void lose() { context_.reset(); }
  void renew() { context_.emplace(); }

 private:
  template <typename Function>
  static Function* egl(const char* name) {
    return reinterpret_cast<Function*>(HeadlessContext::get_function(nullptr, name));
  }

  void* display_;
  void* shared_;
  std::optional<HeadlessContext> context_;
};

}  // namespace sandsweep::c_api
