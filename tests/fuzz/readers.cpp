#include "tests/fuzz/readers.hpp"

#include <sandsweep.h>

#include <cfloat>
#include <nlohmann/json.hpp>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/import/binary/byte_reader.hpp"
#include "app/authoring/import/brush_import.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/paint/brush_file.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/authoring/saving/project.hpp"
#include "app/runtime/verification.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/embedded_image.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/recording.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"
#include "presets/format/water/format.hpp"
#include "sim/core/resample.hpp"
#include "sim/core/state_hash.hpp"
#include "sim/water/cost.hpp"
#include "tests/authoring/files/krita_writer.hpp"
#include "tests/fuzz/seeds.hpp"

namespace sandsweep::fuzz {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

// Whatever is accepted can be saved, opened again, and saved as the same bytes.
template <typename Read, typename Write>
auto read_and_save(std::string_view bytes, const Read& read, const Write& write) {
  Warnings warnings;
  auto value = read(JsonNode::parse(bytes), warnings);
  try {
    const std::string saved = write(value);
    require(write(read(JsonNode::parse(saved), warnings)) == saved, "saving twice gave two files");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("what was read cannot be saved and opened: ") + error.what());
  }
  return value;
}

void compare(const JsonNode& ours, const nlohmann::json& theirs) {
  if (theirs.is_string()) require(ours.text() == theirs.get<std::string>(), "a string differs");
  if (theirs.is_boolean()) require(ours.boolean() == theirs.get<bool>(), "a flag differs");
  if (theirs.is_number()) require(ours.number(-DBL_MAX, DBL_MAX) == theirs.get<double>(), "a number differs");
  if (theirs.is_array()) {
    const std::vector<JsonNode> items = ours.items(SIZE_MAX);
    require(items.size() == theirs.size(), "a list differs");
    for (size_t i = 0; i < items.size(); ++i) compare(items[i], theirs[i]);
  }
  if (!theirs.is_object()) return;
  const std::vector<std::string> keys = ours.keys(SIZE_MAX);
  require(keys.size() == theirs.size(), "an object differs");
  for (const std::string& key : keys) {
    const std::optional<JsonNode> member = ours.find(key);
    require(member.has_value() != theirs.at(key).is_null(), "a member differs");
    if (member) compare(*member, theirs.at(key));
  }
}

