#include "render/gl/saved_state.hpp"

namespace sandsweep::gl {
namespace {

constexpr GLenum kDesktopLogicOp = 0x0BF2;
constexpr GLenum kDesktopPrimitiveRestart = 0x8F9D;
// The scissor test, three that passes may leave on, then the rest.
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
// Two that passes bind, then two that they need unbound.
constexpr std::array<GLenum, 4> kBufferTargets{GL_ARRAY_BUFFER, GL_UNIFORM_BUFFER, GL_PIXEL_PACK_BUFFER,
                                               GL_PIXEL_UNPACK_BUFFER};
constexpr std::array<GLenum, 4> kBufferBindings{GL_ARRAY_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
                                                GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING};
// The last two are WebGL's alone: UNPACK_FLIP_Y_WEBGL and UNPACK_PREMULTIPLY_ALPHA_WEBGL.
constexpr std::array<GLenum, 10> kPixelStore{GL_PACK_ALIGNMENT,
                                             GL_UNPACK_ALIGNMENT,
                                             GL_PACK_ROW_LENGTH,
                                             GL_UNPACK_ROW_LENGTH,
                                             GL_PACK_SKIP_ROWS,
                                             GL_UNPACK_SKIP_ROWS,
                                             GL_PACK_SKIP_PIXELS,
                                             GL_UNPACK_SKIP_PIXELS,
                                             0x9240,
                                             0x9241};
constexpr std::array<GLint, 10> kPlainPixelStore{4, 1};
constexpr size_t kScissorSwitch = 0;
constexpr size_t kStencilSwitch = 9;
constexpr std::array<GLboolean, 4> kAllColours{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
constexpr std::array<GLfloat, 2> kWholeDepthRange{0, 1};

bool is_on(const Api& api, GLenum name) {
  GLboolean value = GL_FALSE;
  api.GetBooleanv(name, &value);
  return value == GL_TRUE;
}

size_t switch_count(const Api& api) { return kSwitches.size() - (api.embedded ? 2 : 0); }

GLuint named(GLint value) { return static_cast<GLuint>(value); }

}  // namespace

SavedState::SavedState(const Api& api)
    : api_(api),
      // While the host captures vertices, no other program may be used. OpenGL 3.3 cannot pause that.
      paused_capture_(api.embedded && is_on(api, GL_TRANSFORM_FEEDBACK_ACTIVE) &&
                      !is_on(api, GL_TRANSFORM_FEEDBACK_PAUSED)),
      draw_framebuffer_(api.integer(GL_DRAW_FRAMEBUFFER_BINDING)),
      read_framebuffer_(api.integer(GL_READ_FRAMEBUFFER_BINDING)),
      program_(api.integer(GL_CURRENT_PROGRAM)),
      vertex_array_(api.integer(GL_VERTEX_ARRAY_BINDING)),
      active_texture_(api.integer(GL_ACTIVE_TEXTURE)),
      depth_function_(api.integer(GL_DEPTH_FUNC)),
      culled_face_(api.integer(GL_CULL_FACE_MODE)),
      front_face_(api.integer(GL_FRONT_FACE)) {
  // Every query comes before any change: on a threaded driver, a query waits for the calls before it.
  api.GetIntegerv(GL_VIEWPORT, viewport_.data());
  api.GetBooleanv(GL_COLOR_WRITEMASK, colour_mask_.data());
  api.GetBooleanv(GL_DEPTH_WRITEMASK, &depth_mask_);
  api.GetFloatv(GL_DEPTH_RANGE, depth_range_.data());
  api.GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, &block_buffer_);
  if (block_buffer_ != 0) {
    api.GetInteger64i_v(GL_UNIFORM_BUFFER_START, 0, &block_start_);
    api.GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, 0, &block_size_);
  }
  for (size_t i = 0; i < kBlending.size(); ++i) blending_[i] = api.integer(kBlending[i]);
  for (size_t i = 0; i < switch_count(api); ++i) switches_[i] = api.IsEnabled(kSwitches[i]);
  for (size_t i = 0; i < kBufferBindings.size(); ++i) buffers_[i] = api.integer(kBufferBindings[i]);
  for (size_t i = 0; i < kPixelStore.size() - (api.web ? 0 : 2); ++i)
    pixel_store_[i] = api.integer(kPixelStore[i]);
  if (switches_[kStencilSwitch] == GL_TRUE)
    stencil_masks_ = {api.integer(GL_STENCIL_WRITEMASK), api.integer(GL_STENCIL_BACK_WRITEMASK)};
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    api.ActiveTexture(GL_TEXTURE0 + unit);
    textures_[unit] = api.integer(GL_TEXTURE_BINDING_2D);
    samplers_[unit] = api.integer(GL_SAMPLER_BINDING);
  }

  if (paused_capture_) api.PauseTransformFeedback();
  if (depth_mask_ != GL_TRUE) api.DepthMask(GL_TRUE);
  if (depth_function_ != GL_LESS) api.DepthFunc(GL_LESS);
  if (front_face_ != GL_CCW) api.FrontFace(GL_CCW);
  set_odd_state(false);
}

