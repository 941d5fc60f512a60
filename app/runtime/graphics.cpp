#include "app/runtime/graphics.hpp"

#include <stdexcept>

#ifdef SANDSWEEP_NO_GL

namespace sandsweep {

std::unique_ptr<Graphics> make_graphics(const gl::Api& /*api*/) {
  throw std::invalid_argument("this runtime was built without OpenGL");
}

Backend best_backend(const gl::Api* /*api*/) { return Backend::kCpu; }

}  // namespace sandsweep

#else

#include <array>
#include <optional>
#include <string>

#include "render/gl/host_state.hpp"

namespace sandsweep {
namespace {

template <typename... Arguments>
void GLAD_API_PTR do_nothing(Arguments... /*arguments*/) {}

class GlGraphics final : public Graphics {
 public:
  explicit GlGraphics(const gl::Api& api) : loaded_(api), api_(api) {}
  ~GlGraphics() override {
    if (mark_ != 0) api_.DeleteShader(mark_);
  }

  [[nodiscard]] const gl::Api& objects_api() const override { return api_; }
  [[nodiscard]] const gl::HostState& host() const override { return *host_; }

  // A new context hands out the same names again, so a name proves nothing. The mark is a shader, never
  // compiled, whose text no other living player has.
  void watch() override {
    mark_text_ = "// Sandsweep " + std::to_string(reinterpret_cast<uintptr_t>(this));
    mark_ = api_.CreateShader(GL_VERTEX_SHADER);
    const char* text = mark_text_.c_str();
    if (mark_ != 0) api_.ShaderSource(mark_, 1, &text, nullptr);
    if (lost()) throw gl::Error(message("gl.lost", "the OpenGL context is lost, and no new one is current"));
  }

  [[nodiscard]] bool lost() const override {
    if (mark_text_.empty()) return false;
    if (api_.IsShader(mark_) == GL_FALSE) return true;
    std::array<char, 64> text{};
    api_.GetShaderSource(mark_, static_cast<GLsizei>(text.size()), nullptr, text.data());
    return mark_text_ != text.data();
  }

  void forget() override {
    api_.DeleteBuffers = api_.DeleteFramebuffers = api_.DeleteQueries = api_.DeleteRenderbuffers =
        api_.DeleteSamplers = api_.DeleteTextures = api_.DeleteVertexArrays = do_nothing;
    api_.DeleteProgram = api_.DeleteShader = do_nothing;
    api_.DeleteSync = do_nothing;
  }

  [[nodiscard]] const gl::Api& api() const override { return loaded_; }

 private:
  [[nodiscard]] bool is_on(GLenum name) const {
    GLboolean value = GL_FALSE;
    api_.GetBooleanv(name, &value);
    return value == GL_TRUE;
  }

  void borrow() override {
    // While the host captures vertices, no other program may be used. OpenGL 3.3 cannot pause that.
    paused_capture_ =
        api_.embedded && is_on(GL_TRANSFORM_FEEDBACK_ACTIVE) && !is_on(GL_TRANSFORM_FEEDBACK_PAUSED);
    host_.emplace(api_);
    if (paused_capture_) api_.PauseTransformFeedback();
  }

  void give_back() override {
    host_.reset();
    if (paused_capture_) api_.ResumeTransformFeedback();
  }

  gl::Api loaded_;
  gl::Api api_;  // What the objects call. forget() changes it.
  std::optional<gl::HostState> host_;
  bool paused_capture_ = false;
  GLuint mark_ = 0;
  std::string mark_text_;
};

}  // namespace

std::unique_ptr<Graphics> make_graphics(const gl::Api& api) { return std::make_unique<GlGraphics>(api); }

Backend best_backend(const gl::Api* api) {
  return api == nullptr || api->software ? Backend::kCpu : Backend::kGpu;
}

}  // namespace sandsweep

#endif
