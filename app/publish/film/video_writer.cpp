#include "app/publish/film/video_writer.hpp"

#include <algorithm>
#include <cmath>

#include "app/publish/kit/tools.hpp"
#include "presets/format/file_size.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::publish {
namespace {

using Words = std::vector<std::string>;

struct VideoEncoder {
  VideoKind kind;
  const char* name;
  Words options;
  // Its -crf at quality 1 and at 100. One with none is given a bit rate.
  int coarsest = 0;
  int finest = 0;
};

// The best of each kind first. Some systems' ffmpeg leaves out x264, for its licence.
const std::vector<VideoEncoder>& video_encoders() {
  static const std::vector<VideoEncoder> kAll{
      {VideoKind::kMp4, "libx264", {"-preset", "fast"}, 32, 12},
      {VideoKind::kMp4, "libopenh264", {}},
      {VideoKind::kMp4, "h264_videotoolbox", {}},
      {VideoKind::kWebm, "libvpx-vp9", {"-b:v", "0", "-cpu-used", "4", "-row-mt", "1"}, 45, 15},
      {VideoKind::kWebm, "libvpx", {}}};
  return kAll;
}

std::unique_ptr<Tool> start_ffmpeg(Words words) {
  words.insert(words.begin(), {"ffmpeg", "-hide_banner", "-loglevel", "error"});
  std::unique_ptr<Tool> ffmpeg = Tool::start(std::move(words), true);
  if (!ffmpeg) {
    throw Error(
        message("video.no_ffmpeg",
                "MP4 and WebM need ffmpeg, and there is none on the PATH; install it, or export a GIF"));
  }
  return ffmpeg;
}

// Its first line tells the cause, and the rest what followed from that.
Message ffmpeg_failure(const ToolResult& result) {
  constexpr size_t kLongestCause = 300;
  std::string cause(utf8_start(result.output.substr(0, result.output.find_first_of("\r\n")), kLongestCause));
  std::erase_if(cause, [](char byte) { return static_cast<uint8_t>(byte) < ' '; });
  if (cause.empty())
    return message("video.stopped", "ffmpeg stopped before the film was written, and gave no cause");
  return message("video.failed", "ffmpeg failed: {}", cause);
}

const VideoEncoder& encoder_for(VideoKind kind) {
  const ToolResult listing = start_ffmpeg({"-encoders"})->wait({});
  if (listing.status != 0) throw Error(ffmpeg_failure(listing));
  // Where the list is not in the known form, the attempt itself will tell.
  const bool legible = listing.output.find("Encoders:") != std::string::npos;
  for (const VideoEncoder& encoder : video_encoders()) {
    const bool listed = listing.output.find(' ' + std::string(encoder.name) + ' ') != std::string::npos;
    if (encoder.kind == kind && (listed || !legible)) return encoder;
  }
  throw Error(
      kind == VideoKind::kMp4
          ? message("video.no_h264", "this ffmpeg has no H.264 encoder, such as libx264; try WebM")
          : message("video.no_vp9", "this ffmpeg has no VP9 or VP8 encoder, such as libvpx-vp9; try MP4"));
}

Words encoding_words(const VideoEncoder& encoder, Size size, int fps, int quality, const Path& file) {
  Words words;
  const auto add = [&](const Words& more) { words.insert(words.end(), more.begin(), more.end()); };
  add({"-f", "rawvideo", "-pixel_format", "rgba", "-framerate", std::to_string(fps)});
  add({"-video_size", std::to_string(size.width) + 'x' + std::to_string(size.height), "-i", "pipe:0"});
  // Untold, ffmpeg converts as for old television and players guess otherwise, which shifts the sand's hue.
  add({"-vf",
       "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
       "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"});
  add({"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range",
       "tv"});
  add({"-c:v", encoder.name});
  add(encoder.options);
  const double share = quality / 100.0;
  if (encoder.coarsest > 0) {
    add({"-crf", std::to_string(std::lround(std::lerp(encoder.coarsest, encoder.finest, share)))});
  } else {
    const double bits_a_pixel = std::lerp(0.05, 0.6, share);
    add({"-b:v",
         std::to_string(std::llround(bits_a_pixel * static_cast<double>(size.area()) * fps) + 50'000)});
  }
  add(encoder.kind == VideoKind::kMp4 ? Words{"-movflags", "+faststart", "-f", "mp4"} : Words{"-f", "webm"});
  // With the prefix, no name is taken for an option or a protocol.
  add({"-y", "file:" + to_text(file)});
  return words;
}

class VideoFrames : public FrameWriter {
 public:
  VideoFrames(Outputs& outputs, const Path& file, VideoKind kind, Size size, int fps, int quality)
      : outputs_(outputs), file_(file), fps_(fps) {
    const bool mp4 = kind == VideoKind::kMp4;
    outputs.plan({{file, mp4 ? Content::kMp4 : Content::kWebm}});
    encoded_ = outputs.workshop(file) / (mp4 ? "film.mp4" : "film.webm");
    try {
      ffmpeg_ = start_ffmpeg(encoding_words(encoder_for(kind), size, fps, quality, encoded_));
    } catch (const Error& error) {
      throw FileError(file, error.message());
    }
  }

  void add(const Image& frame, double /*seconds*/, const JobControl& control) override {
    last_ = frame;
    send_last(control);
  }

  size_t finish(double seconds, const JobControl& control) override {
    while (count_ < std::llround(seconds * fps_)) send_last(control);
    const ToolResult result = ffmpeg_->wait(control);
    std::error_code missing;
    const uintmax_t size = std::filesystem::file_size(encoded_, missing);
    if (result.status != 0 || missing || size == 0) throw FileError(file_, ffmpeg_failure(result));
    if (size > kMaxFileBytes)
      throw FileError(file_, message("video.too_large", "the film would be larger than 384 MiB"));
    outputs_.write(file_, read_file(encoded_));
    return static_cast<size_t>(size);
  }

 private:
  void send_last(const JobControl& control) {
    const std::span pixels = last_.values();
    if (!ffmpeg_->feed({reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()}, control))
      throw FileError(file_, ffmpeg_failure(ffmpeg_->wait(control)));
    ++count_;
  }

  Outputs& outputs_;
  Path file_;
  int fps_;
  Path encoded_;
  std::unique_ptr<Tool> ffmpeg_;
  Image last_;
  int64_t count_ = 0;
};

}  // namespace

std::optional<Message> video_fault(VideoKind kind) {
  try {
    encoder_for(kind);
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

std::unique_ptr<FrameWriter> video_frame_writer(Outputs& outputs, const Path& file, VideoKind kind, Size size,
                                                int fps, int quality) {
  return std::make_unique<VideoFrames>(outputs, file, kind, size, fps, quality);
}

}  // namespace sandsweep::publish
