#include "app/authoring/import/picture.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/thickness_export.hpp"
#include "presets/format/png.hpp"
#include "tests/authoring/files/damage.hpp"
#include "tests/authoring/files/picture_writer.hpp"
#include "tests/authoring/files/psd_writer.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/process.hpp"

namespace sandsweep {
namespace {

using namespace file_bytes;
using Deep = Pixel<uint16_t>;
using Words = std::vector<std::string>;

constexpr int kOne8BitLevel = 257;

DeepImage decoded(std::string_view bytes, const Words& layers = {}) {
  Warnings warnings;
  return decode_picture(bytes, layers, warnings);
}

ThicknessMap thickness_of(std::string_view bytes) {
  Warnings warnings;
  return import_thickness(decoded(bytes), Channel::kAuto, false, warnings).thickness;
}

std::string output_of(Words command) {
  const Outcome outcome = Process(std::move(command)).wait();
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

// What ImageMagick makes of its arguments: 16-bit RGBA with no gamma applied, one image after another.
std::vector<Deep> magick(Words arguments) {
  arguments.insert(arguments.begin(), "convert");
  arguments.insert(arguments.end(),
                   {"-set", "colorspace", "sRGB", "-depth", "16", "-endian", "LSB", "rgba:-"});
  const std::string bytes = output_of(arguments);
  std::vector<Deep> pixels(bytes.size() / sizeof(Deep));
  std::memcpy(static_cast<void*>(pixels.data()), bytes.data(), pixels.size() * sizeof(Deep));
  return pixels;
}

// The largest difference in any channel. Colour counts as much as it shows.
int distance(const DeepImage& image, std::span<const Deep> expected) {
  REQUIRE(image.values().size() == expected.size());
  int64_t worst = 0;
  for (size_t i = 0; i < expected.size(); ++i) {
    const Deep& p = image.values()[i];
    const Deep& q = expected[i];
    const int64_t colour = std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
    worst = std::max({worst, int64_t{std::abs(p.a - q.a)}, (colour * q.a + 65534) / 65535});
  }
  return static_cast<int>(worst);
}

Words samples_in(const std::string& folder, std::string_view ending) {
  Words files;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(scenes::sample_path(folder), absent)) {
    if (to_text(entry.path().extension()).starts_with(ending)) files.push_back(to_text(entry.path()));
  }
  return files;
}

std::string sample(const std::string& name) { return read_file(scenes::sample_path(name)); }

ThicknessMap flat(int level, Size size = {4, 1}) {
  return ThicknessMap(size, static_cast<uint16_t>(level * 257));
}

// Noise with a flat stretch, so that run-length coding has both of its cases.
ThicknessMap noise(uint32_t seed, int depth = 16) {
  std::mt19937 random(seed);
  ThicknessMap map({13, 7});
  for (uint16_t& level : map.values().subspan(20)) {
    level = static_cast<uint16_t>(depth == 8 ? random() % 256 * 257 : random());
  }
  return map;
}

// One channel of the top row, from 0 to 255.
std::vector<int> top_row(const DeepImage& image, uint16_t Deep::*channel) {
  std::vector<int> row(static_cast<size_t>(image.width()));
  for (size_t x = 0; x < row.size(); ++x) row[x] = (image.values()[x].*channel + 128) / 257;
  return row;
}

// A small lopsided colour image, written by ImageMagick.
std::string made_by_magick(const std::string& format, const Words& options = {}) {
  Words command{"convert", "-seed", "3", "-size", "21x14", "plasma:red-blue", "-depth", "8"};
  command.insert(command.end(), options.begin(), options.end());
  command.push_back(format + ":-");
  return output_of(command);
}

Words translucent() { return {"-alpha", "set", "-channel", "A", "-fx", "i/w", "+channel"}; }

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
  const Scratch scratch;
  Words command{"python3", "-m", "zipfile", "-c", scratch / "out.zip"};
  for (const auto& [name, bytes] : files) command.push_back(scratch.with(name, bytes));
  output_of(command);
  return read_file(scratch / "out.zip");
}

std::string layered_open_raster(const std::string& last_name = "mimetype",
                                const std::string& last = "image/openraster") {
  return zipped({{"stack.xml", R"(<?xml version="1.0"?><!-- <layer src="none.png"/> -->
      <image w="4" h='1'><stack>
        <layer name="sketch" src="white.png" visibility="hidden"/>
        <stack name="A &amp; &#x6C99;&#127994;" opacity="0.5">
          <layer src="white.png" x="3"></layer>
          <layer src="white.png" x="2" y="0"/>
        </stack>
        <layer name="shade" src="grey.png" x="-3" composite-op="svg:multiply"/>
        <layer name="shade" src="grey.png" composite-op="svg:hue"/>
      </stack></image>)"},
                 {"white.png", encode_png(flat(255))},
                 {"grey.png", encode_png(flat(101))},
                 {last_name, last}});
}

std::vector<Deep> flattened_by_magick(const std::string& open_raster_file) {
  // Python unpacks the file, and prints ImageMagick's arguments for it.
  const std::string script = R"python(
import sys, zipfile, xml.etree.ElementTree as tree
zipfile.ZipFile(sys.argv[1]).extractall(sys.argv[2])
image = tree.parse(sys.argv[2] + "/stack.xml").getroot()
print("-size", "{w}x{h}".format(**image.attrib), "xc:none", sep="\n")
for layer in reversed(image.findall("stack/layer")):
    print("(", sys.argv[2] + "/" + layer.get("src"), "-alpha", "set", "-channel", "A", "-evaluate", "multiply",
          layer.get("opacity"), "+channel", "-repage", "+{x}+{y}".format(**layer.attrib), ")", sep="\n")
print("-background", "none", "-flatten", sep="\n"))python";
  const Scratch scratch;
  std::istringstream lines(output_of({"python3", "-c", script, open_raster_file, scratch / "ora"}));
  Words arguments;
  for (std::string line; std::getline(lines, line);) arguments.push_back(line);
  return magick(arguments);
}

