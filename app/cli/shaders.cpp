#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/publish/engines/program_catalogue.hpp"

namespace sandsweep::cli {
namespace {

Report write_programs(const Path& output, Outputs& outputs) {
  outputs.plan({{output, Content::kOtherJson}});
  Report programs = Report::array();
  for (const auto& [key, program] : publish::program_catalogue()) {
    programs.push_back({{"key", key},
                        {"samplers", program.samplers},
                        {"vertex", program.vertex},
                        {"fragment", program.fragment}});
  }
  outputs.write(output, Report{{"programs", programs}}.dump(2) + '\n');
  return {{"shaders", to_text(output)}, {"programs", programs.size()}};
}

}  // namespace

void declare_shaders(Command& command) {
  const auto output = std::make_shared<Path>();
  command.output(*output, "The list to write, a .json file");
  command.run([=](Outputs& outputs, Warnings& /*warnings*/) { return write_programs(*output, outputs); });
}

}  // namespace sandsweep::cli
