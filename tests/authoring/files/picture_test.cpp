#include <algorithm>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/thickness_export.hpp"
#include "presets/format/png.hpp"
#include "tests/authoring/files/picture_checks.hpp"
#include "tests/authoring/files/picture_writer.hpp"

namespace sandsweep {

using namespace file_bytes;
using namespace picture_checks;

TEST_CASE("Every PngSuite image has the samples that ImageMagick reads") {
  const Words files = samples_in("pngsuite", ".png");
  SKIP_UNLESS(!files.empty(), "no samples");
  const std::vector<Deep> expected = magick(files);
  size_t at = 0;
  for (const std::string& file : files) {
    CAPTURE(file);
    const DeepImage image = decoded(read_file(file));
    REQUIRE(at + image.values().size() <= expected.size());
    CHECK(distance(image, std::span(expected).subspan(at, image.values().size())) == 0);
    at += image.values().size();
  }
  CHECK(at == expected.size());
}

TEST_CASE("Every level of a 16-bit grey PNG survives in a project and in its export") {
  ThicknessMap levels({256, 256});
  uint16_t next = 0;
  for (uint16_t& level : levels.values()) level = next++;
  const Scratch scratch;
  Warnings warnings;
  const std::string png = scratch.with("in.png", thickness_png(levels, ThicknessStyle::kGrey16));
  const std::string project = scratch.with("pile", write_project(open_as_project(png, warnings).project));
  CHECK(open_as_project(project, warnings).project.document.to_preset().thickness == levels);
  CHECK(distance(levels.map([](uint16_t v) { return Deep{v, v, v, 65535}; }), magick({png})) == 0);

  const std::string in_alpha = scratch.with("alpha.png", thickness_png(levels, ThicknessStyle::kAlpha));
  CHECK(distance(levels.map([](uint16_t v) {
          return Deep{65535, 65535, 65535, v};
        }),
                 magick({in_alpha})) <= 128);
}

TEST_CASE("A PNG's gamma and colour chunks change no thickness") {
  const std::string png = encode_png(noise(1));
  const std::string profile = "Grey" + big(0, 2) + deflated(std::string(132, 'p'));
  const std::string chunk =
      GENERATE_COPY(png_chunk("gAMA", big(45455, 4)), png_chunk("gAMA", big(100000, 4)),
                    png_chunk("sRGB", big(0, 1)), png_chunk("cHRM", repeated(big(31270, 4), 8)),
                    png_chunk("iCCP", profile), png_chunk("cICP", big(0x09100001, 4)));
  constexpr size_t kAfterHeader = 33;
  CHECK(thickness_of(std::string(png).insert(kAfterHeader, chunk)) == noise(1));
}

TEST_CASE("White on opaque black and black on transparent give the same pile") {
  const ThicknessMap pile = noise(2, 8);
  CHECK(thickness_of(encode_png(to_8_bits(pile.map([](uint16_t v) {
          return Deep{v, v, v, 65535};
        })))) == pile);
  CHECK(thickness_of(encode_png(to_8_bits(pile.map([](uint16_t v) { return Deep{0, 0, 0, v}; })))) == pile);
}

TEST_CASE("JPEG and TGA and BMP have the samples that ImageMagick reads") {
  const std::pair<std::string, Words> variants[] = {
      {"jpeg", {}},
      {"jpeg", {"-interlace", "Plane"}},
      {"jpeg", {"-colorspace", "Gray"}},
      {"tga", {}},
      {"tga", {"-compress", "RLE"}},
      {"tga", {"-colorspace", "Gray"}},
      {"tga", {"-colors", "16", "-type", "Palette"}},
      {"tga", {"-orient", "TopLeft"}},
      {"tga", translucent()},
      {"bmp", translucent()},
      {"bmp2", {}},
      {"bmp3", {}},
      {"bmp3", {"-colors", "200", "-compress", "None"}},
      {"bmp3", {"-monochrome"}},
  };
  const Scratch scratch;
  for (const auto& [format, options] : variants) {
    CAPTURE(format, options);
    const std::string bytes = made_by_magick(format, options);
    const std::string file = scratch.with("image." + format.substr(0, 3 + (format == "jpeg" ? 1 : 0)), bytes);
    CHECK(is_picture(bytes));
    CHECK(picture_layers(bytes).empty());
    CHECK(distance(decoded(bytes), magick({file, "-auto-orient"})) <=
          (format == "jpeg" ? 3 * kOne8BitLevel : 0));
    CHECK_THROWS_WITH(decoded(bytes.substr(0, bytes.size() - 20)), says("cut short"));
    CHECK_THROWS_WITH(decoded(bytes, {"top"}), says("has no layers"));
  }
}

TEST_CASE("A TGA may run from the right and leave its alpha unused") {
  const std::string header = big(2, 3) + big(0, 8) + '\0' + std::string("\2\0\1\0\x20\x10", 6);
  const DeepImage image = decoded(header + big(0x0102030004050600, 8));
  CHECK(top_row(image, &Deep::r) == std::vector{6, 3});
  CHECK(top_row(image, &Deep::a) == std::vector{255, 255});
}

TEST_CASE("A JPEG is turned as its EXIF orientation asks") {
  const std::string plain = made_by_magick("jpeg");
  const Scratch scratch;
  for (int orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(orientation);
    const auto number = [orientation](int value, size_t bytes) {
      std::string digits = big(value, bytes);
      if (orientation % 2 == 0) std::reverse(digits.begin(), digits.end());
      return digits;
    };
    const std::string exif = "Exif" + big(0, 2) + (orientation % 2 == 0 ? "II" : "MM") + number(42, 2) +
                             number(8, 4) + number(1, 2) + number(0x112, 2) + number(3, 2) + number(1, 4) +
                             number(orientation, 2) + big(0, 6);
    const std::string bytes = std::string(plain).insert(2, "\xFF\xE1" + big(std::ssize(exif) + 2, 2) + exif);
    const DeepImage image = decoded(bytes);
    CHECK(image.width() == (orientation > 4 ? 14 : 21));
    CHECK(distance(image, magick({scratch.with("a.jpg", bytes), "-auto-orient"})) <= 3 * kOne8BitLevel);
  }
}

TEST_CASE("Other formats are refused with what to do instead") {
  for (const auto& [format, name] :
       {std::pair{"gif", "GIF"}, {"tiff", "TIFF"}, {"webp", "WebP"}, {"dds", "DDS"}}) {
    const std::string bytes = made_by_magick(format);
    CHECK(is_picture(bytes));
    CHECK_THROWS_WITH(decoded(bytes), says(name) && says("export it as PNG"));
  }
  CHECK_THROWS_WITH(decoded(made_by_magick("jpeg", {"-colorspace", "CMYK"})), says("CMYK; convert it"));
  CHECK_THROWS_WITH(decoded(made_by_magick("bmp3", {"-colors", "200", "-compress", "RLE"})),
                    says("without compression"));
  CHECK_THROWS_WITH(decoded(zipped({{"maindoc.xml", "<DOC/>"}})), says("Krita") && says("OpenRaster"));
  CHECK_THROWS_WITH(decoded(zipped({{"notes.txt", "sand"}})), says("unpack it"));
}

TEST_CASE("JSON in any encoding is not a picture") {
  for (const std::string start : {"{", "{\n", "{\r\n", "\n\n{", "\t\t{", "{\t"}) {
    const std::string json = start + "                \"version\": 1}";
    std::string little;
    std::string big_endian;
    for (const char letter : json) {
      little += {letter, '\0'};
      big_endian += {'\0', letter};
    }
    for (const std::string& text :
         {json, "\xEF\xBB\xBF" + json, little, "\xFF\xFE" + little, big_endian, "\xFE\xFF" + big_endian}) {
      CHECK_FALSE(is_picture(text));
    }
  }
}

TEST_CASE("A damaged picture is read or refused") {
  for (const std::string& file :
       {encode_png(noise(1)), made_by_magick("jpeg"), made_by_magick("jpeg", {"-interlace", "Plane"}),
        made_by_magick("tga", {"-compress", "RLE"}), made_by_magick("tga", {"-type", "Palette"}),
        made_by_magick("bmp")}) {
    check_damaged_pictures(file);
  }
}

}  // namespace sandsweep
