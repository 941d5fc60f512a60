#include "app/examples/prizes/script.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/curve.hpp"

namespace sandsweep::examples {
namespace {

// Digits are places, laid out as on a telephone. A word is a stroke through them: straight, or after `~`
// curved. After `o` it is a ring, and a single digit is a dot.
constexpr std::array<std::string_view, 23> kAlphabet{
    "~153 58 79", "o2 58 ~759", "~729 8",  "13 ~2486", "~1537 9",   "17 ~453 9", "~183 2",    "o8 25 13",
    "~426 ~759",  "7293 8",     "~3148 6", "o4 39 56", "13 46 ~59", "~157 36 9", "1793 ~426", "~7426 58 9",
    "o5 1 9",     "28 ~486",    "179 ~53", "~1268 7",  "~1486 3",   "o9 ~713",   "~4268 79"};

struct Letter {
  std::vector<std::pair<glm::vec2, glm::vec2>> lines;
  std::vector<Curve> curves;
  std::vector<glm::vec2> rings;
  std::vector<glm::vec2> dots;
};

Letter spelt(std::string_view strokes) {
  Letter letter;
  while (!strokes.empty()) {
    const std::string_view stroke = strokes.substr(0, strokes.find(' '));
    strokes.remove_prefix(std::min(stroke.size() + 1, strokes.size()));
    std::vector<glm::vec2> places;
    for (const char sign : stroke) {
      if (sign >= '1' && sign <= '9') places.emplace_back((sign - '1') % 3 - 1, (sign - '1') / 3 - 1);
    }
    if (stroke[0] == 'o') {
      letter.rings.push_back(places[0] * 0.55F);
    } else if (stroke[0] == '~') {
      letter.curves.emplace_back(places);
    } else if (places.size() == 1) {
      letter.dots.push_back(places[0] * 0.85F);
    } else {
      for (size_t index = 1; index < places.size(); ++index)
        letter.lines.emplace_back(places[index - 1], places[index]);
    }
  }
  return letter;
}

}  // namespace

float distance_to_letter(glm::vec2 at, int letter) {
  static const auto letters = [] {
    std::array<Letter, kAlphabet.size()> all;
    std::ranges::transform(kAlphabet, all.begin(), spelt);
    return all;
  }();
  const Letter& own = letters[static_cast<size_t>(letter) % letters.size()];
  float least = 9;
  for (const auto& [from, to] : own.lines) least = std::min(least, distance_to_segment(at, from, to));
  for (const Curve& curve : own.curves) least = std::min(least, curve.nearest(at).distance);
  for (const glm::vec2 ring : own.rings) least = std::min(least, std::abs(glm::distance(at, ring) - 0.55F));
  for (const glm::vec2 dot : own.dots) least = std::min(least, 0.75F * glm::distance(at, dot));
  return least;
}

}  // namespace sandsweep::examples
