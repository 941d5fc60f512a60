#pragma once

#include "sim/core/image.hpp"

namespace sandsweep::publish {

// An export that draws with GL, and so is made a slice at a time on its context's thread. It plans the
// Outputs that it is given, which must outlive it, and whose owner commits them once it is done.
class Production {
 public:
  virtual ~Production() = default;

  // Throws FileError.
  virtual void step() = 0;
  // Waits for at most this long. True if the next step will not have to.
  [[nodiscard]] virtual bool ready_within(double /*seconds*/) const { return true; }
  [[nodiscard]] virtual bool done() const = 0;
  [[nodiscard]] virtual double progress() const = 0;
  // The newest, or empty.
  [[nodiscard]] virtual const Image& picture() const = 0;
  // Written, once it is done.
  [[nodiscard]] virtual size_t bytes() const = 0;
};

}  // namespace sandsweep::publish
