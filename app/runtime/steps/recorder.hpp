#pragma once

#include "app/runtime/steps/geometry.hpp"
#include "app/runtime/steps/programs.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::gl {
struct Api;
}

namespace sandsweep::steps {

// Stands in for as much of OpenGL as the renderers use, and writes down what they do as sandsweep.h's steps.
// So an engine without GL gets the editor's own passes, and a change to them needs no change here.
class Recorder : public OnHeap {
 public:
  // GL's functions take no context, so they reach the recorder that this thread is using. With none, they can
  // only delete, which does nothing.
  class Using {
   public:
    explicit Using(Recorder* recorder);
    Using(const Using&) = delete;
    Using& operator=(const Using&) = delete;
    ~Using();

   private:
    Recorder* before_;
  };

  static Recorder* in_use();
  // Use it only while a recorder is.
  static gl::Api api();

  // The texture to draw a picture of that size into. Another size makes another.
  uint32_t picture(Size size);
  sandsweep_steps hand_over();
  // As if a context were lost: nothing that was made is known any more.
  void forget_all();
  void observe(std::function<void(const ProgramText&)> observer) {
    programs_.on_sealed = std::move(observer);
  }

 private:
  friend struct Functions;

  struct Texture {
    uint32_t name;
    Size size;
    int32_t format;
    uint32_t sampling;
  };
  struct Sampler {
    uint32_t name;
    uint32_t sampling;
  };
  struct Framebuffer {
    uint32_t name;
    std::array<uint32_t, 3> textures;  // As a pass lists them.
  };

  Texture& bound_texture() { return textures_[units_[unit_]]; }
  void set_sampling(uint32_t flag, bool on);
  void create(uint32_t name, Size size, int32_t format);
  void promise(uint32_t texture, uint32_t use);
  void destroy(uint32_t texture);
  void upload(const Rect& rect, const void* texels);
  void make_mipmaps();
  void add_outside_pass(const sandsweep_step& step);
  sandsweep_step& pass();
  // `which` is 0 or 1 for a colour, or 2 for the depths.
  void clear(size_t which, const float* colour);
  void fill(uint32_t bits);
  sandsweep_step begin_draw();
  void end_draw(const sandsweep_step& draw);

  StepList list_;
  Programs programs_;
  Geometry geometry_;
  Named<Texture> textures_;
  Named<Framebuffer> framebuffers_;
  Named<Sampler> sampler_objects_;
  uint32_t last_name_ = 0;
  uint32_t picture_ = 0;

  std::array<uint32_t, kUnits> units_{};
  std::array<uint32_t, kUnits> samplers_{};
  size_t unit_ = 0;
  uint32_t framebuffer_ = 0;
  uint32_t draw_flags_ = 0;
  bool clockwise_ = false;
  bool in_pass_ = false;
  bool just_filled_ = false;
};

}  // namespace sandsweep::steps
