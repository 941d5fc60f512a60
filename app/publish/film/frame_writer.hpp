#pragma once

#include <memory>

#include "app/authoring/saving/disk.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::publish {

// Where a film's frames go. Nothing appears under its name until finish(). Everything throws FileError.
class FrameWriter {
 public:
  virtual ~FrameWriter() = default;

  virtual void add(const Image& frame, double seconds) = 0;
  // `seconds` is when the last frame ends. Returns how many bytes were written.
  virtual size_t finish(double seconds) = 0;
};

std::unique_ptr<FrameWriter> gif_frame_writer(const Path& file, Size size, int quality);
// Writes frame-00001.png and so on. They replace an earlier sequence in the folder, and nothing else.
std::unique_ptr<FrameWriter> png_frame_writer(const Path& folder);
// The files that png_frame_writer() would replace.
std::vector<Path> frames_in(const Path& folder);

}  // namespace sandsweep::publish
