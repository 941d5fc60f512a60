#include "app/tuning/cost/preset_size.hpp"

#include <utility>

#include "app/authoring/saving/preset_export.hpp"
#include "app/tuning/painted_maps.hpp"

namespace sandsweep::tuning {

PresetSize PresetSizer::size_of(Preset preset) {
  // A picture's size is what the file gains when it takes the place of a single pixel.
  constexpr Size kDot{1, 1};
  Preset bare = preset;
  for (ThicknessMap* map : painted_maps(bare)) *map = ThicknessMap(kDot);
  const auto shrink = [&]<typename Picture>(std::shared_ptr<const Picture>& picture) {
    if (picture) picture = std::make_shared<const Picture>(kDot);
  };
  for (Prize& prize : bare.prizes) {
    shrink(prize.image);
    shrink(prize.mask);
    shrink(prize.height);
    shrink(prize.finishes);
  }
  const MediumFormat& format = format_of(preset.settings);
  for (const TextureSetting& texture : format.textures()) shrink(texture.in(bare.settings));
  PresetSize size{.settings = export_preset(bare).size()};
  const auto gain = [&](auto& dot, auto& picture) {
    ++encoded_;
    std::swap(dot, picture);
    const size_t bytes = export_preset(bare).size();
    std::swap(dot, picture);
    return std::max(bytes, size.settings) - size.settings;
  };

  const std::vector<ThicknessMap*> maps = painted_maps(preset);
  maps_.resize(has_pile(preset.settings) ? maps.size() : 0);
  for (size_t i = 0; i < maps_.size(); ++i) {
    if (*maps[i] != maps_[i].first) maps_[i] = {*maps[i], gain(*painted_maps(bare)[i], *maps[i])};
    size.pile += maps_[i].second;
  }
  const auto seen = std::exchange(picture_bytes_, {});
  const auto remembered_gain = [&](auto& dot, auto& picture) -> size_t {
    if (!picture) return 0;
    const auto known = seen.find(picture);
    const size_t bytes = known == seen.end() ? gain(dot, picture) : known->second;
    return picture_bytes_[picture] = bytes;
  };
  for (size_t i = 0; i < preset.prizes.size(); ++i) {
    size.prizes += remembered_gain(bare.prizes[i].image, preset.prizes[i].image);
    size.prizes += remembered_gain(bare.prizes[i].mask, preset.prizes[i].mask);
    size.prizes += remembered_gain(bare.prizes[i].height, preset.prizes[i].height);
    size.prizes += remembered_gain(bare.prizes[i].finishes, preset.prizes[i].finishes);
  }
  for (const TextureSetting& texture : format.textures())
    size.textures += remembered_gain(texture.in(bare.settings), texture.in(preset.settings));
  return size;
}

}  // namespace sandsweep::tuning
