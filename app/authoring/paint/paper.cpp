#include "app/authoring/paint/paper.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

#include "app/authoring/paint/noise.hpp"

namespace sandsweep {
namespace {

// Random values at the corners of `cells` cells, which wrap around the sheet.
class Lattice {
 public:
  Lattice(glm::ivec2 cells, uint32_t seed)
      : cells_(glm::clamp(cells, 1, kPaperSide)), values_({cells_.x + 1, cells_.y + 1}) {
    for (int y = 0; y <= cells_.y; ++y) {
      for (int x = 0; x <= cells_.x; ++x) values_.at(x, y) = white_noise(x % cells_.x, y % cells_.y, seed);
    }
  }

  // From 0 to 1. The sheet is the unit square.
  float operator()(glm::vec2 at) const {
    const glm::vec2 scaled = (at + 1.0F - glm::vec2(glm::ivec2(at + 1.0F))) * glm::vec2(cells_);
    const glm::ivec2 cell = glm::min(glm::ivec2(scaled), cells_ - 1);
    const glm::vec2 blend = glm::smoothstep(0.0F, 1.0F, scaled - glm::vec2(cell));
    const auto row = [&](int y) {
      return glm::mix(values_.at(cell.x, y), values_.at(cell.x + 1, y), blend.x);
    };
    return glm::mix(row(cell.y), row(cell.y + 1), blend.y);
  }

 private:
  glm::ivec2 cells_;
  Grid<float> values_;
};

// From 0 to 1, with a crest between each pair of whole numbers.
float rib(float at) { return glm::smoothstep(0.0F, 1.0F, 1 - std::abs(2 * glm::fract(at) - 1)); }

Grid<float> relief(Paper paper, int peaks) {
  const Lattice broad(glm::ivec2(peaks / 3), 1);
  const Lattice middle(glm::ivec2(peaks), 2);
  const Lattice fine(glm::ivec2(peaks * 2), 3);
  const Lattice fibres({peaks / 3, peaks * 3 / 2}, 4);
  const auto count = static_cast<float>(peaks);
  const auto height = [&](glm::vec2 at) {
    const float swell = broad(at);
    // Whole-number shears keep the sheet seamless while hiding the lattice's rows.
    const glm::vec2 diagonal(at.x + at.y, 1 + at.x - at.y);
    switch (paper) {
      case Paper::kLaid:
        return fibres(diagonal) + 0.6F * middle(at) + 0.5F * swell;
      case Paper::kWoven:
        return rib(at.x * count + 0.5F * swell) * 0.5F + rib(at.y * count - 0.5F * swell) * 0.5F +
               0.55F * middle(at);
      case Paper::kPitted:
        return std::min(middle(diagonal), middle(at + 0.37F)) + 0.25F * fine(at) + 0.2F * swell;
      case Paper::kRough:
        break;
    }
    return middle(at) + 0.6F * middle(diagonal) + 0.3F * fine(at) + 0.4F * swell;
  };
  Grid<float> sheet({kPaperSide, kPaperSide});
  for (int y = 0; y < kPaperSide; ++y) {
    for (int x = 0; x < kPaperSide; ++x) sheet.at(x, y) = height(glm::vec2(x, y) / float{kPaperSide});
  }
  return sheet;
}

// Replaces each height by its rank, so that one pressure catches the same share of every paper.
Grid<uint16_t> equalised(const Grid<float>& sheet) {
  constexpr size_t kBins = 4096;
  const float highest = *std::max_element(sheet.values().begin(), sheet.values().end());
  const auto bin = [&](float height) { return static_cast<size_t>(height / highest * (kBins - 1)); };
  std::vector<size_t> ranks(kBins);
  for (const float height : sheet.values()) ++ranks[bin(height)];
  std::partial_sum(ranks.begin(), ranks.end(), ranks.begin());
  const float level = 65535 / static_cast<float>(ranks.back());
  return sheet.map(
      [&](float height) { return static_cast<uint16_t>(static_cast<float>(ranks[bin(height)]) * level); });
}

}  // namespace

std::shared_ptr<const Grid<uint16_t>> paper_tooth(Paper paper, double grain_size) {
  // A sheet takes longer to make than a frame's painting, so recent ones are kept.
  constexpr size_t kMostKept = 24;
  static std::mutex mutex;
  static std::map<std::pair<Paper, int>, std::shared_ptr<const Grid<uint16_t>>> kept;

  const std::pair key(paper, static_cast<int>(std::lround(kPaperSide / grain_size)));
  const std::scoped_lock lock(mutex);
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  if (kept.size() == kMostKept) kept.clear();
  return kept[key] = std::make_shared<const Grid<uint16_t>>(equalised(relief(paper, key.second)));
}

}  // namespace sandsweep
