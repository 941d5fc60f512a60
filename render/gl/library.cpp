#include "render/gl/library.hpp"

#include <array>
#include <string>

namespace sandsweep::gl {
namespace {

template <typename... Arguments>
void GLAD_API_PTR do_nothing(Arguments... /*arguments*/) {}

}  // namespace

std::shared_ptr<Library> Library::make(const Api& api) {
  std::shared_ptr<Library> library = share_on_heap<Library>(api);
  library->api_.share_through(share_on_heap<LibrarySlot>(LibrarySlot{library}));
  return library;
}

// A new context hands out the same names again, so a name proves nothing. The mark is a shader, never
// compiled, whose text no other living library has.
Library::Library(const Api& api)
    : api_(api),
      mark_text_("// Sandsweep " + std::to_string(reinterpret_cast<uintptr_t>(this))),
      mark_(api.CreateShader(GL_VERTEX_SHADER)) {
  const char* text = mark_text_.c_str();
  if (mark_ != 0) api_.ShaderSource(mark_, 1, &text, nullptr);
  if (lost()) throw Error(message("gl.lost", "the OpenGL context is lost, and no new one is current"));
}

Library::~Library() {
  if (lost()) forget();
  api_.DeleteShader(mark_);
}

bool Library::lost() const {
  if (forgotten_ || api_.IsShader(mark_) == GL_FALSE) return true;
  std::array<char, 64> text{};
  api_.GetShaderSource(mark_, static_cast<GLsizei>(text.size()), nullptr, text.data());
  return mark_text_ != text.data();
}

void Library::forget() {
  forgotten_ = true;
  api_.DeleteBuffers = api_.DeleteFramebuffers = api_.DeleteQueries = api_.DeleteRenderbuffers =
      api_.DeleteSamplers = api_.DeleteTextures = api_.DeleteVertexArrays = do_nothing;
  api_.DeleteProgram = api_.DeleteShader = do_nothing;
  api_.DeleteSync = do_nothing;
}

std::shared_ptr<ProgramBuild> Library::program(const ProgramSource& source) {
  const uint64_t key = source.key();
  for (const std::shared_ptr<ProgramBuild>& build : programs_) {
    if (build->key() == key) return build;
  }
  return programs_.emplace_back(share_on_heap<ProgramBuild>(api_, source));
}

// Everything is submitted before any result is asked for, so that a driver with threads can use them.
Preparation Library::work(bool wait) {
  Preparation progress = Preparation::kDone;
  for (const bool submitted : {false, true}) {
    for (const std::shared_ptr<ProgramBuild>& build : programs_) {
      if (build->ready() || build.use_count() == 1 || build->submitted() != submitted) continue;
      if (wait || !build->would_wait()) {
        build->step(cache_);
        return Preparation::kStepped;
      }
      progress = Preparation::kWaiting;
    }
  }
  return progress;
}

std::shared_ptr<void> Library::find(uint64_t key) const {
  for (const Offer& offer : offers_) {
    if (offer.key == key) return offer.object.lock();
  }
  return nullptr;
}

void Library::offer(uint64_t key, const std::shared_ptr<void>& object) {
  std::erase_if(offers_, [](const Offer& offer) { return offer.object.expired(); });
  offers_.push_back({key, object});
}

}  // namespace sandsweep::gl
