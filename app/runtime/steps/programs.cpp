#include "app/runtime/steps/programs.hpp"

#include "embedded/shaders.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep::steps {
namespace {

std::string_view after_first_line(std::string_view shader) { return shader.substr(shader.find('\n') + 1); }

}  // namespace

uint32_t ProgramText::key() const {
  uint64_t key = digest(vertex, digest(fragment));
  for (const std::string_view sampler : samplers) key = digest(sampler, key);
  return static_cast<uint32_t>(key >> 33);  // So that it is positive in a language with no unsigned numbers.
}

ProgramText copying_program() {
  return {after_first_line(embedded::common_rects_vert()),
          after_first_line(embedded::common_show_frag()),
          {"picture"}};
}

ProgramText filling_program() {
  return {after_first_line(embedded::common_rects_vert()), after_first_line(embedded::common_fill_frag())};
}

void Programs::attach(uint32_t program, uint32_t shader) {
  programs[program].shaders[shaders[shader].is_vertex ? 0 : 1] = shader;
}

int32_t Programs::locate(std::string_view uniform) {
  located_ = uniform;
  return uniform == "tones" ? 1 : 0;
}

void Programs::set_unit(size_t unit) { in_use().samplers.at(unit) = located_; }

void Programs::set_constants(int32_t location, std::span<const float> numbers) {
  in_use().constants[static_cast<size_t>(location)].assign(numbers.begin(), numbers.end());
}

void Programs::seal() {
  Program& program = in_use();
  ProgramText text{after_first_line(shaders[program.shaders[0]].text),
                   after_first_line(shaders[program.shaders[1]].text)};
  std::copy(program.samplers.begin(), program.samplers.end(), text.samplers.begin());
  program.key = text.key();
  if (on_sealed) on_sealed(text);
}

}  // namespace sandsweep::steps
