#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace sandsweep::publish {

// GLSL ES 3.00.
struct CataloguedProgram {
  std::string vertex;
  std::string fragment;
  std::vector<std::string> samplers;  // By unit. An empty name skips one.
};

// Every program that a step can name, by its key. They are found by drawing each kind of scene in each way,
// so a new variant of a shader needs no list.
std::map<uint32_t, CataloguedProgram> program_catalogue();

}  // namespace sandsweep::publish
