#include "app/editor/pool/pool_thumbnails.hpp"

#include <algorithm>
#include <utility>

#include "app/authoring/document/resize.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kPrizeThumbnailSide = 128;
constexpr size_t kMostPrizeThumbnails = 256;
constexpr size_t kThumbnailsAJob = 8;

// Empty if it is damaged.
Image prize_thumbnail(const PrizeArt& art) {
  try {
    const Image picture = to_8_bits(decode_png(art.picture, kMaxCanvasSide));
    const int longer = std::max({picture.width(), picture.height(), kPrizeThumbnailSide});
    return resized(picture, picture.size().scaled(static_cast<double>(kPrizeThumbnailSide) / longer));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

void PoolThumbnails::update() {
  ++frame_;
  for (const auto& [art, picture] : job_.take().value_or(Decoded())) {
    Known& known = known_[art];
    known.used = frame_;
    if (!picture.empty()) known.texture = picture_thumbnail(api_, picture);
  }
  while (known_.size() > kMostPrizeThumbnails)
    known_.erase(std::ranges::min_element(known_, {}, [](const auto& each) { return each.second.used; }));

  std::vector<Art> wanted = std::exchange(wanted_, {});
  std::erase_if(wanted, [this](const Art& art) { return known_.contains(art); });
  if (wanted.empty() || job_.running()) return;
  wanted.resize(std::min(wanted.size(), kThumbnailsAJob));
  job_.start([wanted](JobControl& /*control*/) {
    Decoded decoded;
    for (const Art& art : wanted) decoded.emplace_back(art, prize_thumbnail(*art));
    return decoded;
  });
}

void PoolThumbnails::draw(const Box& box, const PoolEntry& entry) {
  fill(box, kSurround, px(4));
  const auto found = known_.find(entry.art);
  if (found == known_.end()) {
    wanted_.push_back(entry.art);
    return redraw_in(0.03);
  }
  found->second.used = frame_;
  const std::optional<gl::Texture>& texture = found->second.texture;
  if (!texture) return draw_text(box, icon::kPicture, kAlert, 0.5F);
  draw_picture(fitted_box(box.inset(px(2), px(2)), texture->size()), *texture);
}

}  // namespace sandsweep::editor
