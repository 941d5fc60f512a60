#pragma once

#include <span>
#include <vector>

#include "sim/core/image.hpp"

namespace sandsweep::publish {

// A colour as brightness and two differences from it, scaled so that distances look about equally large.
struct Shade {
  float light = 0;
  float red = 0;
  float blue = 0;

  static Shade of(Colour colour);
  [[nodiscard]] Colour colour() const;
  [[nodiscard]] float squared_distance(const Shade& other) const {
    return (light - other.light) * (light - other.light) + (red - other.red) * (red - other.red) +
           (blue - other.blue) * (blue - other.blue);
  }
};

// The colours that best stand for some pixels.
class Palette {
 public:
  struct Sample {
    Colour colour;
    float tolerance;  // How far off it may be without showing.
  };

  // It takes fewer than `most` colours where more would not show. `samples` must not be empty.
  Palette(std::span<const Sample> samples, size_t most);

  [[nodiscard]] std::span<const Shade> shades() const { return shades_; }
  uint8_t nearest(Colour colour);

 private:
  std::vector<Shade> shades_;
  std::vector<int16_t> nearest_;  // By bin. Negative until it is asked for.
};

}  // namespace sandsweep::publish
