#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/saving/shipped_file.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/page/web_page.hpp"
#include "app/tuning/cost/advice.hpp"

namespace sandsweep::cli {
namespace {

struct WebRequest {
  Source preset;
  Path output;
  std::string title;
};

// The pool of a page that plays one pull. No other prize's file is read.
Pool narrowed_pool(LoadedPreset banner, const std::vector<std::string>& ids, Outputs& outputs,
                   Warnings& warnings) {
  const auto is_other = [&](const auto& prize) { return std::ranges::find(ids, prize.id) == ids.end(); };
  BannerRules rules = *banner.preset.banner;
  for (const Listed& prize : rules.pool) outputs.protect({file_of(prize, banner.path)});
  std::erase_if(rules.pool, is_other);
  banner.preset.banner = std::make_shared<const BannerRules>(std::move(rules));
  Pool pool = pool_of(banner, outputs, warnings);
  std::erase_if(pool.entries, is_other);
  return pool;
}

Report write_page(const WebRequest& request, Outputs& outputs, Warnings& warnings) {
  const Source& source = request.preset;
  const bool one_pull = !source.prizes.empty() || source.pull;
  const LoadedPreset loaded = load_unpulled(source, outputs, warnings);
  Warnings heard_already;
  const Preset played = one_pull ? load(source, outputs, heard_already).preset : loaded.preset;
  const auto pool =
      std::make_shared<const Pool>(one_pull ? narrowed_pool(loaded, source.prizes, outputs, warnings)
                                            : pool_of(loaded, outputs, warnings));
  outputs.protect({find_shipped_file(publish::kWebModule).value_or(Path())});
  outputs.plan({{request.output, Content::kPage}});
  const std::string title = request.title.empty() ? publish::title_of(source.path) : request.title;
  std::string page;
  try {
    page = publish::web_page(loaded.preset, title, {pool, loaded.clips}, played.pull.get());
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
  outputs.write(request.output, page);
  for (const Message& caution : tuning::budget_warnings(played))
    warnings.push_back(in_file(to_text(source.path), caution));
  return {{"page", to_text(request.output)}, {"bytes", page.size()}};
}

}  // namespace

void declare_web(Command& command) {
  const auto request = std::make_shared<WebRequest>();
  command.source("PRESET", request->preset, "The preset, a project, or a banner");
  command.texts("--prize", request->preset.prizes,
                "Play only the pull of this prize of a banner. Up to ten make one pull");
  command.integer(
      "--pull", 0, UINT32_MAX, [=](int64_t seed) { request->preset.pull = static_cast<uint32_t>(seed); },
      "That pull's seed; 1 by default");
  command.output(request->output, "The page to write, an .html file");
  command.text("--title", request->title, "The page's heading; the preset's file name by default");
  command.run([=](Outputs& outputs, Warnings& warnings) { return write_page(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
