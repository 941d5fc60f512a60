#pragma once

#include <optional>

#include "render/draw_options.hpp"
#include "render/gl/host_sampler.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep {

// Stands between a medium's renderer and the host's target. Where the picture must be placed, faded or
// converted, the renderer draws into a picture that is kept here, so that moving it shades nothing again.
class Presenter {
 public:
  explicit Presenter(const gl::Api& api) : api_(api) {}

  // What the renderer will be asked for. It also holds the program that such a draw needs.
  PictureRequest plan(const DrawOptions& options, const DrawTarget& target);
  // Points `host` at where the renderer must draw, and returns its options. It need not draw if none are
  // returned, which can only be if its picture has not `changed`.
  std::optional<DrawOptions> begin(const DrawOptions& options, gl::HostState& host, bool changed);
  void end(const DrawOptions& options, gl::HostState& host);

 private:
  struct Composer {
    explicit Composer(const gl::Api& api);

    std::optional<gl::Program> program;
    size_t variant = 0;
    gl::RectBatch corners;
    gl::HostSampler sampler;
    std::optional<gl::Target> picture;
  };

  void attach(uint32_t texture, gl::HostState& host);

  const gl::Api& api_;
  std::optional<gl::Handle<&gl::Api::GenFramebuffers, &gl::Api::DeleteFramebuffers>> framebuffer_;
  uint32_t attached_ = 0;
  std::optional<Composer> composer_;
  DrawTarget target_;  // Of the latest draw, with what was asked of GL filled in.
  bool finished_ = false;
};

}  // namespace sandsweep
