#pragma once

#include <memory>
#include <string>

#include "presets/format/json_node.hpp"
#include "sim/core/image.hpp"

// The PNGs that a file keeps under "images".
namespace sandsweep {

DeepImage read_image(const JsonNode& file, const std::string& name);
// The image whose key is the text of `name`.
std::shared_ptr<const Image> read_named_image(const JsonNode& file, const JsonNode& name);
std::string data_url(const std::string& png);

}  // namespace sandsweep
