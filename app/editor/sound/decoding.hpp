#pragma once

#include <string_view>

#include "app/editor/sound/mixer.hpp"

namespace sandsweep::editor {

// Of a WAV file. It is never empty. Throws InputError.
Waveform decode_clip(std::string_view bytes);

}  // namespace sandsweep::editor
