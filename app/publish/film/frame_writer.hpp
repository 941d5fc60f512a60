#pragma once

#include <memory>

#include "app/authoring/jobs/job_control.hpp"
#include "app/authoring/saving/outputs.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::publish {

// Where a film's frames go. They appear when its outputs are committed. Everything throws FileError.
class FrameWriter {
 public:
  virtual ~FrameWriter() = default;

  virtual void add(const Image& frame, double seconds, const JobControl& control) = 0;
  // `seconds` is when the last frame ends. Returns how many bytes were written.
  virtual size_t finish(double seconds, const JobControl& control) = 0;
};

// These plan `outputs`, which must outlive the writer.
std::unique_ptr<FrameWriter> gif_frame_writer(Outputs& outputs, const Path& file, Size size, int quality);
// Writes frame-00001.png and so on. They replace an earlier sequence in the folder, and nothing else.
std::unique_ptr<FrameWriter> png_frame_writer(Outputs& outputs, const Path& folder);
// Writes the one frame that it is given.
std::unique_ptr<FrameWriter> still_frame_writer(Outputs& outputs, const Path& file);

}  // namespace sandsweep::publish