// nlohmann-json, which writes our files, is the oracle for what is JSON, and for what it means.
void json(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  std::optional<nlohmann::json> theirs;
  bool comparable = text.find('\0') == std::string::npos;  // The library stops there.
  try {
    theirs = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    constexpr int kOverflow = 406;  // We refuse 1e999 only where it is used.
    comparable = comparable && error.id != kOverflow;
  }
  std::optional<JsonNode> ours;
  try {
    ours = JsonNode::parse(bytes);
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    require(!comparable || !theirs || cause.ends_with("keep one") || cause.ends_with("32 deep"),
            "JSON was refused");
    throw;
  }
  if (!comparable) return;
  require(theirs.has_value(), "what is not JSON was accepted");
  try {
    compare(*ours, *theirs);
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
}

// KEY=VALUE, as --set takes it.
void assignment(std::string_view bytes) {
  const size_t equals = std::min(bytes.find('='), bytes.size());
  Preset preset = bytes.starts_with('w') || bytes.starts_with('e') ? seeds::dug_water() : seeds::dug_sand();
  set_by_key(preset.settings, preset.prizes, std::string(bytes.substr(0, equals)),
             bytes.substr(std::min(equals + 1, bytes.size())));
  check_playable(preset.settings);
}

// A player, as a game holds it.
class Game {
 public:
  explicit Game(std::string_view preset) {
    sandsweep_player* made = nullptr;
    require(sandsweep_create(preset.data(), preset.size(), nullptr, &made, nullptr, 0) == SANDSWEEP_OK,
            "a good preset was refused");
    player_.reset(made);
  }

  void restore(std::string_view dig) const {
    const sandsweep_result result = sandsweep_restore(player_.get(), dig.data(), dig.size());
    if (result == SANDSWEEP_MALFORMED || result == SANDSWEEP_TOO_NEW)
      throw InputError(verbatim(sandsweep_last_error(player_.get())));
    check(result);
  }

  // Whatever loads must play on, show its state, and be saved and restored unchanged.
  void play() const {
    sandsweep_player* player = player_.get();
    check(sandsweep_touch(player, 0, 0, SANDSWEEP_TOUCH_DOWN, 0.2, 0.4, 1));
    check(sandsweep_touch(player, 0.02, 0, SANDSWEEP_TOUCH_MOVE, 0.7, 0.6, 1));
    check(sandsweep_advance(player, 0.05));
    sandsweep_status status{.size = sizeof status};
    sandsweep_signals signals{.size = sizeof signals};
    sandsweep_field field{.size = sizeof field};
    sandsweep_mesh mesh{.size = sizeof mesh};
    check(sandsweep_get_status(player, &status));
    check(sandsweep_get_signals(player, &signals));
    check(status.kind == SANDSWEEP_KIND_SAND ? sandsweep_get_field(player, &field)
                                             : sandsweep_get_mesh(player, &mesh));
    require(status.progress >= 0 && status.progress <= 1, "progress is out of range");
    for (sandsweep_event event{};
         sandsweep_poll_event(player, &event) + sandsweep_poll_prize_event(player, &event) > 0;)
      require(event.prize < status.prize_count && *event.name != 0, "an event is of no prize");

    std::array<uint64_t, 2> hashes{};
    const void* bytes = nullptr;
    size_t size = 0;
    check(sandsweep_state_hash(player, hashes.data()));
    check((hashes[0] % 2 == 0 ? sandsweep_save : sandsweep_save_compact)(player, &bytes, &size));
    check(sandsweep_restore(player, bytes, size));
    check(sandsweep_state_hash(player, &hashes[1]));
    require(hashes[0] == hashes[1], "saving and restoring changed the dig");
  }

 private:
  void check(sandsweep_result result) const {
    require(result == SANDSWEEP_OK, sandsweep_last_error(player_.get()));
  }

  std::unique_ptr<sandsweep_player, void (*)(sandsweep_player*)> player_{nullptr, sandsweep_destroy};
};

void preset(std::string_view bytes) {
  constexpr int64_t kBriefTick = 2000;  // In steps of a particle.
  const Preset read = read_and_save(
      bytes, [](const JsonNode& file, Warnings& warnings) { return read_preset(file, warnings); },
      [](const Preset& value) { return write_preset(value); });
  const water::Cost cost = std::holds_alternative<water::Parameters>(read.settings.medium)
                               ? water::cost_of(water_of(read.settings).physics)
                               : water::Cost();
  if (int64_t{cost.particles + 1} * cost.substeps <= kBriefTick) Game(bytes).play();
}

// Whatever is accepted can be pulled, alone and among others, and then dug.
void dig_pulls(const Preset& banner, const WonPrize& prize) {
  for (const size_t count : {size_t{1}, size_t{3}}) {
    Player player(pulled(banner, std::vector(count, prize), 7));
    player.queue(
        std::array{make_touch(0, 0, Phase::kDown, 0.2, 0.4), make_touch(0.02, 0, Phase::kMove, 0.7, 0.6)});
    player.run_to(3);
    require(player.prizes().size() == count, "a prize was not buried");
  }
}

void banner(std::string_view bytes) {
  const Preset read = read_and_save(
      bytes, [](const JsonNode& file, Warnings& warnings) { return read_preset(file, warnings); },
      [](const Preset& value) { return write_preset(value); });
  if (!read.banner) return;
  for (const Rarity& rarity : read.banner->rarities)
    dig_pulls(read, {.rarity = rarity.name, .pictures = seeds::won_pictures()});
}

void prize(std::string_view bytes) {
  Warnings warnings;
  WonPrize won = read_won_prize(bytes, warnings);
  if (!is_png(bytes)) read_and_save(bytes, read_pool_entry, write_prize_file);
  won.rarity = "rare";
  dig_pulls(seeds::small_banner(), won);
}

void project(std::string_view bytes) {
  read_and_save(
      bytes, [](const JsonNode& file, Warnings& warnings) { return read_project(file, warnings, "/art"); },
      [](const Project& read) { return write_project(read, "/art"); });
}

void gesture(std::string_view bytes) {
  const Gesture read = read_and_save(bytes, read_gesture, write_gesture);
  const bool brief = read.empty() || read.back().micros < 20 * kMicrosPerSecond;
  const Gesture played = brief ? resample(read) : read;
  require(std::is_sorted(played.begin(), played.end(),
                         [](const Touch& a, const Touch& b) { return a.micros < b.micros; }),
          "a gesture is out of order");
}

void receipt(std::string_view bytes) {
  Warnings warnings;
  Receipt read = read_receipt(JsonNode::parse(bytes), warnings);
  read_touches_to_play(JsonNode::parse(bytes), warnings);
  // Chance never mends its checks either.
  read.checks = checks_of(read);
  Player player(seeds::dug_sand());
  try {
    verify(player, read, 200);
    require(player.tick() == read.ticks && hash_text(player.hash()) == read.hash, "a false receipt verified");
  } catch (const ReceiptDiffers&) {
    require(player.tick() <= read.ticks, "a replay went past its end");
  }
}

void brush(std::string_view bytes) { read_and_save(bytes, read_brush, write_brush); }

void preferences(std::string_view bytes) {
  const Preferences read = Preferences::from(bytes);
  require(read.scale >= 0 && read.scale <= 4 && read.window.shorter() >= 0, "a preference is out of range");
  if (read.window == Size{}) throw InputError(verbatim("it fell back to a default"));
}

void picture(std::string_view bytes) {
  Warnings warnings;
  const DeepImage image = decode_picture(bytes, {}, Purpose::kHeights, warnings);
  require(!image.empty() && std::max(image.width(), image.height()) <= kMaxImportSide,
          "a size is out of range");
  import_thickness(image, Channel::kAuto, false, warnings);
  decode_picture(bytes, {}, Purpose::kColours, warnings);
  const std::vector<std::string> layers = picture_layers(bytes);
  for (const std::string& name : layers)
    require(clean_name(name) == name, "a layer's name is not clean text");
  if (layers.empty()) return;
  decode_picture(bytes, layers, Purpose::kNormals, warnings);
  decode_picture(bytes, {&layers[layers.size() / 2], 1}, Purpose::kHeights, warnings);
}

// Chance never mends a checksum, so damage would get no further than that.
std::string with_checksums_mended(std::string_view bytes) {
  ByteReader reader(bytes, BinaryFormat::kPng);
  std::string mended(reader.take(8));
  while (reader.left() >= 12 && reader.from(0).u32() <= reader.left() - 12) {
    const std::string_view chunk = reader.take(reader.u32() + 4);
    mended += file_bytes::png_chunk(std::string(chunk.substr(0, 4)), std::string(chunk.substr(4)));
    reader.skip(4);
  }
  return mended.append(reader.rest());
}

void png(std::string_view bytes) { picture(with_checksums_mended(bytes)); }

// Nor does it get through base64 to the images of a preset or a brush. Only a grey one can be a pile or a
// tip.
void embedded_png(std::string_view bytes) {
  constexpr int kSmall = 64;
  const std::string mended = with_checksums_mended(bytes);
  const DeepImage image = decode_png(mended, kSmall);
  const std::string images = R"("images": {"thickness": ")" + data_url(mended) + "\"}}";
  const auto is_grey = [](const Pixel<uint16_t>& p) {
    return p == Pixel<uint16_t>{p.r, p.r, p.r, UINT16_MAX};
  };
  if (!std::all_of(image.values().begin(), image.values().end(), is_grey)) {
    preset(R"({"version": 1, "kind": "water", "prizes": [{"image": "thickness"}], )" + images);
    return;
  }
  preset(R"({"version": 1, "kind": "sand", "look": {"normal_texture": "thickness"},
             "prizes": [{"image": "thickness", "mask": "thickness"}], )" +
         images);
  brush(R"({"version": 1, "kind": "brush", "brush": {"name": "A", "images": ["thickness"]}, )" + images);
}

