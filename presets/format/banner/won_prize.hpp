#pragma once

#include "presets/format/banner/banner.hpp"

namespace sandsweep {

// A picture that comes without a height was most likely painted with its own light.
inline constexpr double kRelightOfPainted = 0.35;

// One prize of a banner's pool, ready to be buried.
struct WonPrize {
  std::string id;
  std::string rarity;
  Prize pictures;            // Only its picture, mask, height and finishes count.
  std::optional<Fit> fit{};  // Without one it is a plain slab, at its rarity's depth.
};

// From a prize's file, or from a PNG, which has no id or rarity. Throws InputError.
WonPrize read_won_prize(std::string_view bytes, Warnings& warnings);
// Throws InputError if no part of it is opaque.
void require_outline(const Image& picture);

// The file as its readers see it.
JsonNode prize_file(const JsonNode& parsed, Warnings& warnings);
// A prize file's "prize", without decoding any picture.
WonPrize read_prize_header(const JsonNode& prize, Warnings& warnings);

}  // namespace sandsweep
