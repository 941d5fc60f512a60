#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/offscreen/context.hpp"
#include "app/publish/sheet/pool_sheet.hpp"

namespace sandsweep::cli {
namespace {

struct SheetRequest {
  Source banner;
  Path output;
  publish::SheetOptions options;
};

// Every exported banner's file has the same name, so its folder's says more.
std::string title_of(const LoadedPreset& banner) {
  const Path folder = folder_of(banner.path).lexically_normal();
  if (banner.is_project) return to_text(banner.path.stem());
  return to_text((folder.has_filename() ? folder : folder.parent_path()).filename());
}

Report sheet(SheetRequest request, Outputs& outputs, Warnings& warnings) {
  const LoadedPreset banner = load_unpulled(request.banner, outputs, warnings);
  if (!banner.preset.banner)
    throw FileError(banner.path,
                    message("cli.sheet_of_preset", "a sheet needs a banner, and this is not one"));
  const Pool pool = pool_of(banner, outputs, warnings);
  request.options.thumb = banner.thumb;
  if (request.options.title.empty()) request.options.title = title_of(banner);

  const HeadlessContext context;
  publish::PoolSheet sheet(context.api(), banner.preset, pool, request.options, outputs, request.output,
                           warnings);
  while (!sheet.done()) sheet.step();
  Report pages = Report::array();
  for (const Path& page : sheet.pages()) pages.push_back(to_text(page));
  return {{"pages", pages}, {"prizes", pool.entries.size()}, {"bytes", sheet.bytes()}};
}

}  // namespace

void declare_sheet(Command& command) {
  const auto request = std::make_shared<SheetRequest>();
  command.source("BANNER", request->banner, "A banner.json, or a banner's project");
  command.output(request->output, "A .png. Any further pages have -2, -3 and so on in their names");
  command.integer(
      "--size", 96, 512, [=](int64_t side) { request->options.size = static_cast<int>(side); },
      "The side of each prize's picture; 240 by default");
  command.integer(
      "--pull", 0, UINT32_MAX, [=](int64_t seed) { request->options.seed = static_cast<uint32_t>(seed); },
      "The seed of every prize's pull; 1 by default");
  command.integer(
      "--per-page", 1, 96, [=](int64_t count) { request->options.per_page = static_cast<size_t>(count); },
      "The most prizes on a page; 48 by default");
  command.text("--title", request->options.title, "The heading; the banner's name by default");
  command.run([=](Outputs& outputs, Warnings& warnings) { return sheet(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
