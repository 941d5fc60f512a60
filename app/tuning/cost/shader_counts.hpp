#pragma once

#include "app/tuning/cost/meter/gl_meter.hpp"

namespace sandsweep::tuning {

// A shader's text, taken apart.
struct ShaderVariant {
  explicit ShaderVariant(std::string_view text);

  std::map<std::string, int> defines;  // Those that follow its first line. One with no number is 1.
  std::string source;                  // A hash of the rest, which tells when a shader has changed.
};

struct ProgramCycles {
  std::string name;    // Its fragment shader's path. Empty if this source was never counted.
  bool exact = false;  // This very variant was counted.
  double pixel = 0;
  double vertex = 0;
};

// What Mesa's compiler makes of each program on a Mali-G52.
class ShaderCounts {
 public:
  // Throws InputError.
  explicit ShaderCounts(std::string_view json);
  // Of counts/shaders.json, which `./dev bench phone` writes.
  static const ShaderCounts& shipped();

  // A variant that was not counted takes the nearest one that was, and kCyclesAStep for each step by which
  // one of its numbers, such as how many obstacles it traces, is higher.
  [[nodiscard]] ProgramCycles find(const ProgramText& program) const;
  [[nodiscard]] bool has_source(std::string_view shader) const;

  static constexpr double kCyclesAStep = 3;

 private:
  struct Row {
    std::string vertex;
    std::string fragment;
    std::map<std::string, int> defines;
    ProgramCycles cycles;
  };
  std::vector<Row> rows_;
};

}  // namespace sandsweep::tuning
