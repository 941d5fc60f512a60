#include "app/authoring/banner/pool.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/document/resize.hpp"
#include "app/authoring/relief/heights.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "presets/format/base64.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"
#include "sim/core/digest.hpp"
#include "sim/pull/outline.hpp"

namespace sandsweep {
namespace {

constexpr std::pair<const char*, std::string PrizeArt::*> kArtKeys[] = {{"image", &PrizeArt::picture},
                                                                        {"height", &PrizeArt::height},
                                                                        {"finishes", &PrizeArt::finishes},
                                                                        {"mask", &PrizeArt::mask}};
// Prizes are drawn with two pixels to a texel.
constexpr double kPixelsPerTexel = 2;
constexpr int kLeastPrizeSide = 128;
// Finer steps of height cannot be seen, and would double its bytes.
constexpr uint16_t kHeightBits = 0xFFC0;

Size at_most(Size size, int side) {
  const int longer = std::max(size.width, size.height);
  return longer <= side ? size : size.scaled(static_cast<double>(side) / longer);
}

std::string png_of_bytes(const Grid<uint8_t>& grey, int side) {
  return encode_png(resized(grey, at_most(grey.size(), side)).map([](uint8_t level) {
    return static_cast<uint16_t>(level * 257);
  }),
                    deflate_tightly);
}

size_t rank_of(const std::string& rarity, const BannerRules& rules) {
  return static_cast<size_t>(&rules.rarity(rarity) - rules.rarities.data());
}

}  // namespace

Message pool_is_full() { return message("pool.full", "a pool holds at most {} prizes", kMaxPool); }

uint64_t PrizeArt::digest() const {
  uint64_t sum = 0;
  for (const auto& [key, png] : kArtKeys) sum = sandsweep::digest(this->*png, sum);
  return sum;
}

const PoolEntry* Pool::find(std::string_view id) const {
  const auto found = std::ranges::find(entries, id, &PoolEntry::id);
  return found == entries.end() ? nullptr : &*found;
}

void Pool::put(PoolEntry entry, const BannerRules& rules) {
  const size_t rank = rank_of(entry.rarity, rules);
  if (entries.size() >= kMaxPool && find(entry.id) == nullptr) throw InputError(pool_is_full());
  std::erase_if(entries, [&](const PoolEntry& earlier) { return earlier.id == entry.id; });
  const auto later = std::ranges::find_if(entries, [&](const PoolEntry& other) {
    const size_t own = rank_of(other.rarity, rules);
    return own != rank ? own > rank : other.id > entry.id;
  });
  entries.insert(later, std::move(entry));
}

PoolEntry pool_entry(std::string id, std::string rarity, Prize prize, double texels) {
  require_outline(*prize.image);
  prize = trimmed(std::move(prize));
  const int side = std::max(static_cast<int>(kPixelsPerTexel * texels), kLeastPrizeSide);
  const Image picture = resized(*prize.image, at_most(prize.image->size(), side));
  require_outline(picture);
  Fit fit{.relief = prize.relief, .finish = prize.finish, .relight = prize.relight};
  if (!prize.height) fit = {.finish = prize.finish, .relight = kRelightOfPainted};
  const ThicknessMap height = prize.height ? *prize.height : inflated(picture);

  PrizeArt art{encode_png(picture, deflate_tightly),
               encode_png(resized(height, at_most(height.size(), side)).map([](uint16_t level) {
                 return static_cast<uint16_t>(level & kHeightBits);
               }),
                          deflate_tightly)};
  if (prize.finishes) art.finishes = png_of_bytes(*prize.finishes, side);
  if (prize.mask) art.mask = png_of_bytes(*prize.mask, side);
  return {std::move(id), std::move(rarity), fit, std::make_shared<const PrizeArt>(std::move(art))};
}

// By way of its file, so that the tools see just what a game will.
WonPrize opened(const PoolEntry& entry) try {
  Warnings none;
  return read_won_prize(write_prize_file(entry), none);
} catch (const InputError& error) {
  throw InputError(message("pool.in_prize", "the prize {}: {}", json_string(entry.id), error.message()));
}

nlohmann::ordered_json to_json(const PoolEntry& entry) {
  nlohmann::ordered_json file{{"version", 2}, {"prize", {{"id", entry.id}, {"rarity", entry.rarity}}}};
  Fit fit = entry.fit;
  write_table(bound(fit_table(), fit), file["prize"]);
  if (!entry.solved.empty()) file["prize"]["solved"] = entry.solved;
  for (const auto& [key, png] : kArtKeys) {
    if (((*entry.art).*png).empty()) continue;
    file["prize"][key] = key;
    file["images"][key] = data_url((*entry.art).*png);
  }
  return file;
}

std::string write_prize_file(const PoolEntry& entry) { return to_json(entry).dump(2) + '\n'; }

PoolEntry read_pool_entry(const JsonNode& parsed, Warnings& warnings) {
  const JsonNode file = prize_file(parsed, warnings);
  const JsonNode prize = file.at("prize");
  WonPrize header = read_prize_header(prize, warnings);
  PrizeArt art;
  for (const auto& [key, png] : kArtKeys) {
    const std::optional<JsonNode> name = png == &PrizeArt::picture ? prize.at(key) : prize.find(key);
    if (!name) continue;
    const JsonNode url = checked_image(file, name->text());
    try {
      art.*png = from_base64(std::string_view(url.text()).substr(kPngUrl.size()));
    } catch (const InputError& error) {
      url.fail(error.message());
    }
  }
  const std::optional<JsonNode> solved = prize.find("solved");
  return {std::move(header.id), std::move(header.rarity), header.fit.value_or(Fit()),
          std::make_shared<const PrizeArt>(std::move(art)), solved ? solved->text() : ""};
}

}  // namespace sandsweep
