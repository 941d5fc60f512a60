#include "app/authoring/import/pictures/foreign.hpp"

#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

using namespace std::string_view_literals;

struct Signature {
  size_t offset;
  std::string_view bytes;
  const char* name;
};

constexpr Signature kSignatures[] = {
    {0, "GIF8", "a GIF image"},
    {0, "II*\0"sv, "a TIFF image"},
    {0, "MM\0*"sv, "a TIFF image"},
    {0, "II+\0"sv, "a TIFF image"},
    {0, "MM\0+"sv, "a TIFF image"},
    {8, "WEBPVP8", "a WebP image"},
    {4, "ftypavi", "an AVIF image"},
    {4, "ftyphei", "a HEIC image"},
    {4, "ftypmif1", "a HEIC image"},
    {0, "\xFF\x0A", "a JPEG XL image"},
    {0, "\0\0\0\fJXL "sv, "a JPEG XL image"},
    {0, "\0\0\0\fjP  "sv, "a JPEG 2000 image"},
    {0, "v/1\1", "an OpenEXR image"},
    {0, "#?RADIANCE", "a Radiance HDR image"},
    {0, "DDS ", "a DDS texture"},
    {0, "\xABKTX", "a KTX texture"},
    {0, "P5\n", "a PGM image"},
    {0, "P6\n", "a PPM image"},
    {0, "gimp xcf", "a GIMP document"},
    {0, "CSFCHUNK", "a Clip Studio document"},
    {0, "%PDF-", "a PDF document"},
    {0, "<svg", "an SVG drawing"},
};

}  // namespace

const char* foreign_format(std::string_view bytes) {
  for (const auto& [offset, signature, name] : kSignatures) {
    if (bytes.size() > offset && bytes.substr(offset).starts_with(signature)) return name;
  }
  const bool drawing =
      bytes.starts_with("<?xml") && bytes.substr(0, 1024).find("<svg") != std::string_view::npos;
  return drawing ? "an SVG drawing" : nullptr;
}

void refuse_format(const std::string& name) {
  throw InputError(
      "this is " + name +
      ", which cannot be imported; export it as PNG, or as PSD or OpenRaster to keep its layers");
}

}  // namespace sandsweep
