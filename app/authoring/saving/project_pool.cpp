#include "app/authoring/saving/project_pool.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/document/banner_edits.hpp"

namespace sandsweep {

void read_project_pool(const JsonNode& file, const BannerRules* rules, Document& document,
                       Warnings& warnings) {
  const std::optional<JsonNode> list = file.at("project").find("pool");
  if (rules == nullptr) {
    if (list) list->fail(message("project.pool_alone", "a pool needs the key \"banner\", which is missing"));
    return;
  }
  if (!document.prizes.empty())
    file.at("prizes").fail(message("project.banner_prizes", "a banner keeps its prizes in its pool"));
  Pool pool;
  PrizeIds ids;
  for (const JsonNode& item : list ? list->items(kMaxPool) : std::vector<JsonNode>()) {
    const PoolEntry& entry = pool.entries.emplace_back(read_pool_entry(item, warnings));
    if (!ids.insert(entry.id).second) item.fail(message("banner.same_id", "another prize has this id"));
    try {
      static_cast<void>(rules->rarity(entry.rarity));
    } catch (const InputError& error) {
      item.fail(error.message());
    }
  }
  set_banner(document, *rules, std::move(pool));
}

void write_project_pool(const Document& document, nlohmann::ordered_json& file) {
  if (!document.banner) return;
  file["banner"] = to_json(*document.banner, document.settings);
  file["banner"].erase("pool");
  nlohmann::ordered_json& list = file["project"]["pool"] = nlohmann::ordered_json::array();
  for (const PoolEntry& entry : document.pool->entries) list.push_back(to_json(entry));
}

}  // namespace sandsweep
