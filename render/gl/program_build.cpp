#include "render/gl/program_build.hpp"

#include <cstring>
#include <string>
#include <utility>

#include "render/gl/program_binary.hpp"
#include "sim/core/digest.hpp"
#include "sim/core/state_hash.hpp"

namespace sandsweep::gl {
namespace {

constexpr GLenum kCompletionStatus = 0x91B1;  // Of KHR_parallel_shader_compile.
// WebGL lists that extension, but never answers yes until the page has enabled it.
constexpr int kMostTimesAsked = 120;

// The same body compiles as desktop GLSL; only its first line differs.
HeapString text_for(const Api& api, std::string_view source, std::string_view defines) {
  const size_t first_line = source.find('\n');
  HeapString text(api.embedded ? source.substr(0, first_line) : "#version 330 core");
  if (!defines.empty()) text.append("\n").append(defines);
  return std::move(text.append(source.substr(first_line)));
}

}  // namespace

uint64_t ProgramSource::key() const {
  uint64_t key = digest(vertex, digest(fragment, digest(defines)));
  for (const char* sampler : samplers) key = digest(sampler == nullptr ? "" : sampler, key);
  return key;
}

ProgramBuild::ProgramBuild(const Api& api, const ProgramSource& source)
    : api_(api),
      key_(source.key()),
      texts_{text_for(api, source.vertex, source.defines), text_for(api, source.fragment, source.defines)} {
  for (const char* sampler : source.samplers) samplers_.emplace_back(sampler == nullptr ? "" : sampler);
}

void ProgramBuild::step(const ProgramCache& cache) {
  switch (stage_) {
    case Stage::kNew:
      name_ = api_.CreateProgram();
      stage_ = Stage::kUncached;
      if (load_binary(api_, cache, key_, name_)) finish();
      return;
    case Stage::kUncached:
      compile(0, GL_VERTEX_SHADER);
      stage_ = Stage::kVertexSent;
      return;
    case Stage::kVertexSent:
      compile(1, GL_FRAGMENT_SHADER);
      stage_ = Stage::kFragmentSent;
      return;
    case Stage::kFragmentSent:
      expect_to_store_binary(api_, cache, name_);
      api_.LinkProgram(name_);
      stage_ = Stage::kLinking;
      return;
    case Stage::kLinking:
      check_link();
      store_binary(api_, cache, key_, name_);
      finish();
      return;
    case Stage::kReady:
      return;
  }
}

bool ProgramBuild::would_wait() {
  GLint complete = GL_TRUE;
  if (stage_ == Stage::kLinking && api_.compiles_in_parallel && ++times_asked_ < kMostTimesAsked)
    api_.GetProgramiv(name_, kCompletionStatus, &complete);
  return complete == GL_FALSE;
}

void ProgramBuild::compile(size_t index, GLenum stage) {
  const char* text = texts_[index].c_str();
  const GLuint shader = shaders_[index] = api_.CreateShader(stage);
  api_.ShaderSource(shader, 1, &text, nullptr);
  api_.CompileShader(shader);
  api_.AttachShader(name_, shader);
}

void ProgramBuild::set_uniforms(std::span<const float> values, std::span<const float> tones) {
  set(values_, values);
  set(tones_, tones);
}

void ProgramBuild::set(UniformArray& array, std::span<const float> numbers) const {
  if (array.location < 0 || numbers.empty()) return;
  StateHash hash;
  for (const float& number : numbers) {
    uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    hash.add(bits);
  }
  if (std::exchange(array.sent, hash.value()) != hash.value())
    api_.Uniform4fv(array.location, static_cast<GLsizei>(numbers.size() / 4), numbers.data());
}

void ProgramBuild::check_link() {
  GLint linked = GL_FALSE;
  api_.GetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked != GL_FALSE) return;
  std::string complaints;
  const auto add_log = [&](auto get_log, GLuint of) {
    std::array<char, 1024> log{};
    get_log(of, log.size(), nullptr, log.data());
    complaints += log.data();
  };
  for (const GLuint shader : shaders_) add_log(api_.GetShaderInfoLog, shader);
  add_log(api_.GetProgramInfoLog, name_);
  discard();
  throw Error(message("gl.bad_shader", "{} refused a shader: {}", api_.renderer, complaints));
}

void ProgramBuild::delete_shaders() {
  for (const GLuint shader : std::exchange(shaders_, {})) {
    if (shader != 0) api_.DeleteShader(shader);
  }
}

void ProgramBuild::finish() {
  api_.UseProgram(name_);
  GLint unit = 0;
  for (const HeapString& sampler : samplers_) {
    if (!sampler.empty()) api_.Uniform1i(api_.GetUniformLocation(name_, sampler.c_str()), unit);
    ++unit;
  }
  values_ = {api_.GetUniformLocation(name_, "values")};
  tones_ = {api_.GetUniformLocation(name_, "tones")};
  const GLuint block = api_.GetUniformBlockIndex(name_, "Block");
  if (block != GL_INVALID_INDEX) api_.UniformBlockBinding(name_, block, 0);

  delete_shaders();
  for (HeapString& text : texts_) HeapString().swap(text);
  samplers_ = HeapVector<HeapString>();
  stage_ = Stage::kReady;
}

void ProgramBuild::discard() {
  delete_shaders();
  if (name_ != 0) api_.DeleteProgram(std::exchange(name_, 0));
  stage_ = Stage::kNew;
}

}  // namespace sandsweep::gl
