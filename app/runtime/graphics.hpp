#pragma once

#include <cstdint>
#include <memory>

// All that a player asks of OpenGL. With SANDSWEEP_NO_GL there is no implementation, and nothing to link.
namespace sandsweep {

namespace gl {
struct Api;
class HostState;
}  // namespace gl

// Where sand is simulated.
enum class Backend : uint8_t { kCpu, kGpu };

// One context. It must outlive the objects made in it, and those are only used while it is borrowed.
class Graphics {
 public:
  // Puts the host's state back when it ends. Null borrows nothing.
  class Borrowed {
   public:
    explicit Borrowed(Graphics* graphics) : graphics_(graphics) {
      if (graphics_ != nullptr) graphics_->borrow();
    }
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
      if (graphics_ != nullptr) graphics_->give_back();
    }

   private:
    Graphics* graphics_;
  };

  virtual ~Graphics() = default;

  // What its objects must call, so that forget() reaches them.
  [[nodiscard]] virtual const gl::Api& objects_api() const = 0;
  // The state that it will give back.
  [[nodiscard]] virtual const gl::HostState& host() const = 0;

  // Leaves a mark in the context. Throws gl::Error if none is current.
  virtual void watch() = 0;
  // True if it was watched, and the current context lacks that mark.
  [[nodiscard]] virtual bool lost() const = 0;
  // From now on nothing made in it is deleted: those names may be someone else's in a new context.
  virtual void forget() = 0;
  [[nodiscard]] virtual const gl::Api& api() const = 0;

 private:
  virtual void borrow() = 0;
  virtual void give_back() = 0;
};

std::unique_ptr<Graphics> make_graphics(const gl::Api& api);

// The GPU solver on a real GPU; the CPU solver under a software renderer, or without GL.
Backend best_backend(const gl::Api* api);

}  // namespace sandsweep
