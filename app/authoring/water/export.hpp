#pragma once

#include <string>

#include "sim/water/surface/mesher.hpp"

// Numbers are the shortest that read back exactly, in any locale.
namespace sandsweep {

std::string particles_csv(const water::Particles& particles);
std::string mesh_obj(const water::Mesh& mesh);

}  // namespace sandsweep
