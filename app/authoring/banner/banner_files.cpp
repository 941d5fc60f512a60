#include "app/authoring/banner/banner_files.hpp"

#include <set>

#include "app/authoring/banner/prize_folder.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "presets/format/text.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep {
namespace {

// Windows keeps these for devices, whatever follows them.
bool is_device(const std::string& name) {
  const bool numbered = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt"));
  return numbered || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

// It follows from the id alone, so a later export never moves a file that games know. An id that cannot be
// its own name gets a part of its digest, after a dot that no plain name has.
std::string file_name_for(const std::string& id) {
  constexpr size_t kLongest = 48;
  std::string plain = folded(id.substr(0, kLongest));
  std::erase_if(plain, [](char letter) {
    return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '_' && letter != '-';
  });
  if (plain == id && !is_device(plain)) return id + ".json";
  return (plain.size() < 3 || is_device(plain) ? "prize" : plain) + '.' +
         hash_text(digest(id)).substr(0, 12) + ".json";
}

// Whatever cannot be read is left alone.
std::vector<Listed> listed_in(const Path& banner) {
  if (content_of(banner) != Content::kPreset) return {};
  try {
    Warnings unheard;
    const Preset earlier = load_preset(banner, unheard);
    return earlier.banner ? earlier.banner->pool : std::vector<Listed>();
  } catch (const FileError&) {
    return {};
  }
}

}  // namespace

Path file_of(const Listed& prize, const Path& banner) { return banner.parent_path() / to_path(prize.file); }

PoolEntry load_pool_entry(const Listed& prize, const Path& banner, Warnings& warnings) {
  return parse_file(file_of(prize, banner), warnings, [&](std::string_view bytes, Warnings& found) {
    PoolEntry entry = read_pool_entry(JsonNode::parse(bytes), found);
    if (entry.id != prize.id || entry.rarity != prize.rarity) {
      throw InputError(message("pool.other_prize",
                               "this is {} of the rarity {}, but the banner lists {} of {} here",
                               json_string(entry.id), json_string(entry.rarity), json_string(prize.id),
                               json_string(prize.rarity)));
    }
    return entry;
  });
}

Pool load_pool(const BannerRules& rules, const Path& banner, Warnings& warnings) {
  Pool pool;
  for (const Listed& prize : rules.pool) pool.put(load_pool_entry(prize, banner, warnings), rules);
  return pool;
}

std::vector<Listed> listing_of(const Pool& pool) {
  std::vector<Listed> listing;
  listing.reserve(pool.entries.size());
  for (const PoolEntry& entry : pool.entries)
    listing.push_back({entry.id, entry.rarity, "prizes/" + file_name_for(entry.id)});
  return listing;
}

OutputFolder banner_outputs(const Path& folder, const Pool& pool, const Path& rewrites) {
  const Path banner = folder / kBannerFile;
  std::set<Path> prizes;
  for (const Listed& prize : listing_of(pool)) prizes.insert(file_of(prize, banner));
  for (const Listed& prize : listed_in(banner)) {
    if (content_of(file_of(prize, banner)) == Content::kPrize) prizes.insert(file_of(prize, banner));
  }
  std::error_code missing;
  const bool in_place = std::filesystem::equivalent(banner, rewrites, missing);
  OutputFolder outputs{folder, {{banner, Content::kPreset, rewrites}}};
  for (const Path& file : prizes) outputs.files.push_back({file, Content::kPrize, in_place ? file : Path()});
  return outputs;
}

size_t write_banner(Preset banner, const Pool& pool, Outputs& outputs, const Path& folder) {
  BannerRules rules = *banner.banner;
  rules.pool = listing_of(pool);
  size_t bytes = 0;
  const auto write = [&](const Path& file, const std::string& text) {
    outputs.write(file, text);
    bytes += text.size();
  };
  for (size_t index = 0; index < pool.entries.size(); ++index)
    write(file_of(rules.pool[index], folder / kBannerFile), write_prize_file(pool.entries[index]));
  banner.prizes.clear();
  banner.banner = std::make_shared<const BannerRules>(std::move(rules));
  write(folder / kBannerFile, export_preset(banner));
  return bytes;
}

}  // namespace sandsweep