void SavedState::set_odd_state(bool back) const {
  if (colour_mask_ != kAllColours) {
    const std::array<GLboolean, 4>& mask = back ? colour_mask_ : kAllColours;
    api_.ColorMask(mask[0], mask[1], mask[2], mask[3]);
  }
  if (depth_range_ != kWholeDepthRange) {
    const std::array<GLfloat, 2>& range = back ? depth_range_ : kWholeDepthRange;
    api_.set_depth_range(range[0], range[1]);
  }
  // The host's stencil clips the picture, which never writes to it.
  if (switches_[kStencilSwitch] == GL_TRUE) {
    api_.StencilMaskSeparate(GL_FRONT, back ? named(stencil_masks_[0]) : 0);
    api_.StencilMaskSeparate(GL_BACK, back ? named(stencil_masks_[1]) : 0);
  }
  if (culled_face_ != GL_BACK) api_.CullFace(back ? named(culled_face_) : GL_BACK);
  for (size_t i = 0; i < switch_count(api_); ++i) {
    if (switches_[i] == GL_TRUE) (back ? api_.Enable : api_.Disable)(kSwitches[i]);
  }
  for (size_t i = 2; i < kBufferTargets.size(); ++i) {
    if (buffers_[i] != 0) api_.BindBuffer(kBufferTargets[i], back ? named(buffers_[i]) : 0);
  }
  for (size_t i = 0; i < kPixelStore.size(); ++i) {
    if (pixel_store_[i] != kPlainPixelStore[i])
      api_.PixelStorei(kPixelStore[i], (back ? pixel_store_ : kPlainPixelStore)[i]);
  }
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    if (samplers_[unit] != 0) api_.BindSampler(unit, back ? named(samplers_[unit]) : 0);
  }
}

DrawTarget SavedState::target() const {
  return {named(draw_framebuffer_),
          {viewport_[0], viewport_[1], viewport_[0] + viewport_[2], viewport_[1] + viewport_[3]},
          0,
          switches_[kScissorSwitch] == GL_TRUE,
          switches_[kStencilSwitch] == GL_TRUE};
}

SavedState::~SavedState() {
  api_.BindFramebuffer(GL_FRAMEBUFFER, named(draw_framebuffer_));
  if (read_framebuffer_ != draw_framebuffer_)
    api_.BindFramebuffer(GL_READ_FRAMEBUFFER, named(read_framebuffer_));
  api_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  api_.UseProgram(named(program_));
  api_.BindVertexArray(named(vertex_array_));
  api_.DepthMask(depth_mask_);
  api_.DepthFunc(named(depth_function_));
  api_.FrontFace(named(front_face_));
  api_.BlendFuncSeparate(named(blending_[0]), named(blending_[1]), named(blending_[2]), named(blending_[3]));
  api_.BlendEquationSeparate(named(blending_[4]), named(blending_[5]));
  if (block_size_ > 0) {
    api_.BindBufferRange(GL_UNIFORM_BUFFER, 0, named(block_buffer_), static_cast<GLintptr>(block_start_),
                         static_cast<GLsizeiptr>(block_size_));
  } else {
    api_.BindBufferBase(GL_UNIFORM_BUFFER, 0, named(block_buffer_));
  }
  for (size_t i = 0; i < 2; ++i) api_.BindBuffer(kBufferTargets[i], named(buffers_[i]));
  for (size_t i = 1; i < 4; ++i) {
    if (switches_[i] == GL_FALSE) api_.Disable(kSwitches[i]);
  }
  set_odd_state(true);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    api_.ActiveTexture(GL_TEXTURE0 + unit);
    api_.BindTexture(GL_TEXTURE_2D, named(textures_[unit]));
  }
  api_.ActiveTexture(named(active_texture_));
  if (paused_capture_) api_.ResumeTransformFeedback();
}

}  // namespace sandsweep::gl
