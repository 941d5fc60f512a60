#include <array>
#include <random>

#include "tests/fuzz/readers.hpp"
#include "tests/support/catch.hpp"

// Blind damage from a fixed seed, in the ordinary build. "./dev fuzz" runs the same readers under libFuzzer.
namespace sandsweep::fuzz {
namespace {

void swap_a_number(std::string& text, size_t from, std::mt19937& random) {
  constexpr std::array kNumbers{"0",   "-1",     "0.001", "1",    "2",  "9",
                                "1e9", "1e-320", "1e999", "null", "[]", "\"\""};
  const size_t start = text.find_first_of("0123456789", from);
  if (start == std::string::npos) return;
  text.replace(start, text.find_first_not_of("0123456789.", start) - start,
               kNumbers[random() % kNumbers.size()]);
}

std::string damaged(std::string bytes, std::mt19937& random) {
  constexpr std::array kBytes{'\0', '\1', '\x7F', '\x80', '\xFF'};
  for (auto left = 1 + random() % 2; left > 0 && !bytes.empty(); --left) {
    const size_t at = random() % bytes.size();
    const size_t length = 1 + random() % 16;
    const auto kind = random() % 8;
    if (kind == 0) bytes.erase(at, length);
    if (kind == 1) bytes.insert(at, bytes.substr(random() % bytes.size(), length));
    if (kind == 2) bytes.resize(at);
    if (kind == 3) bytes[at] = static_cast<char>(random());
    if (kind == 4) bytes[at] = static_cast<char>(bytes[at] ^ 1 << random() % 8);
    if (kind == 5) bytes[at] = kBytes[random() % kBytes.size()];
    if (kind > 5) swap_a_number(bytes, at, random);
  }
  return bytes;
}

}  // namespace

TEST_CASE("every reader accepts its seeds and reads or refuses 1000 damaged copies") {
  for (const Reader& reader : readers()) {
    CAPTURE(reader.name);
    const std::vector<std::string> seeds = reader.seeds();
    for (const std::string& seed : seeds) REQUIRE_NOTHROW(reader.read(seed));
    std::mt19937 random(1);
    int accepted = 0;
    for (size_t trial = 0; trial < 1000; ++trial) {
      CAPTURE(trial);
      REQUIRE_NOTHROW(accepted += reader.accepts(damaged(seeds[trial % seeds.size()], random)) ? 1 : 0);
    }
    // Otherwise the damage is too light or too heavy to test anything.
    CHECK(accepted > 10);
    CHECK(accepted < 990);
  }
}

}  // namespace sandsweep::fuzz
