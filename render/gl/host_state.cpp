#include "render/gl/host_state.hpp"

namespace sandsweep::gl {
namespace {

constexpr GLenum kDesktopLogicOp = 0x0BF2;
constexpr GLenum kDesktopPrimitiveRestart = 0x8F9D;
// The scissor test comes first: bind_target() restores it early.
constexpr std::array<GLenum, 12> kSwitches{GL_SCISSOR_TEST,
                                           GL_BLEND,
                                           GL_CULL_FACE,
                                           GL_DEPTH_TEST,
                                           GL_DITHER,
                                           GL_POLYGON_OFFSET_FILL,
                                           GL_RASTERIZER_DISCARD,
                                           GL_SAMPLE_ALPHA_TO_COVERAGE,
                                           GL_SAMPLE_COVERAGE,
                                           GL_STENCIL_TEST,
                                           kDesktopLogicOp,
                                           kDesktopPrimitiveRestart};
constexpr std::array<GLenum, 6> kBlending{GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
                                          GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
constexpr std::array<GLenum, 4> kBufferTargets{GL_ARRAY_BUFFER, GL_UNIFORM_BUFFER, GL_PIXEL_PACK_BUFFER,
                                               GL_PIXEL_UNPACK_BUFFER};
constexpr std::array<GLenum, 4> kBufferBindings{GL_ARRAY_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
                                                GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING};
// Two alignments, which we set to 1, then the rest, which we set to 0.
constexpr std::array<GLenum, 8> kPixelStore{GL_PACK_ALIGNMENT,    GL_UNPACK_ALIGNMENT,  GL_PACK_ROW_LENGTH,
                                            GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_ROWS,    GL_UNPACK_SKIP_ROWS,
                                            GL_PACK_SKIP_PIXELS,  GL_UNPACK_SKIP_PIXELS};

GLint integer(const Api& api, GLenum name) {
  GLint value = 0;
  api.GetIntegerv(name, &value);
  return value;
}

size_t switch_count(const Api& api) { return kSwitches.size() - (api.embedded ? 2 : 0); }

GLuint named(GLint value) { return static_cast<GLuint>(value); }

}  // namespace

HostState::HostState(const Api& api)
    : api_(api),
      draw_framebuffer_(integer(api, GL_DRAW_FRAMEBUFFER_BINDING)),
      read_framebuffer_(integer(api, GL_READ_FRAMEBUFFER_BINDING)),
      program_(integer(api, GL_CURRENT_PROGRAM)),
      vertex_array_(integer(api, GL_VERTEX_ARRAY_BINDING)),
      active_texture_(integer(api, GL_ACTIVE_TEXTURE)),
      renderbuffer_(integer(api, GL_RENDERBUFFER_BINDING)),
      depth_function_(integer(api, GL_DEPTH_FUNC)),
      culled_face_(integer(api, GL_CULL_FACE_MODE)),
      front_face_(integer(api, GL_FRONT_FACE)) {
  // Every query comes before any change: on a threaded driver, a query waits for the calls before it.
  api.GetIntegerv(GL_VIEWPORT, viewport_.data());
  api.GetBooleanv(GL_COLOR_WRITEMASK, colour_mask_.data());
  api.GetBooleanv(GL_DEPTH_WRITEMASK, &depth_mask_);
  api.GetFloatv(GL_DEPTH_RANGE, depth_range_.data());
  api.GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, &block_buffer_);
  api.GetInteger64i_v(GL_UNIFORM_BUFFER_START, 0, &block_start_);
  api.GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, 0, &block_size_);
  for (size_t i = 0; i < kBlending.size(); ++i) blending_[i] = integer(api, kBlending[i]);
  for (size_t i = 0; i < switch_count(api); ++i) switches_[i] = api.IsEnabled(kSwitches[i]);
  for (size_t i = 0; i < kBufferBindings.size(); ++i) buffers_[i] = integer(api, kBufferBindings[i]);
  for (size_t i = 0; i < kPixelStore.size(); ++i) pixel_store_[i] = integer(api, kPixelStore[i]);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    api.ActiveTexture(GL_TEXTURE0 + unit);
    textures_[unit] = integer(api, GL_TEXTURE_BINDING_2D);
    samplers_[unit] = integer(api, GL_SAMPLER_BINDING);
  }

  api.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  api.DepthMask(GL_TRUE);
  api.DepthFunc(GL_LESS);
  api.set_depth_range(0, 1);
  api.CullFace(GL_BACK);
  api.FrontFace(GL_CCW);
  for (size_t i = 0; i < switch_count(api); ++i) api.Disable(kSwitches[i]);
  for (const GLenum target : kBufferTargets) api.BindBuffer(target, 0);
  for (size_t i = 0; i < kPixelStore.size(); ++i) api.PixelStorei(kPixelStore[i], i < 2 ? 1 : 0);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) api.BindSampler(unit, 0);
}

void HostState::bind_target() const {
  api_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, named(draw_framebuffer_));
  api_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  if (switches_[0] == GL_TRUE) api_.Enable(GL_SCISSOR_TEST);
}

HostState::~HostState() {
  bind_target();
  api_.BindFramebuffer(GL_READ_FRAMEBUFFER, named(read_framebuffer_));
  api_.UseProgram(named(program_));
  api_.BindVertexArray(named(vertex_array_));
  api_.ColorMask(colour_mask_[0], colour_mask_[1], colour_mask_[2], colour_mask_[3]);
  api_.BindRenderbuffer(GL_RENDERBUFFER, named(renderbuffer_));
  api_.DepthMask(depth_mask_);
  api_.DepthFunc(named(depth_function_));
  api_.set_depth_range(depth_range_[0], depth_range_[1]);
  api_.CullFace(named(culled_face_));
  api_.FrontFace(named(front_face_));
  api_.BlendFuncSeparate(named(blending_[0]), named(blending_[1]), named(blending_[2]), named(blending_[3]));
  api_.BlendEquationSeparate(named(blending_[4]), named(blending_[5]));
  if (block_size_ > 0) {
    api_.BindBufferRange(GL_UNIFORM_BUFFER, 0, named(block_buffer_), static_cast<GLintptr>(block_start_),
                         static_cast<GLsizeiptr>(block_size_));
  } else {
    api_.BindBufferBase(GL_UNIFORM_BUFFER, 0, named(block_buffer_));
  }
  for (size_t i = 0; i < switch_count(api_); ++i)
    (switches_[i] == GL_TRUE ? api_.Enable : api_.Disable)(kSwitches[i]);
  for (size_t i = 0; i < kBufferTargets.size(); ++i) api_.BindBuffer(kBufferTargets[i], named(buffers_[i]));
  for (size_t i = 0; i < kPixelStore.size(); ++i) api_.PixelStorei(kPixelStore[i], pixel_store_[i]);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    api_.ActiveTexture(GL_TEXTURE0 + unit);
    api_.BindTexture(GL_TEXTURE_2D, named(textures_[unit]));
    api_.BindSampler(unit, named(samplers_[unit]));
  }
  api_.ActiveTexture(named(active_texture_));
}

void blend_over(const Api& api) {
  api.Enable(GL_BLEND);
  api.BlendEquation(GL_FUNC_ADD);
  api.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace sandsweep::gl
