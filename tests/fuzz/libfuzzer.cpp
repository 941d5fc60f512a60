#include <cstdio>
#include <cstdlib>

#include "app/authoring/saving/disk.hpp"
#include "tests/fuzz/readers.hpp"

// usage: sandsweep-fuzz --seeds FOLDER, which writes FOLDER/READER/*; or sandsweep-fuzz --READER [libFuzzer's
// arguments], which ignores those that start with two dashes.
namespace {

using sandsweep::fuzz::Reader;

const Reader* chosen = nullptr;

void write_seeds(const sandsweep::Path& root) {
  for (const Reader& reader : sandsweep::fuzz::readers()) {
    sandsweep::make_folder(root / reader.name);
    int number = 0;
    for (const std::string& seed : reader.seeds())
      sandsweep::write_file(root / reader.name / ("seed-" + std::to_string(++number)), seed);
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::string first = *count > 1 ? (*arguments)[1] : "";
  if (first == "--seeds" && *count == 3) {
    write_seeds((*arguments)[2]);
    std::exit(0);
  }
  for (const Reader& reader : sandsweep::fuzz::readers()) {
    if (first == std::string("--") + reader.name) chosen = &reader;
  }
  if (chosen != nullptr) return 0;
  std::fprintf(stderr, "there is no reader named %s\n", first.c_str());
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static_cast<void>(chosen->accepts({reinterpret_cast<const char*>(bytes), size}));
  return 0;
}
// NOLINTEND(readability-identifier-naming)
