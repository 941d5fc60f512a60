#pragma once

#include <memory>
#include <string>

#include "presets/format/json_node.hpp"
#include "sim/core/image.hpp"

// The PNGs that a file keeps under "images".
namespace sandsweep {

inline constexpr std::string_view kPngUrl = "data:image/png;base64,";

// Gives a file's readers its images by their keys, in place of decoding them there and then.
class ImageSupply {
 public:
  virtual ~ImageSupply() = default;
  virtual std::shared_ptr<const Image> picture(const std::string& name) = 0;
  virtual ThicknessMap grey(const std::string& name) = 0;
};

// Its URL, once no image of the file has been found too large.
JsonNode checked_image(const JsonNode& file, const std::string& name);
DeepImage read_image(const JsonNode& file, const std::string& name);
// The image whose key is the text of `name`.
std::shared_ptr<const Image> read_named_image(const JsonNode& file, const JsonNode& name);
std::string data_url(const std::string& png);

}  // namespace sandsweep
