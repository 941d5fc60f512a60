#pragma once

#include <string>

#include "app/publish/film/gif/palette.hpp"

namespace sandsweep::publish {

// Browsers slow down any frame that is shorter than 2/100 s.
inline constexpr int kMostGifFps = 50;

// Builds a looping GIF. A frame holds only the pixels that changed, in a palette made for them, so what is at
// rest never shimmers.
class GifWriter {
 public:
  // `quality` runs from 1 to 100. The lower it is, the more grain may be swapped for grain that packs better.
  GifWriter(Size size, int quality);

  // `frame` is opaque, and appears at `seconds`. The first is at 0.
  void add(const Image& frame, double seconds);
  // The last frame stays until `seconds`.
  std::string finish(double seconds);

  [[nodiscard]] size_t bytes() const { return bytes_.size(); }

 private:
  [[nodiscard]] bool changed(const Image& frame, int x, int y) const;
  [[nodiscard]] float tolerance(const Image& frame, int x, int y) const;
  std::string encode(const Image& frame, const Rect& rect);
  void show_pending_until(double seconds);

  float roughness_;
  Grid<Colour> sent_;  // What each pixel was meant to be when it was last encoded.
  Grid<Shade> shown_;
  std::string bytes_;
  std::string pending_;  // The newest frame, whose length is not known yet.
  int64_t centiseconds_ = 0;
};

}  // namespace sandsweep::publish
