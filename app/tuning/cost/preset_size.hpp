#pragma once

#include <map>

#include "presets/format/preset.hpp"

namespace sandsweep::tuning {

// In bytes of the exported file.
struct PresetSize {
  size_t pile = 0;
  size_t prizes = 0;  // With their masks.
  size_t textures = 0;
  size_t settings = 0;  // Everything else.

  [[nodiscard]] size_t total() const { return pile + prizes + textures + settings; }
};

// Finds exactly how long export_preset() would be, but encodes only the pictures that it has not just seen.
class PresetSizer {
 public:
  // Throws InputError if the preset could not be exported.
  PresetSize size_of(Preset preset);
  [[nodiscard]] int pictures_encoded() const { return encoded_; }

 private:
  std::vector<std::pair<ThicknessMap, size_t>> maps_;  // Each with its bytes.
  std::map<std::shared_ptr<const void>, size_t> picture_bytes_;
  int encoded_ = 0;
};

}  // namespace sandsweep::tuning
