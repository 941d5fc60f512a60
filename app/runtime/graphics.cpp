#include "app/runtime/graphics.hpp"

#include <stdexcept>

#ifdef SANDSWEEP_NO_GL

namespace sandsweep {

std::unique_ptr<Graphics> make_graphics(const gl::Api& /*api*/) {
  throw std::invalid_argument("this runtime was built without OpenGL");
}

Backend best_backend(const gl::Api* /*api*/) { return Backend::kCpu; }
size_t gpu_solver_bytes(Size /*canvas*/) { return 0; }
size_t sand_display_bytes(Size /*canvas*/, Backend /*backend*/, Size /*viewport*/) { return 0; }

}  // namespace sandsweep

#else

#include <optional>
#include <string>

#include "render/sand/gpu_solver.hpp"
#include "render/sand/sand_renderer.hpp"
#include "render/sand/state_texture.hpp"
#include "render/water/water_renderer.hpp"

namespace sandsweep {
namespace {

using Host = std::optional<gl::HostState>;

// The renderer, and for the CPU solver a copy of the state on the GPU.
class GlSandDisplay final : public SandDisplay {
 public:
  GlSandDisplay(const gl::Api& api, const Host& host, Size canvas, Backend backend)
      : host_(host), renderer_(api, canvas), stale_(Rect::of(canvas)) {
    if (backend == Backend::kCpu) copy_.emplace(api, canvas);
  }

  void set_look(const sand::Look& look) override { renderer_.set_look(look); }
  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  void draw(sand::Solver& solver, const TileMask& changed, int64_t tick,
            const DrawOptions& options) override {
    stale_ |= changed;
    renderer_.draw({state(solver), stale_, tick}, options, *host_);
    stale_ = {};
  }

 private:
  const gl::Texture& state(sand::Solver& solver) {
    if (!copy_) return static_cast<sand::GpuSolver&>(solver).state();
    return copy_->update(solver, stale_);
  }

  const Host& host_;
  sand::SandRenderer renderer_;
  TileMask stale_;
  std::optional<sand::StateTexture> copy_;
};

class GlWaterDisplay final : public WaterDisplay {
 public:
  GlWaterDisplay(const gl::Api& api, const Host& host) : host_(host), renderer_(api) {}

  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  void draw(const water::Scene& scene, const water::Particles& particles, int64_t tick, uint64_t revision,
            const DrawOptions& options) override {
    renderer_.draw({scene, particles, tick, revision}, options, *host_);
  }

 private:
  const Host& host_;
  water::WaterRenderer renderer_;
};

template <typename... Arguments>
void GLAD_API_PTR do_nothing(Arguments... /*arguments*/) {}

class GlGraphics final : public Graphics {
 public:
  explicit GlGraphics(const gl::Api& api) : loaded_(api), api_(api) {}
  ~GlGraphics() override {
    if (mark_ != 0) api_.DeleteShader(mark_);
  }

  std::unique_ptr<sand::Solver> make_solver(Size canvas) override {
    return std::make_unique<sand::GpuSolver>(api_, canvas);
  }
  std::unique_ptr<SandDisplay> make_sand_display(Size canvas, Backend backend) override {
    return std::make_unique<GlSandDisplay>(api_, host_, canvas, backend);
  }
  std::unique_ptr<WaterDisplay> make_water_display() override {
    return std::make_unique<GlWaterDisplay>(api_, host_);
  }

  // A new context hands out the same names again, so a name proves nothing. The mark is a shader, never
  // compiled, whose text no other living player has.
  void watch() override {
    mark_text_ = "// Sandsweep " + std::to_string(reinterpret_cast<uintptr_t>(this));
    mark_ = api_.CreateShader(GL_VERTEX_SHADER);
    const char* text = mark_text_.c_str();
    if (mark_ != 0) api_.ShaderSource(mark_, 1, &text, nullptr);
    if (lost()) throw gl::Error("the OpenGL context is lost, and no new one is current");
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
  Host host_;
  bool paused_capture_ = false;
  GLuint mark_ = 0;
  std::string mark_text_;
};

}  // namespace

std::unique_ptr<Graphics> make_graphics(const gl::Api& api) { return std::make_unique<GlGraphics>(api); }

Backend best_backend(const gl::Api* api) {
  return api == nullptr || api->software ? Backend::kCpu : Backend::kGpu;
}

size_t gpu_solver_bytes(Size canvas) { return sand::GpuSolver::bytes_for(canvas); }

size_t sand_display_bytes(Size canvas, Backend backend, Size viewport) {
  return sand::SandRenderer::bytes_for(canvas, viewport) +
         (backend == Backend::kCpu ? sand::StateTexture::bytes_for(canvas) : 0);
}

}  // namespace sandsweep

#endif