PsdFile layered_psd() {
  return {.composite = {flat(9)},
          .layers = {
              {.name = u"ground", .planes = {flat(100)}},
              {.divider = 3},
              {.name = u"沙堆🏺", .planes = {flat(200), flat(255)}, .left = 1, .mask = flat(0, {2, 1})},
              {.name = u"ground", .planes = {flat(0), flat(255)}, .left = -3, .hidden = true},
              {.name = u"group", .opacity = 51, .mixing = "pass", .divider = 1}}};
}

}  // namespace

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

TEST_CASE("Every sample PSD matches ImageMagick or is refused for its mode") {
  const Words files = samples_in("psd", ".ps");
  SKIP_UNLESS(!files.empty(), "no samples");
  for (const std::string& file : files) {
    CAPTURE(file);
    const std::string bytes = read_file(file);
    const auto is = [&file](const char* mode) { return file.ends_with(mode + std::string(".psd")); };
    if (is("cmyk") || is("lab") || is("bitmap") || is("index_color")) {
      CHECK_THROWS_WITH(decoded(bytes), says("convert it to Grayscale or RGB"));
    } else if (is("gray0")) {
      // ImageMagick leaves the white matte in a grey composite, so it is asked for the one layer instead.
      CHECK(distance(decoded(bytes), magick({"-size", "400x359", "xc:none", file + "[1]", "-background",
                                             "none", "-flatten"})) <= kOne8BitLevel);
    } else {
      CHECK(distance(decoded(bytes), magick({file + "[0]"})) <= 1);
    }
  }
}

TEST_CASE("The layers of the sample PSDs add up to the composite that their program stored") {
  SKIP_UNLESS(!samples_in("psd", ".ps").empty(), "no samples");
  const std::pair<std::string, Words> files[] = {{"16bit5x5.psd", {}},
                                                 {"16bit5x5.psb", {}},
                                                 {"1layer.psd", {}},
                                                 {"2layers.psd", {}},
                                                 {"4x4_8bit_grayscale.psd", {}},
                                                 {"4x4_8bit_rgb.psd", {}},
                                                 {"empty-layer.psd", {}},
                                                 {"gray0.psd", {}},
                                                 {"group.psd", {}},
                                                 {"mask.psd", {}},
                                                 {"hidden-layer.psd", {"Background", "Shape 1"}},
                                                 {"semi-transparent-layers.psd", {}},
                                                 {"transparentbg-gimp.psd", {}}};
  for (const auto& [name, visible] : files) {
    CAPTURE(name);
    const std::string bytes = sample("psd/" + name);
    CHECK(distance(decoded(bytes, visible.empty() ? picture_layers(bytes) : visible),
                   decoded(bytes).values()) <= 2 * kOne8BitLevel);
  }
  CHECK(picture_layers(sample("psd/2layers.psd")) == Words{"Слой", "Фон"});
  CHECK(picture_layers(sample("psd/layer-name-emoji.psd")) == Words{"👽"});
  CHECK(picture_layers(sample("psd/group.psd")) == Words{"Group 1", "Shape 1", "Background"});
}

