#include "presets/format/embedded_image.hpp"

#include "presets/format/base64.hpp"
#include "presets/format/png.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep {
namespace {

constexpr size_t kMaxImages = 128;

// What `read` makes of the bytes, or of as many as `letters` of the URL hold.
template <typename Read>
auto read_url(const JsonNode& node, size_t letters, const Read& read) {
  const std::string url = node.text(letters);
  if (!url.starts_with(kPngUrl))
    node.expected(message("json.a_data_url", "text that starts with \"{}\"", kPngUrl));
  try {
    return read(from_base64(std::string_view(url).substr(kPngUrl.size())));
  } catch (const InputError& error) {
    node.fail(error.message());
  }
}

// So that a file with one image too large is refused before any is decoded.
void check_sizes(const JsonNode& images) {
  constexpr size_t kEnoughForHeader = 256;
  for (const std::string& name : images.keys(kMaxImages)) {
    const std::optional<JsonNode> node = images.find(name);
    if (!node) continue;
    read_url(*node, kEnoughForHeader, [](std::string_view start) { return png_size(start, kMaxCanvasSide); });
  }
}

}  // namespace

JsonNode checked_image(const JsonNode& file, const std::string& name) {
  const JsonNode images = file.at("images");
  JsonNode node = images.at(name);
  check_sizes(images);
  return node;
}

DeepImage read_image(const JsonNode& file, const std::string& name) {
  return read_url(checked_image(file, name), SIZE_MAX,
                  [](std::string_view png) { return decode_png(png, kMaxCanvasSide); });
}

std::shared_ptr<const Image> read_named_image(const JsonNode& file, const JsonNode& name) {
  if (ImageSupply* supply = file.image_supply()) return supply->picture(name.text());
  return std::make_shared<const Image>(to_8_bits(read_image(file, name.text())));
}

std::string data_url(const std::string& png) { return std::string(kPngUrl) + to_base64(png); }

}  // namespace sandsweep
