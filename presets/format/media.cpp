// The media that a build can read. It is compiled apart, so that a web module for one medium can replace it.
#include "presets/format/sand/format.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep {

const PerMedium<const MediumFormat>& medium_formats() {
  static const PerMedium<const MediumFormat> kFormats{&sand::format(), &water::format()};
  return kFormats;
}

}  // namespace sandsweep
