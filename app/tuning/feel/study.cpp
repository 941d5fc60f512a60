#include "app/tuning/feel/study.hpp"

namespace sandsweep::feel {

double Study::finished() const {
  double completed = 0;
  double all = 0;
  for (const std::vector<Dig>& own : digs) {
    completed += static_cast<double>(std::ranges::count_if(own, &Dig::finished));
    all += static_cast<double>(own.size());
  }
  return completed / all;
}

Study study(const Preset& preset, JobControl& control, uint32_t seed, int typical, const Thumb& thumb) {
  Study result{.spots = DigRunner(preset, control).spots()};
  std::vector<PlayerId> ids;
  for (const Style style : kStyles) {
    // An odd number has a middle player.
    const std::vector<PlayerId> own =
        players(style, seed, style == Style::kTypical ? typical : (typical * 3 / 10) | 1, 0, thumb);
    ids.insert(ids.end(), own.begin(), own.end());
  }
  std::vector<Dig> digs = dig_all(preset, ids, control);
  for (size_t i = 0; i < ids.size(); ++i)
    result.digs[static_cast<size_t>(ids[i].style)].push_back(std::move(digs[i]));
  return result;
}

}  // namespace sandsweep::feel
