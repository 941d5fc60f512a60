#pragma once

#include <memory>
#include <span>

#include "render/draw_options.hpp"
#include "sim/core/prize.hpp"
#include "sim/sand/look.hpp"
#include "sim/sand/solver.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/scene.hpp"

// All that a player asks of OpenGL. With SANDSWEEP_NO_GL there is no implementation, and nothing to link.
namespace sandsweep {

namespace gl {
struct Api;
}

// Where sand is simulated.
enum class Backend : uint8_t { kCpu, kGpu };

class SandDisplay {
 public:
  virtual ~SandDisplay() = default;
  virtual void set_look(const sand::Look& look) = 0;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  // `changed` is since the last draw.
  virtual void draw(sand::Solver& solver, const TileMask& changed, int64_t tick,
                    const DrawOptions& options) = 0;
};

class WaterDisplay {
 public:
  virtual ~WaterDisplay() = default;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  virtual void draw(const water::Scene& scene, const water::Particles& particles, int64_t tick,
                    uint64_t revision, const DrawOptions& options) = 0;
};

// One context. It must outlive what it makes, and those are only used while it is borrowed.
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

  virtual std::unique_ptr<sand::Solver> make_solver(Size canvas) = 0;
  virtual std::unique_ptr<SandDisplay> make_sand_display(Size canvas, Backend backend) = 0;
  virtual std::unique_ptr<WaterDisplay> make_water_display() = 0;

  // Leaves a mark in the context. Throws gl::Error if none is current.
  virtual void watch() = 0;
  // True if it was watched, and the current context lacks that mark.
  [[nodiscard]] virtual bool lost() const = 0;
  // From now on nothing that it made is deleted: those names may be someone else's in a new context.
  virtual void forget() = 0;
  [[nodiscard]] virtual const gl::Api& api() const = 0;

 private:
  virtual void borrow() = 0;
  virtual void give_back() = 0;
};

std::unique_ptr<Graphics> make_graphics(const gl::Api& api);

// The GPU solver on a real GPU; the CPU solver under a software renderer, or without GL.
Backend best_backend(const gl::Api* api);

// Of the GPU's memory. Drawing is counted without the prizes' own pictures and the look's textures.
size_t gpu_solver_bytes(Size canvas);
size_t sand_display_bytes(Size canvas, Backend backend, Size viewport);

}  // namespace sandsweep