void layer_list(std::string_view bytes) {
  static const std::string kLayer = encode_png(ThicknessMap({2, 2}, 999));
  picture(file_bytes::zip({{"stack.xml", std::string(bytes)}, {"a.png", kLayer}}, false));
}

void krita_list(std::string_view bytes) { picture(file_bytes::KritaFile{.xml = std::string(bytes)}.bytes()); }
void krita_layer(std::string_view bytes) {
  picture(file_bytes::KritaFile{.pile = std::string(bytes)}.bytes());
}

void foreign_brushes(std::string_view bytes) {
  Warnings warnings;
  const bool known = is_brush_file(bytes) || is_picture(bytes);
  for (ImportedBrush& read : import_brushes(bytes, "file", warnings)) {
    require(known, "a brush is not told apart from other files");
    require(!read.tips.empty() && !read.tips[0].empty() && read.size >= 1 && read.spacing >= 0.02,
            "a brush cannot paint");
    if (read.tips[0].values().size() < 1000) brush_from_tips(read.name, std::move(read.tips));
  }
}

template <Preset (*MakePreset)()>
void dig(std::string_view bytes) {
  constexpr size_t kChecksumBytes = 8;
  const std::string body(bytes.substr(0, bytes.size() - std::min(bytes.size(), kChecksumBytes)));
  StateHash checksum;
  for (const char byte : body) checksum.add(static_cast<uint8_t>(byte));
  static const std::string kPreset = write_preset(MakePreset());
  const Game game(kPreset);
  game.restore(body + file_bytes::little(static_cast<int64_t>(checksum.value()), kChecksumBytes));
  game.play();
}

