#include "app/editor/medium_presenter.hpp"

#include "app/editor/sand/presenter.hpp"
#include "app/editor/water/presenter.hpp"

namespace sandsweep::editor {

const MediumPresenter& presenter_of(const Settings& settings) {
  return part_for<const MediumPresenter>(settings, {&sand_presenter(), &water_presenter(settings)});
}

}  // namespace sandsweep::editor
