#pragma once

#include "app/editor/medium_presenter.hpp"

namespace sandsweep::editor {

const MediumPresenter& sand_presenter();
// How a take ended, translated.
std::string outcome_text(const tuning::Outcome& outcome);

}  // namespace sandsweep::editor
