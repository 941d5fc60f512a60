#pragma once

#include <unistd.h>

#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "presets/format/preset.hpp"

// Release 0.1.0 is the baseline, and has other names for a few things.
#if !__has_include("sim/sand/planes.hpp")
#define SANDSWEEP_FIRST_RELEASE
#endif

// What a workload tells count.py. Any NAME_workload.cpp in this folder is one, and runs on one thread.
namespace sandsweep::workload {

// A part of each frame that is counted by itself.
class Section {
 public:
  explicit Section(const char* name) : index_(++made_) { std::printf("section %d %s\n", index_, name); }

  // Counts `work`. Call it once a frame.
  template <typename Work>
  void count(const Work& work) const {
    mark(index_);
    work();
    mark(0);
  }

  // Adds to the amount that the section's cost is divided by, for a cost per `unit`.
  void did(int64_t amount, const char* unit) const {
    std::printf("unit %d %s %" PRId64 "\n", index_, unit, amount);
  }

 private:
  // No kernel has this call. block_counter.c watches for it, and shares our standard output.
  static void mark(int index) {
    (void)std::fflush(stdout);
    syscall(0x5A4D, index);
  }

  static inline int made_ = 0;
  int index_;
};

using Arguments = std::vector<std::string>;

// The whole of a workload's main().
template <typename Body>
int run(int argc, char** argv, const Body& body) {
  try {
    body(Arguments(argv + 1, argv + argc));
    return 0;
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

inline void report_hash(uint64_t hash) { std::printf("hash %016" PRIx64 "\n", hash); }

inline std::string bytes_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

inline Preset load_preset(const std::string& path) {
  Warnings warnings;
  return read_preset(bytes_of(path), warnings);
}

}  // namespace sandsweep::workload
