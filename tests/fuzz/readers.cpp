#include "tests/fuzz/readers.hpp"

#include "app/files/binary/byte_reader.hpp"
#include "app/files/brush_import.hpp"
#include "app/files/picture.hpp"
#include "app/files/project.hpp"
#include "app/files/thickness_import.hpp"
#include "app/paint/brush_file.hpp"
#include "app/runtime/player.hpp"
#include "app/studio/preferences.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "sim/core/resample.hpp"
#include "sim/core/state_hash.hpp"
#include "tests/files/picture_writer.hpp"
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

void preset(std::string_view bytes) {
  read_and_save(
      bytes, [](const JsonNode& file, Warnings& warnings) { return read_preset(file, warnings); },
      write_preset);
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

void brush(std::string_view bytes) { read_and_save(bytes, read_brush, write_brush); }

void preferences(std::string_view bytes) {
  const Preferences read = Preferences::from(bytes);
  require(read.scale >= 0 && read.scale <= 4 && read.window.shorter() >= 0, "a preference is out of range");
  if (read.window == Size{}) throw InputError("it fell back to a default");
}

void picture(std::string_view bytes) {
  Warnings warnings;
  const DeepImage image = decode_picture(bytes, "", warnings);
  require(!image.empty() && std::max(image.width(), image.height()) <= kMaxImportSide,
          "a size is out of range");
  import_thickness(image, Channel::kAuto, false, warnings);
  const std::vector<std::string> layers = picture_layers(bytes);
  for (const std::string& name : layers)
    require(clean_name(name) == name, "a layer's name is not clean text");
  if (!layers.empty()) decode_picture(bytes, layers, warnings);
}

// Chance never mends a checksum, so damage would get no further than that.
void png(std::string_view bytes) {
  ByteReader reader(bytes, "PNG");
  std::string mended(reader.take(8));
  while (reader.left() >= 12 && reader.from(0).u32() <= reader.left() - 12) {
    const std::string_view chunk = reader.take(reader.u32() + 4);
    mended += file_bytes::png_chunk(std::string(chunk.substr(0, 4)), std::string(chunk.substr(4)));
    reader.skip(4);
  }
  picture(mended.append(reader.rest()));
}

void layer_list(std::string_view bytes) {
  static const std::string kLayer = encode_png(ThicknessMap({2, 2}, 999));
  picture(file_bytes::zip({{"stack.xml", std::string(bytes)}, {"a.png", kLayer}}, false));
}

void foreign_brushes(std::string_view bytes) {
  Warnings warnings;
  for (ImportedBrush& read : import_brushes(bytes, "file", warnings)) {
    require(!read.tips.empty() && !read.tips[0].empty() && read.size >= 1 && read.spacing >= 0.01,
            "a brush cannot paint");
    if (read.tips[0].values().size() < 1000) brush_from_tips(read.name, std::move(read.tips));
  }
}

// A dig that loads must also play on, and be saved and loaded again.
template <Preset (*MakePreset)()>
void dig(std::string_view bytes) {
  constexpr size_t kChecksumBytes = 8;
  const std::string body(bytes.substr(0, bytes.size() - std::min(bytes.size(), kChecksumBytes)));
  StateHash checksum;
  for (const char byte : body) checksum.add(static_cast<uint8_t>(byte));
  static const Preset kPreset = MakePreset();
  Player player(kPreset);
  player.load(body + file_bytes::little(static_cast<int64_t>(checksum.value()), kChecksumBytes));
  player.run_to(player.tick() + 3);
  const uint64_t hash = player.hash();
  try {
    player.load(player.save());
  } catch (const InputError& error) {
    throw std::logic_error(std::string("a dig that was played on cannot be loaded: ") + error.what());
  }
  require(player.hash() == hash, "saving and loading changed the dig");
}

constexpr Reader kReaders[] = {
    {"preset", preset, seeds::presets},
    {"project", project, seeds::projects},
    {"gesture", gesture, seeds::gestures},
    {"brush", brush, seeds::brushes},
    {"preferences", preferences, seeds::preferences},
    {"png", png, seeds::pngs},
    {"jpeg", picture, seeds::jpegs},
    {"tga-bmp", picture, seeds::bitmaps},
    {"psd", picture, seeds::psds},
    {"openraster", picture, seeds::open_rasters},
    {"openraster-xml", layer_list, seeds::layer_lists},
    {"abr", foreign_brushes, seeds::photoshop_brushes},
    {"gbr-gih", foreign_brushes, seeds::gimp_brushes},
    {"sand-dig", dig<seeds::dug_sand>, seeds::sand_digs},
    {"water-dig", dig<seeds::dug_water>, seeds::water_digs},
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
