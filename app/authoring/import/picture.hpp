#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "presets/format/error.hpp"
#include "sim/core/image.hpp"

// Images from other programs.
namespace sandsweep {

#ifdef SANDSWEEP_FUZZING
inline constexpr int kMaxImportSide = 256;  // Or the fuzzer would spend its time on large blank images.
#else
inline constexpr int kMaxImportSide = 8192;
#endif

// True if the bytes start like an image that decode_picture() knows, or knows how to refuse.
bool is_picture(std::string_view bytes);

// The image's stored samples, with no gamma applied. `layer` names one of its layers; empty takes the whole
// picture. Throws InputError.
DeepImage decode_picture(std::string_view bytes, const std::string& layer, Warnings& warnings);
// Composites the named layers and groups in the file's order, even hidden ones. None takes the whole picture.
DeepImage decode_picture(std::string_view bytes, std::span<const std::string> layers, Warnings& warnings);

// Unique names, top first, with each group before what it holds. Empty if the format has no layers.
// Decodes no pixels. Throws InputError.
std::vector<std::string> picture_layers(std::string_view bytes);

// Scales an image down to the largest canvas if it exceeds that, and says so.
ThicknessMap fitted(ThicknessMap map, Warnings& warnings);
Image to_prize_image(const DeepImage& image, Warnings& warnings);

}  // namespace sandsweep
