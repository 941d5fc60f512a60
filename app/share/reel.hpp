#pragma once

#include <memory>

#include "app/files/disk.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::share {

// Where a film's frames go. Nothing appears under its name until finish(). Everything throws FileError.
class Reel {
 public:
  virtual ~Reel() = default;

  virtual void add(const Image& frame, double seconds) = 0;
  // `seconds` is when the last frame ends. Returns how many bytes were written.
  virtual size_t finish(double seconds) = 0;
};

std::unique_ptr<Reel> gif_reel(const Path& file, Size size, int quality);
// Writes frame-00001.png and so on. They replace an earlier sequence in the folder, and nothing else.
std::unique_ptr<Reel> png_reel(const Path& folder);
// The files that png_reel() would replace.
std::vector<Path> frames_in(const Path& folder);

}  // namespace sandsweep::share
