#include "app/authoring/import/pictures/open_raster.hpp"

#include <algorithm>
#include <locale>
#include <memory>
#include <pugixml.hpp>
#include <sstream>

#include "app/authoring/import/binary/zip.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/pictures/foreign.hpp"
#include "presets/format/file_size.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Archive = std::shared_ptr<const ZipArchive>;

constexpr size_t kMostXmlBytes = size_t{4} << 20;

Archive open_archive(std::string_view bytes) {
  auto archive = std::make_shared<const ZipArchive>(bytes, BinaryFormat::kOpenRaster);
  if (archive->has("stack.xml")) return archive;
  if (archive->has("maindoc.xml")) refuse_format(a_document("Krita"));
  if (archive->has("Document.archive")) refuse_format(a_document("Procreate"));
  throw InputError(
      message("ora.plain_zip",
              "this is a ZIP archive, not an OpenRaster image; unpack it and import an image from it"));
}

template <typename Read>
auto naming(const std::string& name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(in_file(name, error.message()));
  }
}

// A PNG can be padded, so its bytes count if they are more than its pixels need.
int64_t measure_png(const ZipArchive& archive, const std::string& name) {
  const std::string header = archive.start_of(name, kPngHeaderBytes);
  const Size size = naming(name, [&] { return png_size(header, kMaxImportSide); });
  return std::max(checked_area(size), static_cast<int64_t>(archive.size_of(name) / 8));
}

DeepImage read_png(const ZipArchive& archive, const std::string& name) {
  measure_png(archive, name);
  const std::string bytes = archive.read(name, kMaxFileBytes);
  return naming(name, [&] { return decode_png(bytes, kMaxImportSide); });
}

std::string text_of(pugi::xml_node tag, const char* key, const char* otherwise = "") {
  return clean_name(tag.attribute(key).as_string(otherwise));
}

// pugixml's own conversion follows the locale.
double decimal(pugi::xml_node tag, const char* key, double otherwise) {
  std::istringstream digits(text_of(tag, key));
  digits.imbue(std::locale::classic());
  double value = 0;
  return digits >> value ? value : otherwise;
}

int whole_number(pugi::xml_node tag, const char* key) {
  return static_cast<int>(std::clamp(decimal(tag, key, 0), -1e9, 1e9));
}

bool is_tag(pugi::xml_node tag, std::string_view name) { return tag.name() == name; }

PictureLayer layer_of(pugi::xml_node tag, const Archive& archive) {
  static const std::map<std::string, Mixing> kOperations{
      {"svg:src-over", Mixing::kNormal}, {"svg:multiply", Mixing::kMultiply},
      {"svg:screen", Mixing::kScreen},   {"svg:overlay", Mixing::kOverlay},
      {"svg:darken", Mixing::kDarken},   {"svg:lighten", Mixing::kLighten},
      {"svg:plus", Mixing::kAdd},        {"svg:difference", Mixing::kDifference}};
  PictureLayer layer{.name = text_of(tag, "name"),
                     .visible = text_of(tag, "visibility") != "hidden",
                     .opacity = static_cast<float>(std::clamp(decimal(tag, "opacity", 1), 0.0, 1.0))};
  const auto operation = kOperations.find(text_of(tag, "composite-op", "svg:src-over"));
  if (operation == kOperations.end()) {
    layer.ignored.push_back(message("layers.blend_mode", "blend mode"));
  } else {
    layer.mixing = operation->second;
  }

  const std::string source = text_of(tag, "src");
  if (is_tag(tag, "stack")) {
    if (layer.mixing == Mixing::kNormal && text_of(tag, "isolation") == "auto")
      layer.mixing = Mixing::kPassThrough;
  } else if (source.ends_with(".svg")) {
    layer.ignored.push_back(message("layers.vector_drawing", "vector drawing"));
  } else {
    layer.decode = [archive, source, left = whole_number(tag, "x"), top = whole_number(tag, "y")] {
      return PlacedImage{read_png(*archive, source), left, top};
    };
    layer.measure = [archive, source] { return measure_png(*archive, source); };
  }
  return layer;
}

Message no_whole_stack() { return message("ora.no_stack", "stack.xml has no whole stack of layers"); }

pugi::xml_document read_xml(const ZipArchive& archive) {
  const std::string text = to_utf8(archive.read("stack.xml", kMostXmlBytes));
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_escapes, pugi::encoding_utf8);
  if (result || result.status == pugi::status_no_document_element) return document;
  if (result.status == pugi::status_end_element_mismatch) throw InputError(no_whole_stack());
  const ByteReader list(text, BinaryFormat::kLayerList);
  if (text.find('>', static_cast<size_t>(result.offset)) == std::string::npos) list.cut_short();
  list.damaged(result.status == pugi::status_bad_attribute
                   ? message("xml.bad_attribute", "an attribute has no value in quotes")
                   : message("xml.malformed", "its XML is malformed at byte {}", result.offset));
}

// The layers and groups directly in `stack`. Other tags may wrap them, to any depth.
std::vector<pugi::xml_node> members_of(pugi::xml_node stack) {
  std::vector<pugi::xml_node> members;
  for (std::vector pending{stack.first_child()}; !pending.empty();) {
    const pugi::xml_node tag = pending.back();
    pending.pop_back();
    if (!tag) continue;
    pending.push_back(tag.next_sibling());
    if (is_tag(tag, "stack") || is_tag(tag, "layer")) members.push_back(tag);
    if (!is_tag(tag, "stack")) pending.push_back(tag.first_child());
  }
  return members;
}

std::vector<PictureLayer> layers_in(pugi::xml_node stack, const Archive& archive, size_t depth,
                                    size_t& count) {
  if (depth > kMaxGroupDepth)
    throw InputError(message("layers.too_deep", "its groups are nested too deeply; merge some"));
  std::vector<PictureLayer> layers;
  for (const pugi::xml_node tag : members_of(stack)) {
    check_layer_count(++count);
    layers.push_back(layer_of(tag, archive));
    if (is_tag(tag, "stack")) layers.back().children = layers_in(tag, archive, depth + 1, count);
  }
  return layers;
}

LayerStack read_stack(const Archive& archive) {
  const pugi::xml_document document = read_xml(*archive);
  const pugi::xml_node image = document.document_element();
  if (!is_tag(image, "image")) throw InputError(message("ora.no_image", "stack.xml describes no image"));
  const Size size = checked_size(whole_number(image, "w"), whole_number(image, "h"));
  const pugi::xml_node stack = document.find_node([](pugi::xml_node tag) { return is_tag(tag, "stack"); });
  if (!stack) throw InputError(no_whole_stack());
  size_t count = 1;
  return {size, layers_in(stack, archive, 0, count)};
}

}  // namespace

DeepImage decode_open_raster(std::string_view bytes, Warnings& warnings) {
  const Archive archive = open_archive(bytes);
  if (archive->has("mergedimage.png")) return read_png(*archive, "mergedimage.png");
  return flatten(read_stack(archive), {}, warnings);
}

LayerStack open_raster_layers(std::string_view bytes) { return read_stack(open_archive(bytes)); }

}  // namespace sandsweep
