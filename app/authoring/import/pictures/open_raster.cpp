#include "app/authoring/import/pictures/open_raster.hpp"

#include <algorithm>
#include <memory>

#include "app/authoring/import/binary/zip.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/pictures/foreign.hpp"
#include "app/authoring/import/pictures/xml_tags.hpp"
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

int whole_number(const XmlTag& tag, const std::string& key) {
  return static_cast<int>(std::clamp(tag.number(key, 0), -1e9, 1e9));
}

PictureLayer layer_of(const XmlTag& tag, const Archive& archive) {
  static const std::map<std::string, Mixing> kOperations{
      {"svg:src-over", Mixing::kNormal}, {"svg:multiply", Mixing::kMultiply},
      {"svg:screen", Mixing::kScreen},   {"svg:overlay", Mixing::kOverlay},
      {"svg:darken", Mixing::kDarken},   {"svg:lighten", Mixing::kLighten},
      {"svg:plus", Mixing::kAdd},        {"svg:difference", Mixing::kDifference}};
  PictureLayer layer{.name = tag.text("name"),
                     .visible = tag.text("visibility") != "hidden",
                     .opacity = static_cast<float>(std::clamp(tag.number("opacity", 1), 0.0, 1.0))};
  const auto operation = kOperations.find(tag.text("composite-op", "svg:src-over"));
  if (operation == kOperations.end()) {
    layer.ignored.push_back(message("layers.blend_mode", "blend mode"));
  } else {
    layer.mixing = operation->second;
  }

  const std::string source = tag.text("src");
  if (tag.name == "stack") {
    if (layer.mixing == Mixing::kNormal && tag.text("isolation") == "auto")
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

LayerStack read_stack(const Archive& archive) {
  const std::vector<XmlTag> tags = read_xml_tags(to_utf8(archive->read("stack.xml", kMostXmlBytes)));
  if (tags.empty() || tags[0].name != "image")
    throw InputError(message("ora.no_image", "stack.xml describes no image"));
  const Size size = checked_size(whole_number(tags[0], "w"), whole_number(tags[0], "h"));
  const auto is_layer = [](const XmlTag& tag) {
    return tag.opens && (tag.name == "layer" || tag.name == "stack");
  };
  check_layer_count(static_cast<size_t>(std::count_if(tags.begin(), tags.end(), is_layer)));
  std::vector<PictureLayer> open;
  for (const XmlTag& tag : tags) {
    if (tag.name == "layer" && tag.opens && !open.empty())
      open.back().children.push_back(layer_of(tag, archive));
    if (tag.name != "stack") continue;
    if (tag.opens) {
      if (open.size() > kMaxGroupDepth)
        throw InputError(message("layers.too_deep", "its groups are nested too deeply; merge some"));
      open.push_back(layer_of(tag, archive));
    }
    if (tag.closes && !open.empty()) {
      PictureLayer group = std::move(open.back());
      open.pop_back();
      if (open.empty()) return {size, std::move(group.children)};
      open.back().children.push_back(std::move(group));
    }
  }
  throw InputError(message("ora.no_stack", "stack.xml has no whole stack of layers"));
}

}  // namespace

DeepImage decode_open_raster(std::string_view bytes, Warnings& warnings) {
  const Archive archive = open_archive(bytes);
  if (archive->has("mergedimage.png")) return read_png(*archive, "mergedimage.png");
  return flatten(read_stack(archive), {}, warnings);
}

LayerStack open_raster_layers(std::string_view bytes) { return read_stack(open_archive(bytes)); }

}  // namespace sandsweep
