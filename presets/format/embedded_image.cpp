#include "presets/format/embedded_image.hpp"

#include "presets/format/base64.hpp"
#include "presets/format/png.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kPngUrl = "data:image/png;base64,";

}  // namespace

DeepImage read_image(const JsonNode& file, const std::string& name) {
  const JsonNode node = file.at("images").at(name);
  const std::string_view url = node.text();
  if (!url.starts_with(kPngUrl)) node.expected("text that starts with \"" + std::string(kPngUrl) + '"');
  try {
    return decode_png(from_base64(url.substr(kPngUrl.size())), kMaxCanvasSide);
  } catch (const InputError& error) {
    node.fail(error.what());
  }
}

std::shared_ptr<const Image> read_named_image(const JsonNode& file, const JsonNode& name) {
  return std::make_shared<const Image>(to_8_bits(read_image(file, name.text())));
}

std::string data_url(const std::string& png) { return std::string(kPngUrl) + to_base64(png); }

}  // namespace sandsweep
