#include "app/authoring/banner/prize_folder.hpp"

#include <set>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/paths.hpp"

namespace sandsweep {
namespace {

// Each prize may have two maps, and a source file.
constexpr size_t kMostFilesInFolder = 5 * kMaxPool;

constexpr std::pair<std::string_view, PrizeMap> kMapWords[] = {
    {"height", PrizeMap::kHeights}, {"heightmap", PrizeMap::kHeights}, {"h", PrizeMap::kHeights},
    {"normal", PrizeMap::kNormals}, {"normals", PrizeMap::kNormals},   {"finishes", PrizeMap::kFinishes}};

bool is_clutter(const Path& path) {
  const std::string name = folded(to_text(path.filename()));
  return name.starts_with('.') || name.ends_with('~') || name == "thumbs.db" || name == "desktop.ini" ||
         name == "__macosx" || name.ends_with(".meta") || name.ends_with(".import");
}

std::vector<Path> files_under(const Path& folder) {
  namespace fs = std::filesystem;
  std::vector<Path> files;
  std::error_code error;
  constexpr auto kOptions = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator at(folder, kOptions, error); !error && at != end(at);
       at.increment(error)) {
    std::error_code unreadable;
    // A link that leads back up would never end.
    if (is_clutter(at->path()) || (at.depth() > 0 && at->is_symlink(unreadable)))
      at.disable_recursion_pending();
    if (is_clutter(at->path()) || at->is_directory(unreadable)) continue;
    files.push_back(at->path());
    if (files.size() > kMostFilesInFolder) throw FileError(folder, pool_is_full());
  }
  if (error) throw FileError(folder, cause_of(error));
  std::ranges::sort(files);
  return files;
}

std::string stem_key(const Path& file) { return folded(to_text(file.parent_path() / file.stem())); }

std::vector<PrizeFiles> with_their_maps(std::span<const Path> files, const Path& folder) {
  std::map<std::string, std::map<PrizeMap, Path>> maps_by_stem;
  for (const Path& file : files) maps_by_stem[stem_key(file)];

  std::vector<PrizeFiles> prizes;
  for (const Path& file : files) {
    const std::string stem = stem_key(file);
    const size_t mark = stem.find_last_of("_-. ");
    const auto owner =
        mark == std::string::npos ? maps_by_stem.end() : maps_by_stem.find(stem.substr(0, mark));
    const auto* word =
        std::ranges::find(kMapWords, stem.substr(mark + 1), [](auto row) { return row.first; });
    if (owner != maps_by_stem.end() && word != std::end(kMapWords)) {
      owner->second.emplace(word->second, file);
      continue;
    }
    const Path within = file.lexically_relative(folder);
    prizes.push_back({within.has_parent_path() ? to_text(*within.begin()) : "", file});
  }
  for (PrizeFiles& prize : prizes) prize.maps = maps_by_stem[stem_key(prize.picture)];
  return prizes;
}

}  // namespace

std::string folded(std::string name) {
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return name;
}

std::vector<PrizeFiles> prize_files_in(const Path& folder) {
  return with_their_maps(files_under(folder), folder);
}

std::vector<PrizeFiles> prize_files_of(std::span<const Path> sources) {
  std::vector<PrizeFiles> prizes;
  std::map<Path, std::set<Path>> pictures_by_folder;
  for (const Path& source : sources) {
    if (!is_folder(source)) {
      pictures_by_folder[folder_of(source)].insert(source.filename());
      continue;
    }
    std::vector<PrizeFiles> own = prize_files_in(source);
    if (sources.size() > 1 && std::ranges::all_of(own, &std::string::empty, &PrizeFiles::rarity)) {
      for (PrizeFiles& each : own) each.rarity = to_text((source / "").parent_path().filename());
    }
    prizes.insert(prizes.end(), own.begin(), own.end());
  }
  for (const auto& [folder, names] : pictures_by_folder) {
    const auto named = [&wanted = names](const Path& file) { return wanted.contains(file.filename()); };
    for (const PrizeFiles& each : with_their_maps(list_folder(folder), folder)) {
      if (named(each.picture) ||
          std::ranges::any_of(each.maps, [&](const auto& map) { return named(map.second); }))
        prizes.push_back(each);
    }
  }
  return prizes;
}

}  // namespace sandsweep