constexpr Reader kReaders[] = {
    {"json", json, seeds::jsons},
    {"assignment", assignment, seeds::assignments},
    {"preset", preset, seeds::presets},
    {"project", project, seeds::projects},
    {"banner", banner, seeds::banners},
    {"prize", prize, seeds::prizes},
    {"gesture", gesture, seeds::gestures},
    {"receipt", receipt, seeds::receipts},
    {"brush", brush, seeds::brushes},
    {"preferences", preferences, seeds::preferences},
    {"png", png, seeds::pngs},
    {"embedded-png", embedded_png, seeds::pngs},
    {"jpeg", picture, seeds::jpegs},
    {"tga-bmp", picture, seeds::bitmaps},
    {"tiff", picture, seeds::tiffs},
    {"webp", picture, seeds::webps},
    {"exr", picture, seeds::exrs},
    {"krita-xml", krita_list, seeds::krita_lists},
    {"krita-tiles", krita_layer, seeds::krita_layers},
    {"psd", picture, seeds::psds},
    {"openraster", picture, seeds::open_rasters},
    {"openraster-xml", layer_list, seeds::layer_lists},
    {"abr", foreign_brushes, seeds::photoshop_brushes},
    {"gbr-gih", foreign_brushes, seeds::gimp_brushes},
    {"sand-dig", dig<seeds::dug_sand>, seeds::sand_digs},
    {"water-dig", dig<seeds::dug_water>, seeds::water_digs},
    {"silt-dig", dig<seeds::dug_silt>, seeds::silt_digs},
};

}  // namespace

bool Reader::accepts(std::string_view bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::span<const Reader> readers() { return kReaders; }

}  // namespace sandsweep::fuzz
