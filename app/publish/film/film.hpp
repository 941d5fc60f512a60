#pragma once

#include "app/authoring/jobs/job.hpp"
#include "app/publish/film/frame_writer.hpp"
#include "app/publish/film/side_by_side.hpp"
#include "app/publish/production.hpp"
#include "app/runtime/player.hpp"

namespace sandsweep::publish {

inline constexpr int kLongestFilmSide = 2048;
inline constexpr int kLongestFilmSeconds = 600;

// A still is the last frame alone, as a PNG.
enum class FilmFormat : uint8_t { kGif, kMp4, kWebm, kPngs, kStill };
// In reports.
inline constexpr std::array kFilmFormatNames{"gif", "mp4", "webm", "png", "still"};
inline constexpr std::array kFilmExtensions{".gif", ".mp4", ".webm", "", ".png"};

inline bool is_video(FilmFormat format) { return format == FilmFormat::kMp4 || format == FilmFormat::kWebm; }
// Why this system cannot write it. For a video, that takes a moment.
std::optional<Message> format_fault(FilmFormat format);

struct FilmOptions {
  FilmFormat format = FilmFormat::kGif;
  int size = 0;  // The longer side of each scene. 0 is the first one's own.
  int fps = 20;
  // Without it, the film runs until the players have finished, and any payoff has played.
  std::optional<int64_t> ticks;
  bool finger = false;
  int quality = 60;  // Of a GIF or a video.
  double hold = 1;   // For how many more seconds those show the last frame.
  DrawOptions drawing{};
};

// One scene, or two that are shown side by side under their labels.
struct FilmScene {
  Preset preset;
  std::string label{};
};

Size film_size(std::span<const FilmScene> scenes, const FilmOptions& options);

// Plays a take and writes its pictures. Frames are encoded on another thread.
class Film final : public Production {
 public:
  // The GL context must be current during every call. This throws FileError.
  Film(const gl::Api& api, std::span<const FilmScene> scenes, const Gesture& take, const FilmOptions& options,
       Outputs& outputs, const Path& output);
  Film(const gl::Api& api, const Preset& preset, const Gesture& take, const FilmOptions& options,
       Outputs& outputs, const Path& output)
      : Film(api, std::array{FilmScene{preset}}, take, options, outputs, output) {}
  ~Film() override;

  // Runs one tick, or shoots one frame, or writes the result.
  void step() override;
  [[nodiscard]] bool ready_within(double seconds) const override;
  [[nodiscard]] bool done() const override { return bytes_.has_value(); }
  [[nodiscard]] double progress() const override;
  [[nodiscard]] const Image& picture() const override { return picture_; }
  [[nodiscard]] size_t bytes() const override { return bytes_.value_or(0); }

  [[nodiscard]] Player& player(size_t scene = 0);
  // With those by which a video holds its last.
  [[nodiscard]] int64_t frames() const;
  [[nodiscard]] double seconds() const;

 private:
  struct Stage;
  enum class Part : uint8_t { kShooting, kShot, kFinishing };

  [[nodiscard]] int64_t tick() const;
  [[nodiscard]] bool take_over() const;
  [[nodiscard]] bool frame_due() const;
  void shoot();

  FilmOptions options_;
  int64_t expected_ticks_ = 0;
  std::unique_ptr<FrameWriter> writer_;
  std::vector<std::unique_ptr<Stage>> stages_;
  std::optional<SideBySide> pair_;
  Image picture_;
  int64_t shot_ = 0;
  Part part_ = Part::kShooting;
  std::optional<size_t> bytes_;
  Job<size_t> encoding_;
};

}  // namespace sandsweep::publish
