#pragma once

#include <optional>

#include "presets/format/png.hpp"

namespace sandsweep {

// Decodes an embedded PNG in short steps, straight into its final form. It takes only the plain forms that
// presets are written in, and gives up on any other and on any damage, which decode_png() then deals with.
class PngSteps {
 public:
  enum class State : uint8_t { kWorking, kDone, kGaveUp };

  // `base64` must outlive it. It makes grey() if `grey`, and otherwise picture().
  PngSteps(std::string_view base64, bool grey) : base64_(base64), wants_grey_(grey) {}

  State step();
  Image& picture() { return picture_; }
  ThicknessMap& grey() { return grey_; }

 private:
  // Each of these returns false to give up.
  bool unpack_some_base64();
  bool find_pixels();
  bool inflate();
  bool decode_some_rows();
  void store_row(const uint8_t* samples);

  std::string_view base64_;  // What is left of it.
  bool wants_grey_;
  HeapString file_;
  std::optional<PlainPng> png_;
  HeapVector<uint8_t> rows_;  // A blank one, then each with the byte that names its filter.
  int next_row_ = 0;
  Image picture_;
  ThicknessMap grey_;
};

}  // namespace sandsweep
