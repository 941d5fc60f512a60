#include "presets/format/sections.hpp"

#include <array>
#include <climits>
#include <nlohmann/json.hpp>

#include "presets/format/png.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

Prize read_prize(const JsonNode& file, const JsonNode& item, Warnings& warnings) {
  Prize prize;
  read_table(item, prize_table(), prize, {"image", "mask"}, warnings);
  prize.image = read_named_image(file, item.at("image"));
  if (const auto mask = item.find("mask"))
    prize.mask = std::make_shared<const PaintedMask>(read_grey_bytes(file, mask->text()));
  return prize;
}

}  // namespace

FileKind kind_of(const JsonNode& file) {
  if (file.find("project")) return FileKind::kProject;
  return file.find("samples") ? FileKind::kGesture : FileKind::kPreset;
}

const char* name_of(FileKind kind) {
  constexpr std::array kNames{"preset", "project", "gesture"};
  return kNames[static_cast<size_t>(kind)];
}

void check_header(const JsonNode& file, FileKind wanted) {
  const FileKind kind = kind_of(file);
  const bool gesture = wanted == FileKind::kGesture;
  if (kind != wanted && (kind != FileKind::kPreset || file.find("kind"))) {
    const bool exportable = kind == FileKind::kProject && wanted == FileKind::kPreset;
    file.fail(verbatim(std::string("this is a ") + name_of(kind) + ", not a " + name_of(wanted) +
                       (exportable ? "; export it first" : "")));
  }
  if (gesture && !file.find("version")) return;
  const int version = file.at("version").integer(1, INT_MAX);
  if (version > kFormatVersion) {
    throw TooNewError("version: this file has format version " + std::to_string(version) +
                      ", from a newer Sandsweep; this one reads up to " + std::to_string(kFormatVersion));
  }
  if (!gesture) static_cast<void>(file.at("kind").choice(std::array{"sand", "water"}));
}

Preset read_settings_and_prizes(const JsonNode& file, Warnings& warnings) {
  // Textures and pictures are slow to decode, so whatever can be past a limit comes first.
  const std::optional<JsonNode> list = file.find("prizes");
  const std::vector<JsonNode> prizes = list ? list->items(kMaxPrizes) : std::vector<JsonNode>();
  Preset preset{.settings = read_settings(file, warnings)};
  check_playable(preset.settings);

  std::vector<std::string> keys = setting_groups(preset.settings);
  if (preset.settings.water) keys.insert(keys.end(), {"emitters", "volumes", "obstacles"});
  keys.insert(keys.end(), {"$schema", "version", "kind", "prizes", "images", "project"});
  file.warn_about_other_keys(keys, warnings);
  for (const JsonNode& item : prizes) preset.prizes.push_back(read_prize(file, item, warnings));
  return preset;
}

ThicknessMap read_thickness(const JsonNode& file, const std::string& image_name) {
  return read_image(file, image_name).map([&](const Pixel<uint16_t>& pixel) {
    if (pixel.g != pixel.r || pixel.b != pixel.r || pixel.a != UINT16_MAX) {
      file.at("images")
          .at(image_name)
          .fail(verbatim("the image must be grey and opaque; \"sandsweep import\" converts others"));
    }
    return pixel.r;
  });
}

Grid<uint8_t> read_grey_bytes(const JsonNode& file, const std::string& image_name) {
  return read_thickness(file, image_name).map([](uint16_t level) {
    return static_cast<uint8_t>((level + 128) / 257);
  });
}

std::string grey_data_url(const Grid<uint8_t>& grey) {
  return data_url(encode_png(grey.map([](uint8_t level) { return static_cast<uint16_t>(level * 257); })));
}

Json begin_file(const Settings& settings, const std::vector<Prize>& prizes, Json& images) {
  Json file{{"version", kFormatVersion}, {"kind", settings.kind()}};
  write_settings(settings, file);
  for (const TextureSetting& texture : texture_table()) {
    if (!(settings.look.*texture.image)) continue;
    images[texture.name()] = data_url(encode_png(*(settings.look.*texture.image)));
    file[texture.group()][texture.name()] = texture.name();
  }
  Json& list = file["prizes"] = Json::array();
  for (const Prize& each : prizes) {
    Prize prize = each;  // The table hands out pointers that could write.
    const std::string name = "prize-" + std::to_string(list.size() + 1);
    images[name] = data_url(encode_png(*prize.image));
    Json& item = list.emplace_back();
    item["image"] = name;
    if (prize.mask) {
      item["mask"] = name + "-mask";
      images[name + "-mask"] = grey_data_url(*prize.mask);
    }
    for (const Setting<Prize>& setting : prize_table())
      item[setting.name()] = to_json(setting, setting.in(prize));
  }
  return file;
}

std::string end_file(Json file, Json images) {
  file["images"] = std::move(images);
  return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sandsweep
