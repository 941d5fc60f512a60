#pragma once

#include <memory>

#include "app/authoring/sound/clip.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep {
struct Pool;
}

namespace sandsweep::publish {

// What a page plays that is not in its preset.
struct PageExtras {
  std::shared_ptr<const Pool> pool{};  // A banner's.
  Clips clips{};
};

// The banner as it lists that pool's files. With no pool, it is as it was.
Preset listing(Preset banner, const Pool* pool);

}  // namespace sandsweep::publish
