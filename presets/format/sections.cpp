#include "presets/format/sections.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/banner/banner.hpp"
#include "presets/format/pile.hpp"
#include "presets/format/png.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

Prize read_prize(const JsonNode& file, const JsonNode& item, Warnings& warnings) {
  Prize prize;
  read_table(item, bound(prize_table(), prize), {"image", "mask", "height", "finishes"}, warnings);
  read_prize_pictures(file, item, prize);
  return prize;
}

}  // namespace

void read_prize_pictures(const JsonNode& file, const JsonNode& item, Prize& prize) {
  prize.image = read_named_image(file, item.at("image"));
  if (const auto mask = item.find("mask"))
    prize.mask = share_on_heap<const PaintedMask>(read_grey_bytes(file, mask->text()));
  if (const auto height = item.find("height"))
    prize.height = share_on_heap<const ThicknessMap>(read_thickness(file, height->text()));
  if (const auto finishes = item.find("finishes"))
    prize.finishes = share_on_heap<const Grid<uint8_t>>(read_grey_bytes(file, finishes->text()));
}

Preset read_settings_and_prizes(const JsonNode& file, Warnings& warnings) {
  // Textures and pictures are slow to decode, so whatever can be past a limit comes first.
  const std::optional<JsonNode> list = file.find("prizes");
  const std::vector<JsonNode> prizes = list ? list->items(kMaxPrizes) : std::vector<JsonNode>();
  const MediumFormat& format = format_named_in(file);
  Preset preset{.settings = read_settings(file, format, warnings)};
  if (format.pile_is_optional() && painting_in(file)) format.add_pile(preset.settings);
  check_playable(preset.settings);
  if (const std::optional<JsonNode> floor = file.find("floor");
      floor && !has_pile(preset.settings) && floor->find("image"))
    throw InputError(needs_floor(preset.settings, "floor.image"));

  std::vector<std::string> keys = setting_objects(format);
  for (const SettingList& own : format.lists()) keys.emplace_back(own.key);
  keys.insert(keys.end(), {"$schema", "version", "kind", "prizes", "images", "project", "banner"});
  file.check_keys(keys, warnings);
  if (const std::optional<JsonNode> rules = file.find("banner"))
    preset.banner = share_on_heap<const BannerRules>(read_banner_rules(*rules, preset.settings, warnings));
  for (const JsonNode& item : prizes) preset.prizes.push_back(read_prize(file, item, warnings));
  check_playable(preset.settings, preset.prizes);
  return preset;
}

ThicknessMap read_thickness(const JsonNode& file, const std::string& image_name) {
  if (ImageSupply* supply = file.image_supply()) return supply->grey(image_name);
  return read_image(file, image_name).map([&](const Pixel<uint16_t>& pixel) {
    if (pixel.g != pixel.r || pixel.b != pixel.r || pixel.a != UINT16_MAX) {
      file.at("images")
          .at(image_name)
          .fail(message("image.not_grey",
                        "the image must be grey and opaque; \"sandsweep import\" converts others"));
    }
    return pixel.r;
  });
}

Grid<uint8_t> read_grey_bytes(const JsonNode& file, const std::string& image_name) {
  return read_thickness(file, image_name).map([](uint16_t level) {
    return static_cast<uint8_t>((level + 128) / 257);
  });
}

std::string grey_data_url(const Grid<uint8_t>& grey, Deflate deflate) {
  return data_url(
      encode_png(grey.map([](uint8_t level) { return static_cast<uint16_t>(level * 257); }), deflate));
}

Json begin_file(const Settings& settings, const std::vector<Prize>& prizes, Json& images, Deflate deflate) {
  Json file{{"version", version_needed(settings)}, {"kind", format_of(settings).kind()}};
  write_settings(settings, file);
  for (const TextureSetting& texture : format_of(settings).textures()) {
    if (!texture.of(settings)) continue;
    images[texture.name()] = data_url(encode_png(*texture.of(settings), deflate));
    file[texture.object()][texture.name()] = texture.name();
  }
  Json& list = file["prizes"] = Json::array();
  for (const Prize& each : prizes) {
    Prize prize = each;  // The table hands out pointers that could write.
    const std::string name = "prize-" + std::to_string(list.size() + 1);
    images[name] = data_url(encode_png(*prize.image, deflate));
    Json& item = list.emplace_back();
    item["image"] = name;
    const auto add = [&](const std::string& key, std::string url) {
      const std::string own = (name + '-').append(key);
      item[key] = own;
      images[own] = std::move(url);
    };
    if (prize.mask) add("mask", grey_data_url(*prize.mask, deflate));
    if (prize.height) add("height", data_url(encode_png(*prize.height, deflate)));
    if (prize.finishes) add("finishes", grey_data_url(*prize.finishes, deflate));
    for (const Setting<Prize>& setting : prize_table()) {
      if (setting.since == 1 || has_floor(settings))
        item[setting.name()] = to_json(setting, setting.in(prize));
    }
  }
  return file;
}

std::string end_file(Json file, Json images) {
  file["images"] = std::move(images);
  return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sandsweep
