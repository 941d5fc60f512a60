#include "tests/fuzz/seeds.hpp"

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/paint/brush_file.hpp"
#include "app/authoring/saving/project.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/runtime/player.hpp"
#include "app/runtime/verification.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/sand/format.hpp"
#include "tests/authoring/files/bitmap_writer.hpp"
#include "tests/authoring/files/brush_writer.hpp"

namespace sandsweep::fuzz::seeds {
namespace {

using namespace file_bytes;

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

// Saved at the start, mid-stroke with touches still queued, and later.
Files digs_of(const Preset& preset) {
  Gesture recording;
  Player player(preset);
  player.record_into(&recording);
  player.queue(gesture());
  Files files;
  for (const int64_t tick : {0, 8, 22, 60}) {
    player.run_to(tick);
    for (const Packing packing : {Packing::kPlain, Packing::kCompact})
      files.push_back(player.save({}, packing));
  }
  files.push_back(player.save({}, Packing::kCompact, recording));
  // A restored dig has no journal, so its planes are packed.
  player.load(files[4]);
  files.push_back(player.save({}, Packing::kCompact));
  return files;
}

}  // namespace

ThicknessMap ramp() {
  ThicknessMap map({4, 2});
  uint16_t next = 0;
  for (uint16_t& level : map.values()) level = next += 7710;
  return map;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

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
  return {write_preset(sand().to_preset()), write_preset(dug_sand()), write_preset(small),
          write_preset(dug_silt())};
}
Files projects() { return {write_project({sand(), gesture()}), write_project({water(), gesture()})}; }

Preset small_banner() {
  Preset banner{.thickness = ThicknessMap({24, 16}, 30'000), .floor = ThicknessMap({24, 16}, 900)};
  sand_of(banner.settings).physics.model = 2;
  banner.banner = std::make_shared<const BannerRules>(BannerRules{
      .vary = {.bend_floor = true},
      .rarities = {{"rare", 4, 0, -0.5, {{"payoff.colour", {1, 0, 0}}, {"strata.0.hardness", {0.5}}}}},
      .pool = {{"钥匙", "rare", "prizes/a.json"}}});
  return banner;
}

Prize won_pictures() { return {std::make_shared<const Image>(Size{3, 2}, Pixel<uint8_t>{9, 8, 7, 255})}; }

Files banners() { return {write_preset(small_banner())}; }

Files prizes() {
  const std::string picture = encode_png(*won_pictures().image);
  const std::string grey = encode_png(ramp());
  return {picture, write_prize_file({"钥匙",
                                     "rare",
                                     {.depth = 0.5},
                                     std::make_shared<const PrizeArt>(PrizeArt{picture, grey, grey, grey})})};
}

Files gestures() {
  const std::string plain = write_gesture(gesture());
  return {plain, as_utf16(plain), "\xEF\xBB\xBF// \"[\r\n" + plain + "/* ] */"};
}

Files receipts() {
  Files files;
  for (const int64_t tick : {8, 60}) {
    Gesture recording;
    Player player(dug_sand());
    player.record_into(&recording);
    player.queue(gesture());
    player.run_to(tick);
    Receipt receipt = receipt_of(player, recording);
    files.push_back(write_receipt(receipt));
    receipt.pull = PullNote{7, {{"钥匙", "rare"}}};
    files.push_back(write_receipt(receipt));
  }
  // One more sample, packed.
  files.push_back(files[0].substr(0, files[0].rfind('}')) + R"(, "more_samples": "AhQCAAAAAA=="})");
  return files;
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

Files photoshop_brushes() { return {abr(6, 1), abr(10, 2), abr_samples(7, 1), old_abr()}; }
Files gimp_brushes() {
  return {gbr("a", kPixels), gbr("b", kPixels, 4), gih(),
          TgaFile{.type = 3, .bits = 8, .pixels = "abcz"}.bytes()};
}
Files sand_digs() { return digs_of(dug_sand()); }
Files water_digs() { return digs_of(dug_water()); }
Files silt_digs() { return digs_of(dug_silt()); }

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

Preset dug_silt() {
  Preset preset = dug_sand();
  preset.settings.medium = dug_water().settings.medium;
  water::Physics& physics = water_of(preset.settings).physics;
  physics.silted = physics.exact_flow = true;
  physics.overflow = 0.05;
  physics.control = water::Control::kJet;
  physics.drains = {{.at = {0.02, 0, 0.02}, .radius = 0.01}};
  preset.floor = ThicknessMap(preset.thickness.size(), 900);
  return preset;
}

}  // namespace sandsweep::fuzz::seeds
