#pragma once

#include <array>
#include <variant>

#include "sim/reveal/payoff.hpp"
#include "sim/reveal/settings.hpp"
#include "sim/sand/parameters.hpp"
#include "sim/water/parameters.hpp"

namespace sandsweep {

// A scene's settings. Only a medium's own code, in the folders named after it, looks inside `medium`.
struct Settings {
  std::variant<sand::Parameters, water::Parameters> medium;
  RevealSettings reveal;
  Payoff payoff{};

  bool operator==(const Settings&) const = default;
};

inline bool same_medium(const Settings& a, const Settings& b) { return a.medium.index() == b.medium.index(); }

// A layer that needs an answer from the medium keeps one of these, in the order of Settings::medium.
template <typename Part>
using PerMedium = std::array<Part*, std::variant_size_v<decltype(Settings::medium)>>;

template <typename Part>
Part& part_for(const Settings& settings, const PerMedium<Part>& parts) {
  return *parts[settings.medium.index()];
}

}  // namespace sandsweep
