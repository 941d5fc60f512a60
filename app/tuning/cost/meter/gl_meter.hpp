#pragma once

#include <optional>
#include <set>

#include "app/tuning/cost/meter/null_gl.hpp"
#include "app/tuning/cost/meter/render_pass.hpp"
#include "app/tuning/cost/meter/vertex_stage.hpp"

namespace sandsweep::tuning {

// As they were handed to GL.
struct ProgramText {
  std::string vertex;
  std::string fragment;
};

struct ProgramLoad {
  double pixels = 0;
  double vertices = 0;
};

// What GL was asked to do in one frame.
struct GlTally {
  int64_t calls = 0;
  int64_t queries = 0;  // Among the calls, as are the next two.
  int draws = 0;
  int uploads = 0;
  int passes = 0;  // Into the runtime's own targets. The host pays for its own.
  double uploaded_bytes = 0;
  double tile_bytes = 0;
  size_t solid_vertices = 0;                 // Of what is not flat, such as a mesh.
  std::map<size_t, ProgramLoad> programs{};  // By their place in GlMeter::programs().
};

// A NullGl that keeps account of objects and draws, so that the real runtime can be costed with no GPU.
class GlMeter : public NullGl {
 public:
  explicit GlMeter(Size viewport);

  // Returns what was done since the last call, and binds the host's target, as a game would before its next
  // frame.
  GlTally end_frame();

  // Every one that was linked.
  [[nodiscard]] const std::vector<ProgramText>& programs() const { return programs_; }
  // Of the textures and buffers that are alive.
  [[nodiscard]] size_t bytes() const;

 private:
  // A texture or a renderbuffer.
  struct Storage {
    Size size;
    size_t bytes_a_texel = 0;
    bool mipmaps = false;
  };
  struct ProgramState {
    std::vector<GLuint> shaders;
    size_t index = 0;
    bool flat = true;
    std::optional<ClipMatrix> own_matrix;
  };

  static GlMeter& self() { return static_cast<GlMeter&>(current()); }
  void follow_textures();
  void follow_buffers();
  void follow_framebuffers();
  void follow_state();
  void follow_draws();

  Storage& bound_texture() { return storage_[textures_[unit_]]; }
  GLuint& bound_buffer(GLenum target);
  void upload(size_t bytes);
  void link(GLuint name);

  RenderPass& pass();
  void end_pass();
  void use_attachments(GLbitfield kinds);
  void clear(GLbitfield kinds);
  [[nodiscard]] Rect scissored(const Rect& rect) const;
  [[nodiscard]] bool on(GLenum name) const { return switches_.contains(name); }
  [[nodiscard]] double share_past_depth_test(const Triangle& triangle) const;
  [[nodiscard]] ClipMatrix matrix_for(const ProgramState& program);
  void draw(const DrawCall& call);

  GlTally tally_;
  std::optional<RenderPass> pass_;
  Outline outline_;  // Of the latest frame's geometry.
  bool outline_is_old_ = false;

  std::map<GLuint, Storage> storage_;
  BufferContents buffers_;
  std::map<GLuint, VertexLayout> layouts_;
  std::map<GLuint, std::map<GLenum, GLuint>> attachments_;
  std::map<GLuint, ProgramState> program_states_;
  std::vector<ProgramText> programs_;

  GLenum unit_ = GL_TEXTURE0;
  std::map<GLenum, GLuint> textures_;
  std::map<GLenum, GLuint> bound_buffers_;
  GLuint renderbuffer_ = 0;
  GLuint framebuffer_ = 0;
  GLuint layout_ = 0;
  GLuint program_ = 0;
  Rect viewport_;
  Rect scissor_;
  std::set<GLenum> switches_;
  GLenum front_face_ = GL_CCW;
  GLenum depth_function_ = GL_LESS;
  bool writes_depth_ = true;
};

}  // namespace sandsweep::tuning
