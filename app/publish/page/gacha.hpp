#pragma once

#include <memory>

#include "presets/format/preset.hpp"

namespace sandsweep {
struct Pool;
}

namespace sandsweep::publish {

// What a page or a live link pulls from, if its preset is a banner.
struct Gacha {
  std::shared_ptr<const Pool> pool{};
  std::shared_ptr<const PullNote> only{};  // With this, the page plays no other pull.
};

}  // namespace sandsweep::publish
