#pragma once

#include <string>

namespace sandsweep {

// One of kSoundNames, by its index, as a mono 16-bit WAV file. The loop's end runs into its start.
std::string built_in_sound(size_t sound);

}  // namespace sandsweep
