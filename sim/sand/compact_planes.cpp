#include "sim/sand/compact_planes.hpp"

#include <bit>
#include <cstdlib>
#include <memory>

#include "sim/core/range_coder.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::sand {
namespace {

// Texels that come earlier, nearest first.
constexpr std::array<Point, 12> kEarlier{{{-1, 0},
                                          {0, -1},
                                          {-1, -1},
                                          {1, -1},
                                          {-2, 0},
                                          {0, -2},
                                          {-2, -1},
                                          {2, -1},
                                          {-1, -2},
                                          {1, -2},
                                          {-4, 0},
                                          {0, -4}}};
constexpr size_t kAdjacent = 4;
constexpr int kFarthestEarlier = 4;

struct CodedTexel {
  PlaneValues values;
  PlaneValues misses;  // How far each was from its prediction.
  int start = 0;
  bool touched = false;
};
using EarlierTexels = std::array<const CodedTexel*, kEarlier.size()>;

// Foresees a value as a weighted sum of clues, and learns the weights by normalised least mean squares.
class Predictor {
 public:
  using Clues = std::array<int, kEarlier.size() + 1 + kAdjacent>;

  [[nodiscard]] int predict(const Clues& clues) const {
    int64_t sum = kOne / 2;
    for (size_t i = 0; i < clues.size(); ++i) sum += weights_[i] * clues[i];
    return static_cast<int>(sum >> kBits);
  }

  void learn(const Clues& clues, int error) {
    int64_t energy = 16 + int64_t{error} * error * 4;
    for (const int clue : clues) energy += int64_t{clue} * clue;
    const int64_t step = error * (kOne << 11) / energy;
    for (size_t i = 0; i < clues.size(); ++i)
      weights_[i] = std::clamp(weights_[i] + ((step * clues[i] + 32768) >> 16), -4 * kOne, 4 * kOne);
  }

 private:
  static constexpr int kBits = 16;
  static constexpr int64_t kOne = 1 << kBits;

  std::array<int64_t, std::tuple_size_v<Clues>> weights_{};
};

// Codes a prediction's error as its length in bits, its leading bits, the rest and its sign.
class ErrorModel {
 public:
  int transfer(RangeCoder& coder, int error) {
    const auto size = static_cast<uint32_t>(std::abs(error));
    const uint32_t length = by_tree(coder, static_cast<uint32_t>(std::bit_width(size)), 5, lengths_.data());
    if (length == 0) return 0;
    const int after_first = static_cast<int>(std::min(length, kLongest)) - 1;
    const int leading = std::min(after_first, 2);
    const int rest = after_first - leading;
    uint32_t found = 1U << leading |
                     by_tree(coder, size >> rest, leading, leading_[static_cast<size_t>(after_first)].data());
    found = found << rest | coder.plain_bits(size, rest);
    return coder.bit(error < 0, negative_[static_cast<size_t>(after_first)]) ? -static_cast<int>(found)
                                                                             : static_cast<int>(found);
  }

 private:
  static constexpr uint32_t kLongest = 16;

  static uint32_t by_tree(RangeCoder& coder, uint32_t value, int bits, Chance* tree) {
    uint32_t node = 1;
    for (int bit = bits - 1; bit >= 0; --bit)
      node = node << 1 | (coder.bit((value >> bit & 1) != 0, tree[node]) ? 1 : 0);
    return node - (1U << bits);
  }

