#include "presets/format/banner/won_prize.hpp"

#include "presets/format/banner/names.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"
#include "sim/core/tile_mask.hpp"
#include "sim/pull/outline.hpp"

namespace sandsweep {

void require_outline(const Image& picture) {
  if (outline_of(picture).box.empty())
    throw InputError(
        message("prize.no_outline", "no part of the picture is opaque, so there is nothing to dig out"));
}

WonPrize read_prize_header(const JsonNode& prize, Warnings& warnings) {
  WonPrize won{read_name(prize.at("id")), read_name(prize.at("rarity"))};
  read_table(prize, bound(fit_table(), won.fit.emplace()),
             {"id", "rarity", "image", "mask", "height", "finishes", "solved"}, warnings);
  return won;
}

JsonNode prize_file(const JsonNode& parsed, Warnings& warnings) {
  JsonNode file = migrated(parsed, FileKind::kPrize, warnings);
  file.check_keys(std::array<std::string, 4>{"$schema", "version", "prize", "images"}, warnings);
  return file;
}

WonPrize read_won_prize(std::string_view bytes, Warnings& warnings) {
  WonPrize won;
  if (is_png(bytes)) {
    won.pictures.image = share_on_heap<const Image>(to_8_bits(decode_png(bytes, kMaxCanvasSide)));
    require_outline(*won.pictures.image);
    won.pictures = trimmed(std::move(won.pictures));
    return won;
  }
  const JsonNode file = prize_file(JsonNode::parse(bytes), warnings);
  won = read_prize_header(file.at("prize"), warnings);
  read_prize_pictures(file, file.at("prize"), won.pictures);
  require_outline(*won.pictures.image);
  return won;
}

}  // namespace sandsweep
