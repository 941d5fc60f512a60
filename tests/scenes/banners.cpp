#include "tests/scenes/banners.hpp"

#include "app/authoring/banner/new_banner.hpp"
#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::scenes {

Document small_dig() {
  return Document::from(
      {.settings = new_dig_settings(), .prizes = {coin(0.3)}, .thickness = bed({128, 128}, 0.4)});
}

Document small_banner(size_t prizes) {
  Document document = small_dig();
  Warnings none;
  make_banner(document, none);
  BannerRules rules = *document.banner;
  add_rarities(rules, {{"common"}, {"rare"}});
  const PoolEntry first = pool_entry("", "", coin(0.3), 32);
  Pool pool;
  for (size_t index = 0; index < prizes; ++index) {
    pool.entries.push_back({"prize-" + std::to_string(index), index % 3 == 2 ? "rare" : "common", first.fit,
                            std::make_shared<const PrizeArt>(*first.art)});
  }
  set_banner(document, std::move(rules), std::move(pool));
  return document;
}

}  // namespace sandsweep::scenes
