#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string_view>

#include "render/gl/api.hpp"
#include "render/program_cache.hpp"
#include "sim/core/heap.hpp"

namespace sandsweep::gl {

struct ProgramSource {
  std::string_view vertex;
  std::string_view fragment;
  std::initializer_list<const char*> samplers;
  std::string_view defines;

  [[nodiscard]] uint64_t key() const;
};

// One program on its way from source to use, a call to the driver at a time.
class ProgramBuild {
 public:
  ProgramBuild(const Api& api, const ProgramSource& source);
  ProgramBuild(const ProgramBuild&) = delete;
  ProgramBuild& operator=(const ProgramBuild&) = delete;
  ~ProgramBuild() { discard(); }

  // Throws Error with the compiler's log, and is then back at its start.
  void step(const ProgramCache& cache);

  [[nodiscard]] bool ready() const { return stage_ == Stage::kReady; }
  // The driver has all of it. The next step asks for the result, which waits for the compiler.
  [[nodiscard]] bool submitted() const { return stage_ >= Stage::kLinking; }
  // Only a driver that compiles in parallel can say so.
  [[nodiscard]] bool would_wait();
  [[nodiscard]] uint64_t key() const { return key_; }
  [[nodiscard]] GLuint name() const { return name_; }
  // It must be in use. A program keeps its uniforms, so those that are as they were are not sent again.
  void set_uniforms(std::span<const float> values, std::span<const float> tones);

 private:
  enum class Stage : uint8_t { kNew, kUncached, kVertexSent, kFragmentSent, kLinking, kReady };

  struct UniformArray {
    GLint location = -1;
    uint64_t sent = 0;  // A hash of what it holds.
  };

  void set(UniformArray& array, std::span<const float> numbers) const;
  void compile(size_t index, GLenum stage);
  void check_link();
  void delete_shaders();
  void finish();
  void discard();

  const Api& api_;
  uint64_t key_;
  Stage stage_ = Stage::kNew;
  int times_asked_ = 0;
  GLuint name_ = 0;
  UniformArray values_;
  UniformArray tones_;
  std::array<GLuint, 2> shaders_{};
  // Kept until it is ready.
  std::array<HeapString, 2> texts_;
  HeapVector<HeapString> samplers_;
};

}  // namespace sandsweep::gl
