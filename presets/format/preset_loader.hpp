#pragma once

#include "presets/format/embedded_image.hpp"
#include "presets/format/picture_store.hpp"
#include "presets/format/png_steps.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {

// read_preset() in short steps. It reads the file once with stand-ins for its images, to learn which it
// needs, decodes those, and reads it again.
class PresetLoader final : ImageSupply {
 public:
  // Both must outlive it.
  PresetLoader(std::string_view bytes, PictureStore& store) : bytes_(bytes), store_(store) {}

  // The preset, after the last step. Throws InputError.
  std::optional<Preset> step(Warnings& warnings);

 private:
  struct Needed {
    std::string name;
    bool is_grey = false;
    int uses = 0;
    uint64_t key = 0;  // In the store.
    std::shared_ptr<const Image> picture{};
    ThicknessMap grey{};
  };

  std::shared_ptr<const Image> picture(const std::string& name) override;
  ThicknessMap grey(const std::string& name) override;
  Needed& needed(const std::string& name, bool is_grey);

  // These return true once the image is there.
  bool begin(Needed& image);
  bool go_on(Needed& image);
  bool decode_at_once(Needed& image);

  std::string_view bytes_;
  PictureStore& store_;
  std::optional<JsonNode> file_;
  bool surveyed_ = false;
  HeapVector<Needed> images_;
  size_t decoded_ = 0;
  std::optional<PngSteps> decoder_;
};

}  // namespace sandsweep
