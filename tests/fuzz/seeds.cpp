#include "tests/fuzz/seeds.hpp"

#include "app/authoring/paint/brush_file.hpp"
#include "app/authoring/saving/project.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/runtime/player.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/sand/format.hpp"
#include "tests/authoring/files/brush_writer.hpp"
#include "tests/authoring/files/picture_writer.hpp"
#include "tests/authoring/files/psd_writer.hpp"

namespace sandsweep::fuzz::seeds {
namespace {

using namespace file_bytes;

ThicknessMap ramp() {
  ThicknessMap map({4, 2});
  uint16_t next = 0;
  for (uint16_t& level : map.values()) level = next += 7710;
  return map;
}

Gesture gesture() {
  return {make_touch(0, 0, Phase::kDown, 0.2, 0.5, 0.5),
          make_touch(0.05, 3, Phase::kDown, -1, 2),
          make_tilt(0.05, 0.25, 0),
          make_touch(0.1, 0, Phase::kMove, 0.5, 0.5),
          make_touch(0.1, 3, Phase::kCancel, 0, 0),
          make_touch(0.2, 0, Phase::kUp, 0.8, 0.5),
          make_tool_change(0.2, DigTool::kTrowel),
          make_skip(0.3)};
}

Document sand() {
  const auto image = std::make_shared<const Image>(Size{2, 2}, Pixel<uint8_t>{9, 8, 7, 255});
  Document document = Document::from({.prizes = {{image}}, .thickness = ramp()});
  sand::texture_table()[0].in(document.settings) = image;
  document.layers.push_back(
      {"沙", TiledMap(ramp()), 0.5, Blend::kMax, false, ImageLink{"a.psd", true, true, {"b"}}});
  document.prizes[0].mask = std::make_shared<const PaintedMask>(Size{2, 2}, uint8_t{200});
  document.link(document.prizes[0], {"coin.png"});
  document.takes.push_back({"Take", std::make_shared<const Gesture>(gesture())});
  return document;
}

Document water() {
  Document document = new_water_document();
  add_fixture(water_of(document.settings).physics, FixtureKind::kObstacle);
  return document;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

std::string tga(int type, int bits, const std::string& palette, const std::string& pixels) {
  const bool mapped = !palette.empty();
  return big(mapped ? 1 : 0, 2) + big(type, 1) + little(0, 2) + little(std::ssize(palette) / 3, 2) +
         big(mapped ? 24 : 0, 1) + big(0, 4) + little(2, 2) + little(2, 2) + big(bits, 1) + '\x10' + palette +
         pixels;
}

// `extra` is the masks or the palette.
std::string bmp(int header_bytes, int bits, int compression, const std::string& extra) {
  const bool oldest = header_bytes == 12;
  std::string header =
      little(header_bytes, 4) + repeated(little(2, oldest ? 2 : 4), 2) + little(1, 2) + little(bits, 2);
  if (!oldest) header += little(compression, 4) + std::string(20, 0);
  header += extra;
  header.resize(std::max(header.size(), static_cast<size_t>(header_bytes)));
  return "BM" + little(0, 8) + little(14 + std::ssize(header), 4) + header + repeated(big(0x00010001, 4), 4);
}

// Saved at the start, mid-stroke with touches still queued, and later.
Files digs_of(const Preset& preset) {
  Player player(preset);
  player.queue(gesture());
  Files files;
  for (const int64_t tick : {0, 8, 22, 60}) {
    player.run_to(tick);
    files.push_back(player.save());
  }
  return files;
}

}  // namespace

Files jsons() {
  const std::string text = R"( // "[
    {"a\u0062": [0, -12.5, 1E+2, 3e-320, 0.12345678901234567890, true, false, null, {}, [[]]], /* ] */
     "": "plain for eight bytes \"\\\/\b\f\n\r\t \u00e9\u6C99\uD83C\uDFFA", "ac": {"a": 1, "b": null}})";
  return {text, as_utf16(text), "\xEF\xBB\xBF[\"é沙🏺\"]"};
}

Files assignments() {
  return {"sand.theta=.5",  "sand.seed=12",       "look.colour=#a0b1c2", "sand.edges=closed",
          "sand.wipe=true", "prizes.0.size=0.25", "water.spacing=0.025", "emitters.0.heading=-90"};
}

Files presets() {
  Preset small = dug_water();
  water_of(small.settings).physics.obstacles = {{.at = {0.1, 0.01, 0.1}, .radius = 0.02}};
  return {write_preset(sand().to_preset()), write_preset(dug_sand()), write_preset(small)};
}
Files projects() { return {write_project({sand(), gesture()}), write_project({water(), gesture()})}; }

Files gestures() {
  const std::string plain = write_gesture(gesture());
  return {plain, as_utf16(plain), "\xEF\xBB\xBF// \"[\r\n" + plain + "/* ] */"};
}

Files brushes() {
  return {write_brush({}),
          write_brush(brush_from_tips("Tips", {Grid<uint8_t>({3, 2}, 9), Grid<uint8_t>({1, 4}, 200)}))};
}

Files preferences() {
  return {R"({"language": "zh-CN", "solver": "gpu", "scale": 1.5, "window_width": 1280, "window_height": 800,
              "left_width": 300, "right_width": 280, "right_tab": 2, "safe_area": true, "system_dialogs": false,
              "recent": ["/a/\u6c99.sandsweep", "b"]})"};
}

Files pngs() {
  const std::string palette = png_chunk("PLTE", "abcdef") + png_chunk("tRNS", "\x80");
  return {encode_png(ramp()), encode_png(Image({3, 3}, {1, 2, 3, 4})),
          PngFile{5, 2, 2, 3, false, palette, big(0x001B00041B00, 6)}.bytes(),
          PngFile{2, 1, 8, 2, false, png_chunk("tRNS", big(0, 6)), "\3abcdef"}.bytes(),
          PngFile{4, 4, 16, 4, true, png_chunk("tEXt", "note"), std::string(71, 1)}.bytes()};
}

Files jpegs() { return {jpeg(1, 1), jpeg(3, 1), jpeg(3, 3)}; }

Files bitmaps() {
  const std::string masks = little(0xF800, 4) + little(0x7E0, 4) + little(0x1F, 4);
  return {tga(2, 32, "", "0123456789abcdef"),
          tga(11, 8, "",
              "\x81"
              "a\1bc"),
          tga(9, 8, "abcdef", "\x83\1"),
          tga(10, 16, "",
              "\x83"
              "ab"),
          bmp(12, 24, 0, ""),
          bmp(40, 8, 0, "abcdefgh"),
          bmp(40, 1, 0, "abcdefgh"),
          bmp(40, 16, 3, masks),
          bmp(124, 32, 0, "")};
}

Files psds() {
  Files files;
  for (int compression = 0; compression < 4; ++compression) {
    const int colours = compression == 2 ? 3 : 1;
    const std::vector planes(static_cast<size_t>(colours) + 1, ramp());
    const std::string blocks = "8BIMiOpa" + sized(big(0x7F000000, 4)) + "8BIMvmsk" + sized("");
    files.push_back(PsdFile{.composite = planes,
                            .layers = {{.name = u"ground", .planes = planes, .blocks = blocks},
                                       {.divider = 3},
                                       {.name = u"沙🏺", .planes = planes, .left = 1, .mask = ramp()},
                                       {.planes = planes, .top = -1, .mixing = "mul ", .clipped = true},
                                       {.name = u"ground", .opacity = 51, .mixing = "pass", .divider = 1}},
                            .colours = colours,
                            .depth = 8 << compression % 3,
                            .compression = compression,
                            .wide = compression == 1,
                            .transparent = compression == 2,
                            .real_composite = compression != 3}
                        .bytes());
  }
  return files;
}

Files open_rasters() {
  const std::string png = encode_png(ramp());
  return {zip({{"stack.xml", layer_lists()[0]}, {"a.png", png}}, true),
          zip({{"mergedimage.png", png}, {"stack.xml", layer_lists()[0]}, {"a.png", png}}, false)};
}

Files layer_lists() {
  const std::string xml = R"(<?xml version="1.0"?><!-- <a> --><image w="4" h='3'><stack><![CDATA[<]]>
    <layer name="A &amp; &#x6C99;&#127994;" src="a.png" visibility="hidden"/><layer src="b.svg"/>
    <stack opacity="0.5" isolation="auto"><layer src="a.png" x="3" y="-1" composite-op="svg:multiply"></layer></stack>
    </stack></image>)";
  return {xml, as_utf16(xml)};
}

Files photoshop_brushes() { return {abr(6, 1), abr(10, 2), abr_samples(7, 1), old_abr()}; }
Files gimp_brushes() { return {gbr("a", kPixels), gbr("b", kPixels, 4), gih(), tga(3, 8, "", "abcz")}; }
Files sand_digs() { return digs_of(dug_sand()); }
Files water_digs() { return digs_of(dug_water()); }

Preset dug_sand() {
  Preset preset{.prizes = sand().prizes, .thickness = ThicknessMap({12, 8}, 30'000)};
  preset.settings.reveal.auto_clear = true;
  preset.settings.reveal.time_limit = 0.4;
  preset.prizes.push_back({preset.prizes[0].image, 0.2});
  return preset;
}

Preset dug_water() {
  Preset preset;
  preset.settings.medium.emplace<water::Parameters>().physics = {
      .spacing = 0.03,
      .tank = {0.12, 0.15, 0.12},
      .emitters = {{.at = {0.06, 0.12, 0.06}, .speed = 0.2, .stop = 0.4}},
      .volumes = {{{0.06, 0.015, 0.06}, {0.12, 0.03, 0.12}}}};
  return preset;
}

}  // namespace sandsweep::fuzz::seeds
