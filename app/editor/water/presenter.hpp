#pragma once

#include "app/editor/medium_presenter.hpp"

namespace sandsweep::editor {

const MediumPresenter& water_presenter(const Settings& settings);

}  // namespace sandsweep::editor
