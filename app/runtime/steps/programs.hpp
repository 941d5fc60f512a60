#pragma once

#include <array>
#include <functional>
#include <span>
#include <string_view>

#include "app/runtime/steps/named.hpp"

namespace sandsweep::steps {

inline constexpr size_t kUnits = 10;

// All that an engine needs to compile one program ahead. The shaders lack their first line.
struct ProgramText {
  std::string_view vertex;
  std::string_view fragment;
  std::array<std::string_view, kUnits> samplers;  // By unit.

  // The same in every build and on every processor.
  [[nodiscard]] uint32_t key() const;
};

// The two that steps use besides the renderers' own.
ProgramText copying_program();
ProgramText filling_program();

// GL's shaders and programs, kept only until each program's key is known.
class Programs {
 public:
  struct Shader {
    uint32_t name;
    bool is_vertex;
    HeapString text;
  };
  struct Program {
    uint32_t name;
    uint32_t key;
    std::array<uint32_t, 2> shaders;
    std::array<HeapString, kUnits> samplers;
    std::array<HeapVector<float>, 2> constants;  // `values`, then `tones`.
  };

  void attach(uint32_t program, uint32_t shader);
  int32_t locate(std::string_view uniform);
  // For the uniform that was located last.
  void set_unit(size_t unit);
  void set_constants(int32_t location, std::span<const float> numbers);
  // The program in use has its samplers.
  void seal();
  Program& in_use() { return programs[used]; }

  Named<Shader> shaders;
  Named<Program> programs;
  uint32_t used = 0;
  std::function<void(const ProgramText&)> on_sealed;

 private:
  HeapString located_;
};

}  // namespace sandsweep::steps
