#include "app/publish/film/gif/lzw.hpp"

namespace sandsweep::publish {
namespace {

constexpr size_t kMostCodes = 4096;

class BitWriter {
 public:
  void put(size_t code, int bits) {
    held_ |= code << count_;
    for (count_ += bits; count_ >= 8; count_ -= 8, held_ >>= 8) bytes_ += static_cast<char>(held_ & 255);
  }

  std::string finish() {
    put(0, 7);
    return std::move(bytes_);
  }

 private:
  std::string bytes_;
  size_t held_ = 0;
  int count_ = 0;
};

// The strings that the decoder knows, as a tree.
class Dictionary {
 public:
  struct Match {
    uint16_t code = 0;
    size_t length = 0;
    float error = 0;
  };

  Dictionary(std::span<const Shade> shades, size_t first_free) : shades_(shades), first_free_(first_free) {
    clear();
  }

  [[nodiscard]] size_t size() const { return nodes_.size(); }
  void clear() { nodes_.assign(first_free_, {}); }

  void add(uint16_t parent, uint8_t symbol) {
    nodes_.push_back({.parent = parent, .sibling = nodes_[parent].child, .symbol = symbol});
    nodes_[parent].child = static_cast<uint16_t>(nodes_.size() - 1);
  }

  // The longest string that starts with the first pixel's symbol and satisfies the rest, which it is written
  // to.
  Match take_longest(std::span<TargetPixel> pixels) {
    Match best{pixels[0].symbol, 1};
    for (open_ = {best}; !open_.empty();) {
      const Match match = open_.back();
      open_.pop_back();
      if (match.length > best.length || (match.length == best.length && match.error < best.error))
        best = match;
      if (match.length < pixels.size()) extend(match, pixels[match.length]);
    }
    uint16_t code = best.code;
    for (size_t i = best.length - 1; i > 0; --i, code = nodes_[code].parent)
      pixels[i].symbol = nodes_[code].symbol;
    return best;
  }

 private:
  // Code 0 is a root, so as a child or a sibling it means none.
  struct Node {
    uint16_t parent = 0;
    uint16_t child = 0;
    uint16_t sibling = 0;
    uint8_t symbol = 0;
  };

  void extend(const Match& match, const TargetPixel& pixel) {
    for (uint16_t code = nodes_[match.code].child; code != 0; code = nodes_[code].sibling) {
      const uint8_t symbol = nodes_[code].symbol;
      const float error =
          pixel.wanted.squared_distance(symbol < shades_.size() ? shades_[symbol] : pixel.shown);
      if (symbol == pixel.symbol || error <= pixel.squared_tolerance)
        open_.push_back({code, match.length + 1, match.error + error});
    }
  }

  std::span<const Shade> shades_;
  size_t first_free_;
  std::vector<Node> nodes_;
  std::vector<Match> open_;
};

// A full dictionary may stay in use. It does for as long as it does better than it did while it grew.
class Staleness {
 public:
  bool stale_after(size_t length, bool full) {
    constexpr size_t kWindow = 256;
    Tally& tally = full ? lately_ : growing_;
    ++tally.codes;
    tally.pixels += length;
    if (lately_.codes < kWindow) return false;
    const bool stale = lately_.pixels * growing_.codes < growing_.pixels * lately_.codes;
    lately_ = {};
    if (stale) growing_ = {};
    return stale;
  }

 private:
  struct Tally {
    uint64_t codes = 0;
    uint64_t pixels = 0;
  };

  Tally growing_;
  Tally lately_;
};

}  // namespace

std::string compress(std::span<TargetPixel> pixels, std::span<const Shade> shades, int symbol_bits) {
  const size_t clear_code = size_t{1} << symbol_bits;
  Dictionary dictionary(shades, clear_code + 2);
  Staleness staleness;
  BitWriter out;
  int bits = symbol_bits + 1;
  out.put(clear_code, bits);
  while (!pixels.empty()) {
    const Dictionary::Match match = dictionary.take_longest(pixels);
    out.put(match.code, bits);
    pixels = pixels.subspan(match.length);
    const bool full = dictionary.size() == kMostCodes;
    if (!full && dictionary.size() == size_t{1} << bits) ++bits;
    if (!full && !pixels.empty()) dictionary.add(match.code, pixels[0].symbol);
    if (staleness.stale_after(match.length, full)) {
      out.put(clear_code, bits);
      dictionary.clear();
      bits = symbol_bits + 1;
    }
  }
  out.put(clear_code + 1, bits);
  return out.finish();
}

}  // namespace sandsweep::publish
