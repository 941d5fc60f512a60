#pragma once

#include <array>

#include "presets/format/error.hpp"
#include "sim/core/image.hpp"

namespace sandsweep {

enum class Channel : uint8_t { kAuto, kAlpha, kGrey };
inline constexpr std::array kChannelNames{"auto", "alpha", "grey"};

struct ImportedThickness {
  ThicknessMap thickness;
  Channel channel;  // Never kAuto.
};

// What kAuto takes: alpha where alpha varies, and otherwise grey, in which white is thick.
Channel automatic_channel(const DeepImage& image);

ImportedThickness import_thickness(const DeepImage& image, Channel channel, bool invert, Warnings& warnings);

}  // namespace sandsweep
