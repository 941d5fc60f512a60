#include "app/tuning/banner_export_warnings.hpp"

#include "app/tuning/cost/advice.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "app/tuning/pool/banner_warnings.hpp"
#include "presets/format/banner/pull.hpp"

namespace sandsweep::tuning {

Warnings banner_export_warnings(const Preset& banner, const Pool& pool, const Thumb& thumb) {
  Warnings warnings = giveaway_warnings(banner);
  const auto add = [&](const Warnings& more) { warnings.insert(warnings.end(), more.begin(), more.end()); };
  add(pool_warnings(banner, pool, thumb));
  if (pool.entries.empty()) warnings.push_back(message("pool.empty", "the pool has no prizes"));

  const ReadingKeys keys(banner, thumb);
  std::vector<const PoolEntry*> unmeasured;
  for (const PoolEntry& entry : pool.entries) {
    if (keys.reading(entry)) continue;
    // Nothing may have decoded it since it was read.
    opened(entry);
    unmeasured.push_back(&entry);
  }
  if (unmeasured.empty()) return warnings;
  warnings.push_back(message("pool.unmeasured",
                             "{} of the {} prizes have not been solved or measured as they now are",
                             unmeasured.size(), pool.entries.size()));
  const WonPrize sample = opened(*unmeasured.front());
  const Preset scene = pulled(banner, {&sample, 1}, 1);
  add(tuning_of(scene.settings).export_warnings(scene));
  add(budget_warnings(scene));
  return warnings;
}

}  // namespace sandsweep::tuning
