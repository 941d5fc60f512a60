#pragma once

#include <map>

#include "tests/runtime/c_handle.hpp"

// clang-format off
#define SANDSWEEP_COUNTED_GL(X) \
  X(DepthRangef) X(GetString) \
  X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindBufferBase) X(BindBufferRange) X(BindFramebuffer) \
  X(BindRenderbuffer) X(BindSampler) X(BindTexture) X(BindVertexArray) X(BlendEquation) \
  X(BlendEquationSeparate) X(BlendFunc) X(BlendFuncSeparate) X(BlitFramebuffer) X(BufferData) \
  X(BufferSubData) X(CheckFramebufferStatus) X(Clear) X(ClearBufferfv) X(ClearBufferuiv) X(ClientWaitSync) \
  X(ColorMask) X(CompileShader) X(CreateProgram) X(CreateShader) X(CullFace) X(DeleteBuffers) \
  X(DeleteFramebuffers) X(DeleteProgram) X(DeleteQueries) X(DeleteRenderbuffers) X(DeleteSamplers) \
  X(DeleteShader) X(DeleteSync) X(DeleteTextures) X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) \
  X(Disable) X(DrawArrays) X(DrawArraysInstanced) X(DrawBuffers) X(DrawElements) X(DrawElementsInstanced) \
  X(Enable) X(EnableVertexAttribArray) X(FenceSync) X(FramebufferTexture2D) X(FrontFace) X(GenBuffers) \
  X(GenFramebuffers) X(GenTextures) X(GenVertexArrays) X(GenerateMipmap) X(GetBooleanv) X(GetFloatv) \
  X(GetInteger64i_v) X(GetIntegeri_v) X(GetIntegerv) X(GetProgramBinary) X(GetProgramInfoLog) \
  X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderSource) X(GetStringi) X(GetUniformBlockIndex) \
  X(GetUniformLocation) X(InvalidateFramebuffer) X(IsEnabled) X(IsShader) X(IsSync) X(LinkProgram) \
  X(MapBufferRange) X(PauseTransformFeedback) X(PixelStorei) X(ProgramBinary) X(ProgramParameteri) \
  X(ReadPixels) X(ResumeTransformFeedback) X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) \
  X(TexSubImage2D) X(Uniform1f) X(Uniform1i) X(Uniform2f) X(Uniform4f) X(Uniform4fv) \
  X(UniformBlockBinding) X(UnmapBuffer) X(UseProgram) X(VertexAttribDivisor) X(VertexAttribPointer) \
  X(Viewport) X(GenSamplers) X(GetFramebufferAttachmentParameteriv) X(SamplerParameteri) X(StencilMaskSeparate)
// clang-format on

namespace sandsweep::c_api {

// A game's get_gl_function that counts every call. One that is not listed above fails the test.
class GlCounter {
 public:
  static inline std::map<std::string, int> calls;

  static int of(const std::string& name) { return calls.contains(name) ? calls.at(name) : 0; }
  static int total() {
    int sum = 0;
    for (const auto& [name, count] : calls) sum += count;
    return sum;
  }
  static std::string listed() {
    std::string text;
    for (const auto& [name, count] : calls) text += std::to_string(count) + ' ' + name + ", ";
    return text;
  }
  // Those that wait for an answer.
  static int queries() {
    int sum = 0;
    for (const auto& [name, count] : calls) {
      for (const char* start : {"Get", "Is", "Check", "ClientWait", "Read", "Map"})
        sum += name.starts_with(start) ? count : 0;
    }
    return sum;
  }

  static sandsweep_gl_function get(void* /*user*/, const char* name) {
#define SANDSWEEP_COUNT(function)               \
  if (std::string_view(name) == "gl" #function) \
    return counted<&gl::Api::function>(#function, scenes::shared_gl().function);
    SANDSWEEP_COUNTED_GL(SANDSWEEP_COUNT)
#undef SANDSWEEP_COUNT
    return [] { FAIL("add the function that was called to SANDSWEEP_COUNTED_GL"); };
  }

 private:
  template <auto kFunction, typename Result, typename... Arguments>
  static sandsweep_gl_function counted(const char* name, Result (* /*type*/)(Arguments...)) {
    static const char* const kName = name;
    Result (*const call)(Arguments...) = [](Arguments... arguments) {
      ++calls[kName];
      return (scenes::shared_gl().*kFunction)(arguments...);
    };
    return reinterpret_cast<sandsweep_gl_function>(call);
  }
};

}  // namespace sandsweep::c_api
