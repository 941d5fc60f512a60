#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/cli/play_report.hpp"
#include "app/runtime/verification.hpp"

namespace sandsweep::cli {
namespace {

struct VerifyRequest {
  Source preset;
  Path receipt;
  int64_t most_ticks = 0;
  int threads = 1;
};

// Of a banner, the pull that was granted. The receipt stands in for what the command line does not say.
Preset scene_for(const Receipt& receipt, Source source, Outputs& outputs, Warnings& warnings) {
  if (source.prizes.empty()) {
    Warnings found;
    Preset preset = load_unpulled(source, outputs, found).preset;
    const bool is_pull =
        preset.banner ? receipt.pull && !receipt.pull->prizes.empty() : source.pull.has_value();
    if (!is_pull) {
      warnings.insert(warnings.end(), found.begin(), found.end());
      return preset;
    }
    const PullNote claimed = receipt.pull.value_or(PullNote());
    for (const PullNote::Named& prize : claimed.prizes) source.prizes.push_back(prize.id);
  }
  if (receipt.pull && !source.pull) source.pull = receipt.pull->seed;
  return load(source, outputs, warnings).preset;
}

Report verify_receipt(const VerifyRequest& request, Outputs& outputs, Warnings& warnings) {
  const Receipt receipt = parse_file(request.receipt, warnings, [](std::string_view bytes, Warnings& found) {
    Receipt read = read_receipt(JsonNode::parse(bytes), found);
    // Before any prize is looked for by an id that was edited.
    check_unedited(read);
    return read;
  });
  Player player(scene_for(receipt, request.preset, outputs, warnings), Backend::kCpu, nullptr,
                request.threads);
  try {
    verify(player, receipt, request.most_ticks);
  } catch (const InputError& error) {
    throw FileError(request.receipt, error.message());
  }
  return report_of(player);
}

}  // namespace

void declare_verify(Command& command) {
  const auto request = std::make_shared<VerifyRequest>();
  command.source("FILE", request->preset, "The preset, banner or project that was played");
  command.path("RECEIPT", request->receipt, "The receipt to check");
  command.require("RECEIPT");
  command.pull(request->preset);
  command.integer(
      "--most-ticks", 1, kMaxTick, [=](int64_t ticks) { request->most_ticks = ticks; },
      "Refuse a replay with more ticks of work than this; 432000 for sand and 36000 for water by default");
  command.integer(
      "--threads", 1, 1024, [=](int64_t threads) { request->threads = static_cast<int>(threads); },
      "The most threads for water; sand needs only one");
  command.run(
      [=](Outputs& outputs, Warnings& warnings) { return verify_receipt(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
