#include <nlohmann/json.hpp>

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

Report write_page(const WebRequest& request, Outputs& outputs, Warnings& warnings) {
  const Preset preset = load(request.preset, outputs, warnings).preset;
  outputs.protect({find_shipped_file(publish::kWebModule).value_or(Path())});
  outputs.plan({{request.output, Content::kPage}});
  const std::string title = request.title.empty() ? to_text(request.preset.path.stem()) : request.title;
  const std::string page = publish::web_page(preset, title);
  outputs.write(request.output, page);
  for (const Message& caution : tuning::budget_warnings(preset))
    warnings.push_back(in_file(to_text(request.preset.path), caution));
  return {{"page", to_text(request.output)}, {"bytes", page.size()}};
}

}  // namespace

void declare_web(Command& command) {
  const auto request = std::make_shared<WebRequest>();
  command.source("PRESET", request->preset, "The preset, or a project");
  command.output(request->output, "The page to write, an .html file");
  command.text("--title", request->title, "The page's heading; the preset's file name by default");
  command.run([=](Outputs& outputs, Warnings& warnings) { return write_page(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
