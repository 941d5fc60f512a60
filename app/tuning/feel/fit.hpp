#pragma once

#include "app/tuning/feel/manner.hpp"

// Fitting the simulated players to the takes of a playtest. These throw InputError for water, and Cancelled.
namespace sandsweep::feel {

inline constexpr size_t kLeastFitStrokes = 12;

// Whether the takes were dug on the very preset that they are measured on. If not, their aim is unknown.
enum class Scene : uint8_t { kSame, kOther };

Manner manner_of_takes(const Preset& preset, std::span<const Gesture> takes, const JobControl& control,
                       Scene scene = Scene::kSame);
// Of the typical players.
Manner manner_of_model(const Preset& preset, const Thumb& thumb, JobControl& control);

struct PlayerFit {
  Thumb thumb;
  Manner takes;
  Manner model;       // With that thumb.
  Warnings warnings;  // Of what the model could not match.
};

// Finds the thumb with which typical players have the takes' manner. Throws InputError if those have too few
// strokes.
PlayerFit fit_players(const Preset& preset, std::span<const Gesture> takes, JobControl& control,
                      Scene scene = Scene::kSame);

}  // namespace sandsweep::feel