  std::array<Chance, 32> lengths_;
  std::array<std::array<Chance, 4>, kLongest> leading_;
  std::array<Chance, kLongest> negative_;
};

// Steps of half an octave.
constexpr size_t kScales = 28;
size_t scale_of(int size) {
  const int length = static_cast<int>(std::bit_width(static_cast<unsigned>(size)));
  return std::min(static_cast<size_t>(length < 2 ? size : 2 * length - 2 + (size >> (length - 2) & 1)),
                  kScales - 1);
}

// A bit for each adjacent texel.
template <typename Holds>
size_t pattern_of(const EarlierTexels& earlier, const Holds& holds) {
  size_t pattern = 0;
  for (size_t i = 0; i < kAdjacent; ++i) pattern = pattern << 1 | (holds(*earlier[i]) ? 1 : 0);
  return pattern;
}
constexpr size_t kPatterns = 1 << kAdjacent;

// Codes one plane. A value is first checked against those that it often has exactly, and otherwise predicted.
class PlaneModel {
 public:
  // `twin` is an earlier texel that has had the same value in the planes that describe what this one does.
  int transfer(RangeCoder& coder, const ChangingPlane& plane, CodedTexel& texel, const EarlierTexels& earlier,
               const CodedTexel*& twin) {
    const Plane id = plane.id;
    const int value = texel.values[id];
    const bool describes = plane.describes != id;
    if (describes) {
      if (find_twin(coder, plane, value, earlier, twin)) return twin->values[id];
    } else {
      const bool is_pile = id == Plane::kResting;
      const size_t kept = pattern_of(earlier, [&](const CodedTexel& t) {
        return is_pile ? t.values[id] == t.start : t.values[Plane::kMoving] == 0;
      });
      const size_t zero = pattern_of(earlier, [&](const CodedTexel& t) { return t.values[id] == 0; });
      if (is_pile && texel.start != 0 && coder.bit(value == texel.start, as_at_start_[kept]))
        return texel.start;
      const size_t nearby = std::min(
          scale_of(earlier[0]->values[id] + earlier[1]->values[id] + earlier[3]->values[id]) / 2, size_t{7});
      if (coder.bit(value == 0, zero_[zero][nearby][texel.start == 0 ? 1 : 0])) return 0;
    }

    const auto present = [&](const CodedTexel& t) { return !describes || t.values[plane.describes] != 0; };
    // The pile guides the first plane, and each plane the next.
    const auto guide = [&](const CodedTexel& t) {
      return index_of(id) == 0 ? t.start : t.values[static_cast<Plane>(index_of(id) - 1)];
    };
    int count = 0;
    int mean = 0;
    int guide_mean = 0;
    int missed = 0;
    for (size_t i = 0; i < earlier.size() && count < static_cast<int>(kAdjacent); ++i) {
      if (!present(*earlier[i])) continue;
      ++count;
      mean += earlier[i]->values[id];
      guide_mean += guide(*earlier[i]);
    }
    mean = count > 0 ? mean / count : last_;
    guide_mean = count > 0 ? guide_mean / count : guide(texel);
    Predictor::Clues clues{};
    int weight = 0;
    for (size_t i = 0; i < earlier.size(); ++i) {
      if (!present(*earlier[i])) continue;
      clues[i] = earlier[i]->values[id] - mean;
      if (i < kAdjacent && (id == Plane::kResting || describes))
        clues[earlier.size() + i] = guide(*earlier[i]) - guide_mean;
      weight += i < 2 ? 3 : i < kAdjacent ? 2 : 1;
      missed += earlier[i]->misses[id] * (i < 2 ? 3 : i < kAdjacent ? 2 : 1);
    }
    if (id == Plane::kResting || describes) clues.back() = guide(texel) - guide_mean;
    const size_t scale = weight > 0 ? scale_of(missed * 4 / weight) : kScales - 1;

    Predictor& predictor = predictors_[scale / 2];
    const int predicted = std::clamp(mean + predictor.predict(clues), plane.least, plane.most);
    const int error = errors_[scale].transfer(coder, value - predicted);
    predictor.learn(clues, error);
    texel.misses[id] = std::abs(error);
    return last_ = predicted + error;
  }

