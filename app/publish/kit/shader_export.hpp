#pragma once

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::publish {

// Writes the runtime's shaders under `folder`, in glsl/, hlsl/ and msl/. Without glslang and SPIRV-Cross it
// writes only the first, and warns.
void write_shaders(const Path& folder, Warnings& warnings);

}  // namespace sandsweep::publish
