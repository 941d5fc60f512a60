#pragma once

#include "app/authoring/document/document.hpp"
#include "presets/format/sand/strata.hpp"

// Changes to the strata of a model 2 document, which take their layers along.
namespace sandsweep {

[[nodiscard]] bool can_add_stratum(const Document& document);
// On top, with one empty layer, whose index it returns.
size_t add_stratum(Document& document, const sand::StratumSettings& settings, std::string layer_name);
// There must be another.
void remove_stratum(Document& document, int stratum);
// Returns the new index of `layer`.
size_t swap_strata(Document& document, int one, int other, size_t layer);
void set_stratum(Document& document, int stratum, const sand::StratumSettings& settings);

}  // namespace sandsweep