 private:
  // Flow copies velocities from texel to texel.
  bool find_twin(RangeCoder& coder, const ChangingPlane& plane, int value, const EarlierTexels& earlier,
                 const CodedTexel*& twin) {
    const Plane id = plane.id;
    if (index_of(id) != index_of(plane.describes) + 1)
      return twin != nullptr && coder.bit(twin->values[id] == value, twins_[0][0]);
    for (size_t i = 0; i < earlier.size(); ++i) {
      const auto same = [&](const CodedTexel* t) {
        return t->values[plane.describes] != 0 && t->values[id] == earlier[i]->values[id];
      };
      if (!same(earlier[i]) || std::any_of(earlier.begin(), earlier.begin() + i, same)) continue;
      const auto votes = static_cast<size_t>(
          std::min<ptrdiff_t>(std::count_if(earlier.begin() + i, earlier.end(), same), 4) - 1);
      if (!coder.bit(earlier[i]->values[id] == value, twins_[i][votes])) continue;
      twin = earlier[i];
      return true;
    }
    return false;
  }

  std::array<Chance, kPatterns> as_at_start_;
  std::array<std::array<std::array<Chance, 2>, 8>, kPatterns> zero_;
  std::array<std::array<Chance, 4>, kEarlier.size()> twins_;
  std::array<Predictor, kScales / 2> predictors_;
  std::array<ErrorModel, kScales> errors_;
  int last_ = 0;
};

class TexelModel : public OnHeap {
 public:
  explicit TexelModel(bool with_packed) : coded_(planes_of(with_packed)) {}

  void transfer(Archive& archive, RangeCoder& coder, CodedTexel& texel, const EarlierTexels& earlier) {
    const size_t around = pattern_of(earlier, [](const CodedTexel& t) { return t.touched; });
    texel.touched = coder.bit(texel.touched, touched_[around]);
    if (!texel.touched) return;
    const CodedTexel* twin = nullptr;
    for (const ChangingPlane& plane : coded_) {
      int& value = texel.values[plane.id];
      const bool absent = plane.describes != plane.id && texel.values[plane.describes] == 0;
      value = absent ? 0 : planes_[index_of(plane.id)].transfer(coder, plane, texel, earlier, twin);
      if (twin != nullptr && plane.describes != plane.id) texel.misses[plane.id] = twin->misses[plane.id];
      archive.require(value >= plane.least && value <= plane.most, "a number is out of range");
    }
    archive.require(texel.values.height() <= kMaxThickness, "a number is out of range");
  }

 private:
  std::span<const ChangingPlane> coded_;
  std::array<Chance, kPatterns> touched_;
  std::array<PlaneModel, kChangingPlanes.size()> planes_;
};

}  // namespace

void transfer_compact_planes(Archive& archive, ChangingPlanes& planes, const Grid<uint16_t>& start) {
  RangeCoder coder(archive);
  const auto model = std::make_unique<TexelModel>(planes.has_packed());
  // The last few rows, taking turns, with empty margins.
  constexpr int kRows = kFarthestEarlier + 1;
  Grid<CodedTexel> rows({start.width() + 2 * kFarthestEarlier, kRows});
  for (int y = 0; y < start.height(); ++y) {
    EarlierTexels earlier{};
    for (size_t i = 0; i < earlier.size(); ++i)
      earlier[i] = &rows.at(kFarthestEarlier + kEarlier[i].x, (y + kRows + kEarlier[i].y) % kRows);
    for (int x = 0; x < start.width(); ++x) {
      CodedTexel& texel = rows.at(kFarthestEarlier + x, y % kRows) = {.start = start.at(x, y)};
      texel.values[Plane::kResting] = texel.start;
      if (!archive.reading()) {
        const PlaneValues values = planes.at(x, y);
        texel.touched = values != texel.values;
        texel.values = values;
      }
      model->transfer(archive, coder, texel, earlier);
      if (archive.reading()) planes.set(x, y, texel.values);
      for (const CodedTexel*& each : earlier) ++each;
    }
  }
  coder.finish();
}

}  // namespace sandsweep::sand