TEST_CASE("A PSD written by ImageMagick has its samples and its layers add up to them") {
  const std::string format = GENERATE("psd", "psb");
  const std::string depth = GENERATE("8", "16");
  const std::string colours = GENERATE("sRGB", "Gray");
  const std::string compression = GENERATE("None", "RLE");
  CAPTURE(format, depth, colours, compression);
  const Scratch scratch;
  const std::string top = scratch.with("top.png", made_by_magick("png32", translucent()));
  // The first image is the composite, and the rest are the layers.
  const std::string bytes =
      made_by_magick(format, {"-set",        "label",    "ground", "(",    top,         "-flop",    "-repage",
                              "+5+3",        "-set",     "label",  "pile", ")",         "(",        "-clone",
                              "0,1",         "-flatten", "-alpha", "off",  ")",         "-insert",  "0",
                              "-colorspace", colours,    "-depth", depth,  "-compress", compression});
  const DeepImage composite = decoded(bytes);
  CHECK(distance(composite, magick({scratch.with("a." + format, bytes) + "[0]"})) <= 1);
  REQUIRE(picture_layers(bytes) == Words{"pile", "ground"});
  CHECK(distance(decoded(bytes, {"pile", "ground"}), composite.values()) <= 2 * kOne8BitLevel);
}

TEST_CASE("A PSD in another mode is refused with the mode's name") {
  constexpr size_t kModeField = 24;
  for (const auto& [mode, name] : {std::pair{0, "Bitmap"},
                                   {2, "Indexed Color"},
                                   {4, "CMYK"},
                                   {7, "Multichannel"},
                                   {8, "Duotone"},
                                   {9, "Lab"},
                                   {10, "an unknown"}}) {
    CHECK_THROWS_WITH(decoded(layered_psd().bytes().replace(kModeField, 2, big(mode, 2))),
                      says(name + std::string(" mode; convert it to Grayscale or RGB")));
  }
}

TEST_CASE("A PSD's empty layer adds nothing") {
  PsdFile psd = layered_psd();
  psd.layers.push_back({.name = u"empty"});
  CHECK(decoded(psd.bytes(), {"empty", "ground (2)"}) == decoded(psd.bytes(), {"ground (2)"}));
}

TEST_CASE("A PSD is exact at every depth and compression") {
  PsdFile psd{.colours = GENERATE(1, 3),
              .depth = GENERATE(8, 16, 32),
              .compression = GENERATE(0, 1, 2, 3),
              .wide = GENERATE(false, true)};
  CAPTURE(psd.colours, psd.depth, psd.compression, psd.wide);
  for (int i = 0; i <= psd.colours; ++i) psd.composite.push_back(noise(static_cast<uint32_t>(i), psd.depth));
  DeepImage expected(psd.composite[0].size());
  for (size_t i = 0; i < expected.values().size(); ++i) {
    const auto level = [&](int plane) { return psd.composite[static_cast<size_t>(plane)].values()[i]; };
    expected.values()[i] = {level(0), level(1 % psd.colours), level(2 % psd.colours), level(psd.colours)};
  }
  CHECK(decoded(psd.bytes()) == expected);
  psd.layers = {{.name = u"pile", .planes = psd.composite}};
  CHECK(distance(decoded(psd.bytes(), {"pile"}), expected.values()) == 0);

  // This shows that the writer and the reader share no mistake. ImageMagick has no prediction for floats.
  if (psd.colours == 3 && !psd.wide && psd.depth < 32) {
    const Scratch scratch;
    CHECK(distance(expected, magick({scratch.with("a.psd", psd.bytes()) + "[1]"})) == 0);
  }
}

TEST_CASE("A PSD's spare channel is alpha only where Photoshop means that") {
  PsdFile psd = layered_psd();
  psd.composite = {flat(204), flat(51)};
  Warnings warnings;
  CHECK(decode_picture(psd.bytes(), "", warnings).at(0, 0).a == 65535);
  CHECK_THAT(in_english(warnings.at(0)), says("alpha channel was ignored"));
  psd.transparent = true;
  CHECK(decoded(psd.bytes()).at(0, 0) == Deep{0, 0, 0, 51 * 257});
}

