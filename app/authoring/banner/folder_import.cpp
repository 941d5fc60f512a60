#include "app/authoring/banner/folder_import.hpp"

#include <set>

#include "app/authoring/banner/new_banner.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/authoring/saving/open.hpp"
#include "presets/format/banner/names.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

// What came of one prize's files.
struct Imported {
  std::optional<PoolEntry> entry;
  Warnings warnings;
};

Message as_skipped(const Message& cause) { return message("pool.skipped", "{}; it was skipped", cause); }

void add_map(const Path& file, PrizeMap kind, Prize& prize, Warnings& warnings) {
  const Purpose purpose = kind == PrizeMap::kNormals ? Purpose::kNormals : Purpose::kHeights;
  try {
    prize = parse_file(file, warnings, [&](std::string_view bytes, Warnings& found) {
      return with_map(prize, kind, decode_picture(bytes, {}, purpose, found), found);
    });
  } catch (const FileError& error) {
    warnings.push_back(as_skipped(error.message()));
  }
}

// Throws Error.
PoolEntry entry_from(const PrizeFiles& files, double texels, Warnings& warnings) {
  const std::string id = to_text(files.picture.stem());
  if (files.rarity.empty())
    throw InputError(message("pool.no_rarity", "it lies in no subfolder, so it has no rarity"));
  if (!is_name(id) || !is_name(files.rarity))
    throw InputError(message("pool.bad_name", "it and its subfolder each need {}", wanted_name()));
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(files.picture, unreadable))
    throw InputError(message("pool.not_a_file", "it is not an ordinary file"));
  Prize prize{std::make_shared<const Image>(load_texture(files.picture, Purpose::kColours, warnings))};
  for (const auto& [kind, file] : files.maps) {
    if (kind != PrizeMap::kNormals || !prize.height) add_map(file, kind, prize, warnings);
  }
  if (std::ranges::all_of(prize.image->values(), [](Pixel<uint8_t> pixel) { return pixel.a == 255; })) {
    warnings.push_back(
        in_file(to_text(files.picture),
                message("pool.opaque", "it has no transparency, so its outline is its frame")));
  }
  return pool_entry(id, files.rarity, std::move(prize), texels);
}

Imported import_one(const PrizeFiles& files, double texels) {
  Imported imported;
  try {
    imported.entry = entry_from(files, texels, imported.warnings);
  } catch (const FileError& error) {
    imported.warnings = {as_skipped(error.message())};
  } catch (const InputError& error) {
    imported.warnings = {as_skipped(in_file(to_text(files.picture), error.message()))};
  }
  return imported;
}

std::vector<Imported> import_each(std::span<const PrizeFiles> files, double texels, JobControl& control) {
  std::vector<Imported> imported(files.size());
  std::atomic<size_t> next = 0;
  on_threads(control.threads, [&] {
    for (size_t index = next++; index < files.size(); index = next++) {
      control.check();
      imported[index] = import_one(files[index], texels);
      control.done = static_cast<double>(index) / static_cast<double>(files.size());
    }
  });
  return imported;
}

// Ids are the whole pool's, so the first to have one keeps it.
void skip_namesakes(std::span<const PrizeFiles> files, std::span<Imported> imported) {
  std::map<std::string, Path> taken;
  for (size_t index = 0; index < files.size(); ++index) {
    std::optional<PoolEntry>& entry = imported[index].entry;
    if (!entry) continue;
    const auto [first, is_new] = taken.emplace(entry->id, files[index].picture);
    if (is_new) continue;
    const Message cause =
        message("pool.same_id", "{} already has the id {}", to_text(first->second), json_string(entry->id));
    imported[index] = {std::nullopt, {as_skipped(in_file(to_text(files[index].picture), cause))}};
  }
}

bool has_picture_extension(const Path& file) {
  constexpr std::string_view kEndings =
      " .png .jpg .jpeg .webp .psd .psb .tga .bmp .gif .tif .tiff .exr .ora .kra ";
  return kEndings.find(' ' + folded(to_text(file.extension())) + ' ') != std::string_view::npos;
}

// Before any is decoded. Notes that lie beside the pictures are not counted.
void require_room(std::span<const PrizeFiles> files, const Pool& pool) {
  std::set<std::string> ids;
  for (const PoolEntry& entry : pool.entries) ids.insert(entry.id);
  for (const PrizeFiles& each : files) {
    if (has_picture_extension(each.picture)) ids.insert(to_text(each.picture.stem()));
  }
  if (ids.size() > kMaxPool) throw InputError(pool_is_full());
}

std::vector<NewRarity> rarities_of(std::span<const Imported> imported) {
  std::vector<NewRarity> rarities;
  for (const Imported& each : imported) {
    if (!each.entry) continue;
    const auto known = std::ranges::find(rarities, each.entry->rarity, &NewRarity::name);
    ++(known == rarities.end() ? rarities.emplace_back(NewRarity{each.entry->rarity}) : *known).prizes;
  }
  return rarities;
}

}  // namespace

FolderImport import_prize_files(std::vector<PrizeFiles> files, std::string rarity, Size canvas,
                                BannerRules& rules, Pool& pool, JobControl& control, Warnings& warnings) {
  if (rarity.empty()) rarity = rules.rarities.empty() ? kOnlyRarity : rules.rarities[0].name;
  if (std::ranges::all_of(files, &std::string::empty, &PrizeFiles::rarity)) {
    for (PrizeFiles& each : files) {
      const PoolEntry* earlier = pool.find(to_text(each.picture.stem()));
      each.rarity = earlier == nullptr ? rarity : earlier->rarity;
    }
  }
  require_room(files, pool);
  std::vector<Imported> imported = import_each(files, rules.slot.size * canvas.shorter(), control);
  skip_namesakes(files, imported);

  BannerRules new_rules = rules;
  Pool new_pool = pool;
  add_rarities(new_rules, rarities_of(imported));
  FolderImport result;
  for (size_t index = 0; index < files.size(); ++index) {
    auto& [entry, own_warnings] = imported[index];
    warnings.insert(warnings.end(), own_warnings.begin(), own_warnings.end());
    result.read.push_back(files[index].picture);
    for (const auto& [kind, file] : files[index].maps) result.read.push_back(file);
    if (!entry) {
      result.skipped.push_back(files[index].picture);
      continue;
    }
    entry->fit.depth = new_rules.rarity(entry->rarity).depth;
    if (const PoolEntry* earlier = pool.find(entry->id)) {
      entry->fit = earlier->fit;
      entry->solved = earlier->solved;
    }
    new_pool.put(std::move(*entry), new_rules);
    ++result.added;
  }
  rules = std::move(new_rules);
  pool = std::move(new_pool);
  return result;
}

FolderImport import_prizes(const Path& folder, Size canvas, BannerRules& rules, Pool& pool,
                           JobControl& control, Warnings& warnings) try {
  return import_prize_files(prize_files_in(folder), "", canvas, rules, pool, control, warnings);
} catch (const InputError& error) {
  throw FileError(folder, error.message());
}

}  // namespace sandsweep
