#pragma once

#include <optional>

#include "app/publish/film/frame_writer.hpp"

// MP4 and WebM, through the system's ffmpeg.
namespace sandsweep::publish {

enum class VideoKind : uint8_t { kMp4, kWebm };

// Why this system cannot write one. It asks ffmpeg, which takes a moment.
std::optional<Message> video_fault(VideoKind kind);

// Both sides must be even. It plans `outputs`, which must outlive it, and throws FileError.
std::unique_ptr<FrameWriter> video_frame_writer(Outputs& outputs, const Path& file, VideoKind kind, Size size,
                                                int fps, int quality);

}  // namespace sandsweep::publish
