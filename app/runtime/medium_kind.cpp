#include "app/runtime/medium_kind.hpp"

#include "app/runtime/sand/medium.hpp"
#include "app/runtime/water/medium.hpp"

namespace sandsweep {

const PerMedium<const MediumKind>& medium_kinds() {
  static constexpr PerMedium<const MediumKind> kKinds{&sand::kKind, &water::kKind};
  return kKinds;
}

}  // namespace sandsweep
