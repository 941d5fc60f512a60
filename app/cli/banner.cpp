#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/banner/folder_import.hpp"
#include "app/authoring/banner/new_banner.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"

namespace sandsweep::cli {
namespace {

struct BannerRequest {
  Source preset;
  Path prizes;
  Path output;
};

// Keys under "banner" wait until there is one, and its rarities.
Source only_assignments(Source source, const std::function<bool(const std::string&)>& wanted) {
  std::erase_if(source.assignments, std::not_fn(wanted));
  return source;
}

Report banner_report(const Preset& banner, const Pool& pool, const FolderImport& imported) {
  Report report{
      {"prizes", pool.entries.size()}, {"rarities", Report::object()}, {"skipped", Report::array()}};
  for (const Rarity& rarity : banner.banner->rarities)
    report["rarities"][rarity.name] = std::ranges::count(pool.entries, rarity.name, &PoolEntry::rarity);
  for (const Path& file : imported.skipped) report["skipped"].push_back(to_text(file));
  return report;
}

Report make_banner(const BannerRequest& request, Outputs& outputs, Warnings& warnings) {
  const auto of_rarity = [](const std::string& text) { return text.starts_with("banner.rarities."); };
  const auto of_banner = [](const std::string& text) { return text.starts_with("banner."); };
  const LoadedPreset loaded =
      load_unpulled(only_assignments(request.preset, std::not_fn(of_banner)), outputs, warnings);
  Pool pool = pool_of(loaded, outputs, warnings);
  Preset banner;
  try {
    banner = as_banner(loaded.preset, warnings);
  } catch (const InputError& error) {
    throw FileError(request.preset.path, error.message());
  }
  apply_assignments(only_assignments(request.preset,
                                     [&](const std::string& text) {
                                       return !of_rarity(text) && !text.starts_with("prizes.");
                                     }),
                    banner);

  BannerRules rules = *banner.banner;
  JobControl control{.threads = useful_threads()};
  const FolderImport imported =
      import_prizes(request.prizes, banner.canvas(), rules, pool, control, warnings);
  if (imported.added == 0) {
    for (const Message& warning : std::exchange(warnings, {})) say(in_english(warning));
    throw FileError(request.prizes, message("pool.no_pictures", "it holds no picture that could be a prize"));
  }
  banner.banner = std::make_shared<const BannerRules>(std::move(rules));
  apply_assignments(only_assignments(request.preset, of_rarity), banner);

  outputs.protect(imported.read);
  outputs.plan({},
               {banner_outputs(request.output, pool, loaded.preset.banner ? request.preset.path : Path())});
  Report report{{"banner", to_text(request.output / kBannerFile)},
                {"bytes", write_banner(banner, pool, outputs, request.output)}};
  report.update(banner_report(banner, pool, imported));
  return report;
}

}  // namespace

void declare_banner(Command& command) {
  const auto request = std::make_shared<BannerRequest>();
  command.source("PRESET", request->preset, "The pile: a preset, a project, or a banner to add to");
  command.folder("--prizes", request->prizes, "The pictures, in a subfolder for each rarity");
  command.require("--prizes");
  command.output(request->output, "The folder to write banner.json and the prizes' files into");
  command.run([=](Outputs& outputs, Warnings& warnings) { return make_banner(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
