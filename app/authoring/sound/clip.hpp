#pragma once

#include <array>
#include <memory>
#include <string>

namespace sandsweep {

// The brushing loop, and then the sound of each kind of cue, in their order.
inline constexpr std::array kSoundNames{"loop",    "scrape",     "crack",   "prize_touch",
                                        "glimpse", "recognised", "complete"};
inline constexpr size_t kLoopSound = 0;
inline constexpr size_t kMaxClipBytes = size_t{8} << 20;

// A designer's sound file, which the project keeps as it came.
struct Clip {
  std::string name;
  std::string bytes;
};

// By sound. Null plays the built-in one.
using Clips = std::array<std::shared_ptr<const Clip>, kSoundNames.size()>;

}  // namespace sandsweep
