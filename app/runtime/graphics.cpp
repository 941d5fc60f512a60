#include "app/runtime/graphics.hpp"

#include <stdexcept>

#ifdef SANDSWEEP_NO_GL

namespace sandsweep {

std::unique_ptr<Graphics> make_graphics(const gl::Api& /*api*/, const GlTerms& /*terms*/) {
  throw std::invalid_argument("this runtime was built without OpenGL");
}

Backend best_backend(const gl::Api* /*api*/) { return Backend::kCpu; }

}  // namespace sandsweep

#else

#include <optional>

#include "app/runtime/backend_choice.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/library.hpp"
#include "render/presenter.hpp"

namespace sandsweep {
namespace {

class GlGraphics final : public Graphics {
 public:
  GlGraphics(const gl::Api& api, const GlTerms& terms)
      : loaded_(api),
        terms_(terms),
        library_(api.current_library()),
        api_(library_->api()),
        presenter_(api_) {}

  [[nodiscard]] const gl::Api& objects_api() const override { return api_; }
  [[nodiscard]] const gl::HostState& host() const override { return *host_; }

  void watch() override { watched_ = true; }
  [[nodiscard]] bool lost() const override { return library_->forgotten() || (watched_ && library_->lost()); }
  [[nodiscard]] bool seems_lost() const override {
    return library_->forgotten() || (terms_.restores && lost());
  }
  [[nodiscard]] const GlTerms& terms() const override { return terms_; }
  void forget() override { library_->forget(); }
  [[nodiscard]] const gl::Api& api() const override { return loaded_; }
  Preparation compile(bool wait) override { return library_->work(wait); }

  PictureRequest plan_picture(const DrawOptions& options, const DrawTarget& target) override {
    return presenter_.plan(options, target);
  }
  std::optional<DrawOptions> begin_picture(const DrawOptions& options, bool changed) override {
    return presenter_.begin(options, *host_, changed);
  }
  void end_picture(const DrawOptions& options) override { presenter_.end(options, *host_); }

 private:
  void borrow(const DrawTarget& target) override {
    library_->set_cache(terms_.cache);
    host_.emplace(api_, terms_.restores, target);
  }

  void give_back() override { host_.reset(); }

  gl::Api loaded_;
  GlTerms terms_;
  std::shared_ptr<gl::Library> library_;
  const gl::Api& api_;
  Presenter presenter_;
  std::optional<gl::HostState> host_;
  bool watched_ = false;
};

}  // namespace

std::unique_ptr<Graphics> make_graphics(const gl::Api& api, const GlTerms& terms) {
  return std::make_unique<GlGraphics>(api, terms);
}

Backend best_backend(const gl::Api* api) {
  return api != nullptr && gpu_solver_is_cheaper(api->renderer, api->version) ? Backend::kGpu : Backend::kCpu;
}

}  // namespace sandsweep

#endif
