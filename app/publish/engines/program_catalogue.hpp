#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "presets/format/preset.hpp"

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

// A blank scene of each medium, and one with a floor and all its switches on. No player can change between
// these.
std::vector<Preset> trial_presets();

}  // namespace sandsweep::publish