TEST_CASE("Chosen PSD layers keep their place and masks and their group's opacity") {
  PsdFile psd = layered_psd();
  const std::string bytes = psd.bytes();
  CHECK(picture_layers(bytes) == Words{"group", "ground", "沙堆🏺", "ground (2)"});
  CHECK(top_row(decoded(bytes), &Deep::r) == std::vector{9, 9, 9, 9});
  CHECK(top_row(decoded(bytes, {"沙堆🏺"}), &Deep::a) == std::vector{0, 0, 51, 51});
  CHECK(top_row(decoded(bytes, {"ground"}), &Deep::a) == std::vector{51, 0, 0, 0});
  CHECK(top_row(decoded(bytes, {"group", "ground (2)"}), &Deep::r) == std::vector{100, 100, 120, 120});
  CHECK_THROWS_WITH(decoded(bytes, {"grup"}), says(R"("group", "ground", "沙堆🏺", "ground)"));
  psd.layers[2].mask_disabled = true;
  CHECK(top_row(decoded(psd.bytes(), {"group"}), &Deep::a) == std::vector{0, 51, 51, 51});
}

TEST_CASE("PSD layers blend and clip and name what is ignored") {
  PsdFile psd{.composite = {flat(0)},
              .layers = {{.name = u"base", .planes = {flat(102)}, .left = 2},
                         {.name = u"top", .planes = {flat(51)}}}};
  const Words both{"base", "top"};
  for (const auto& [mixing, level] : {std::pair{"mul ", 20},
                                      {"scrn", 133},
                                      {"over", 41},
                                      {"dark", 51},
                                      {"lite", 102},
                                      {"lddg", 153},
                                      {"fsub", 51},
                                      {"diff", 51}}) {
    CAPTURE(mixing);
    psd.layers[1].mixing = mixing;
    CHECK(top_row(decoded(psd.bytes(), both), &Deep::r) == std::vector{51, 51, level, level});
  }
  psd.layers[1].clipped = true;
  CHECK(top_row(decoded(psd.bytes(), both), &Deep::a) == std::vector{0, 0, 255, 255});
  CHECK(top_row(decoded(psd.bytes(), {"top"}), &Deep::a) == std::vector{255, 255, 255, 255});

  psd.layers[1].mixing = "hue ";
  psd.layers[1].blocks = "8BIMlfx2" + sized("") + "8BIMiOpa" + sized(big(51 << 24, 4));
  Warnings warnings;
  CHECK(decode_picture(psd.bytes(), "top", warnings).at(0, 0).a == 51 * 257);
  REQUIRE(warnings.size() == 2);
  CHECK_THAT(in_english(warnings[0]), says("\"top\"") && says("blend mode"));
  CHECK_THAT(in_english(warnings[1]), says("effects"));
}

TEST_CASE("The sample OpenRaster files match their layers as flattened by ImageMagick") {
  const Words files = samples_in("ora", ".ora");
  SKIP_UNLESS(!files.empty(), "no samples");
  for (const std::string& file : files) {
    CAPTURE(file);
    CHECK(distance(decoded(read_file(file)), flattened_by_magick(file)) <= 4);
  }
}

TEST_CASE("An OpenRaster file from other writers matches its layers as flattened by ImageMagick") {
  // Into a pipe, so that each entry's sizes follow its data. The type comes last, as it does in real files.
  const std::string script = R"python(
import sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED) as archive:
    for name in ("data/沙.png", "data/top.png"):
        with archive.open(name, "w", force_zip64=sys.argv[2] == "zip64") as entry:
            entry.write(open(sys.argv[1], "rb").read())
    archive.writestr("stack.xml", """<image w="30" h="20"><stack>
        <layer src="data/top.png" opacity="0.6" x="12" y="9"/>
        <layer src="data/沙.png" opacity="1.0" x="1" y="2"/></stack></image>""")
    archive.writestr("mimetype", "image/openraster", zipfile.ZIP_STORED)
    archive.comment = b"Made by a test")python";
  const Scratch scratch;
  const std::string layer = scratch.with("layer.png", made_by_magick("png32", translucent()));
  const std::string bytes = output_of(
      {"sh", "-c", "\"$@\" | cat", "sh", "python3", "-c", script, layer, GENERATE("plain", "zip64")});
  CHECK(distance(decoded(bytes), flattened_by_magick(scratch.with("a.ora", bytes))) <= 4);
}

