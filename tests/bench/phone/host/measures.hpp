#pragma once

#include <nlohmann/json.hpp>

#include "app/authoring/saving/open.hpp"
#include "app/tuning/cost/shader_counts.hpp"
#include "tests/bench/phone/host/game.hpp"

// The rows of the phone's table, measured through the C API so that any version of the runtime can be.
namespace sandsweep::bench {

// Plays the reference take. Writes the dig, as it is before its busiest half second, to `state`.
nlohmann::json measure_play(const GameSetup& setup, const tuning::ShaderCounts& counts, const Path& state);
nlohmann::json measure_ten_piles(GameSetup setup);
// In this machine's time, since no compiler's count covers it.
nlohmann::json measure_creation(const GameSetup& setup);
nlohmann::json measure_saved_dig(const GameSetup& setup, std::string_view gesture);

nlohmann::json texts_of(std::span<const tuning::ProgramText> programs);

}  // namespace sandsweep::bench
