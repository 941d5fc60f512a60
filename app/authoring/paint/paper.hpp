#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "sim/core/grid.hpp"

namespace sandsweep {

enum class Paper : uint8_t { kRough, kLaid, kWoven, kPitted };
inline constexpr std::array kPaperNames{"rough", "laid", "woven", "pitted"};

inline constexpr int kPaperSide = 512;

// The height of the tooth, in which every level is equally common. It repeats without a seam.
std::shared_ptr<const Grid<uint16_t>> paper_tooth(Paper paper, double grain_size);

}  // namespace sandsweep