TEST_CASE("A damaged OpenRaster file is refused with its cause") {
  const std::string layer = encode_png(flat(7));
  const auto listing = [&](const std::string& xml) {
    return zip({{"stack.xml", xml}, {"a.png", layer}}, false);
  };
  const std::string start = R"(<image w="4" h="1"><stack>)";
  const std::string good = listing(start + R"(<layer src="a.png"/></stack></image>)");
  REQUIRE(thickness_of(good) == flat(7));
  const auto changed = [&](size_t at, char byte) { return std::string(good).replace(at, 1, 1, byte); };
  const size_t directory = good.find("PK\1\2");
  const std::pair<std::string, const char*> faults[] = {
      {good.substr(0, good.size() - 30), "the OpenRaster file is cut short"},
      {changed(good.find("w=\"4") + 3, '5'), "the checksum of stack.xml is wrong"},
      {changed(directory, 'Q'), "its list of contents cannot be read"},
      {changed(directory + 10, 12), "stack.xml has an unknown compression"},
      {changed(directory + 10, 8), "its compressed data cannot be unpacked"},
      {changed(directory + 24, 1), "stack.xml has two sizes"},
      {listing(start + R"(<layer src="b.png"/></stack></image>)"), "it lacks b.png"},
      {listing(start + R"(<layer src=a.png/></stack></image>)"), "an attribute has no value in quotes"},
      {listing(start + R"(<layer src="a.p)"), "the list of layers is cut short"},
      {listing(start + "</image>"), "stack.xml has no whole stack of layers"},
      {listing("sand"), "stack.xml describes no image"},
  };
  for (const auto& [bytes, cause] : faults) CHECK_THROWS_WITH(decoded(bytes), says(cause));
}

TEST_CASE("OpenRaster's layers are found inside any depth of unknown tags") {
  const std::string layers = repeated("<a>", 400'000) + "<layer src='a.png'/>" + repeated("</a>", 400'000);
  CHECK(picture_layers(open_raster(1, layers, "")) == Words{"Layer 1"});
}

TEST_CASE("OpenRaster gives its merged image or else its layers") {
  const std::string bytes = layered_open_raster();
  CHECK(picture_layers(bytes) == Words{"sketch", "A & 沙🏺", "Layer 1", "Layer 2", "shade", "shade (2)"});
  Warnings warnings;
  CHECK(top_row(decode_picture(bytes, "", warnings), &Deep::r) == std::vector{40, 101, 178, 178});
  CHECK_THAT(in_english(warnings.at(0)), says("\"shade (2)\"") && says("blend mode"));
  CHECK(top_row(decoded(bytes, {"sketch"}), &Deep::r) == std::vector{255, 255, 255, 255});

  const std::string merged = layered_open_raster("mergedimage.png", encode_png(flat(7)));
  CHECK(thickness_of(merged) == flat(7));
  CHECK(top_row(decoded(merged, {"shade"}), &Deep::a) == std::vector{255, 0, 0, 0});
}

TEST_CASE("The import command takes a layer by name") {
  const Scratch scratch;
  const std::string psd = scratch.with("pile.psd", layered_psd().bytes());
  REQUIRE(sandsweep({"import", psd, "--layer", "ground (2)", "-o", scratch / "pile.json"}).status == 0);
  Warnings warnings;
  CHECK(load_preset(scratch / "pile.json", warnings).thickness == flat(100));
  const Outcome unknown = sandsweep({"import", psd, "--layer", "sky", "-o", scratch / "pile.json"});
  CHECK(unknown.status == 1);
  CHECK_THAT(unknown.err, says("pile.psd") && says("沙堆🏺"));
}

TEST_CASE("A false size is refused before its pixels are made") {
  PsdFile psd = layered_psd();
  psd.compression = GENERATE(0, 1, 2);
  CHECK_THROWS_WITH(decoded(psd.bytes().replace(14, 4, big(8193, 4))), says("from 1 to 8192"));
  CHECK_THROWS_WITH(decoded(psd.bytes().replace(14, 8, big(8192, 4) + big(8192, 4))), says("cut short"));
}

TEST_CASE("A damaged picture is read or refused") {
  std::vector files{encode_png(noise(1)),
                    made_by_magick("jpeg"),
                    made_by_magick("jpeg", {"-interlace", "Plane"}),
                    made_by_magick("tga", {"-compress", "RLE"}),
                    made_by_magick("tga", {"-type", "Palette"}),
                    made_by_magick("bmp"),
                    layered_open_raster()};
  for (int compression = 0; compression < 4; ++compression) {
    PsdFile psd = layered_psd();
    psd.compression = compression;
    psd.depth = 8 << compression % 3;
    psd.wide = compression == 1;
    files.push_back(psd.bytes());
  }
  for (const std::string& file : files) {
    check_damaged_copies(file, [](std::string_view bytes) {
      decoded(bytes);
      decoded(bytes, picture_layers(bytes));
    });
  }
}

}  // namespace sandsweep
