#include "app/publish/page/page_extras.hpp"

#include "app/authoring/banner/banner_files.hpp"

namespace sandsweep::publish {

Preset listing(Preset banner, const Pool* pool) {
  if (!banner.banner || pool == nullptr) return banner;
  BannerRules rules = *banner.banner;
  rules.pool = listing_of(*pool);
  banner.banner = std::make_shared<const BannerRules>(std::move(rules));
  return banner;
}

}  // namespace sandsweep::publish
