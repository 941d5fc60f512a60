#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "render/draw_options.hpp"
#include "render/draw_target.hpp"
#include "render/preparation.hpp"
#include "render/program_cache.hpp"
#include "sim/core/heap.hpp"

// All that a player asks of OpenGL. With SANDSWEEP_NO_GL there is no implementation, and nothing to link.
namespace sandsweep {

namespace gl {
struct Api;
class HostState;
}  // namespace gl

// Where sand is simulated.
enum class Backend : uint8_t { kCpu, kGpu };

// What a host has agreed to.
struct GlTerms {
  // Otherwise its state is neither read nor put back, and nothing asks whether the context is lost.
  bool restores = true;
  ProgramCache cache;
};

// One context. It must outlive the objects made in it, and those are only used while it is borrowed.
class Graphics : public OnHeap {
 public:
  // Ends as the terms say. Null borrows nothing.
  class Borrowed {
   public:
    explicit Borrowed(Graphics* graphics, const DrawTarget& target = {}) : graphics_(graphics) {
      if (graphics_ != nullptr) graphics_->borrow(target);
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

  virtual void watch() = 0;
  // True if it was watched, and the current context is another.
  [[nodiscard]] virtual bool lost() const = 0;
  // The same, but where the terms forbid asking GL, only if another player has found out.
  [[nodiscard]] virtual bool seems_lost() const = 0;
  // From now on nothing made in it is deleted: those names may be someone else's in a new context.
  virtual void forget() = 0;
  [[nodiscard]] virtual const gl::Api& api() const = 0;
  [[nodiscard]] virtual const GlTerms& terms() const = 0;
  // One step toward the programs that its objects hold.
  virtual Preparation compile(bool wait) = 0;

  // As a Presenter's. A medium draws between the last two.
  virtual PictureRequest plan_picture(const DrawOptions& options, const DrawTarget& target) = 0;
  virtual std::optional<DrawOptions> begin_picture(const DrawOptions& options, bool changed) = 0;
  virtual void end_picture(const DrawOptions& options) = 0;

 private:
  virtual void borrow(const DrawTarget& target) = 0;
  virtual void give_back() = 0;
};

// Throws gl::Error if no context is current.
std::unique_ptr<Graphics> make_graphics(const gl::Api& api, const GlTerms& terms = {});

// The one that costs less.
Backend best_backend(const gl::Api* api);

}  // namespace sandsweep
