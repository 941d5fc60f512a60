#pragma once

#include "app/authoring/jobs/job.hpp"
#include "app/publish/film/frame_writer.hpp"
#include "app/runtime/player.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::publish {

inline constexpr int kLongestFilmSide = 2048;
inline constexpr int kLongestFilmSeconds = 600;

enum class FilmFormat : uint8_t { kGif, kPngs };

struct FilmOptions {
  FilmFormat format = FilmFormat::kGif;
  int size = 0;  // The longer side. 0 is the preset's own.
  int fps = 20;
  std::optional<int64_t> ticks;  // Without it, the film runs until the player has finished.
  bool finger = false;
  int quality = 60;  // Of a GIF.
  double hold = 1;   // For how many more seconds a GIF shows its last frame.
  DrawOptions drawing{};
};

// Plays a take and writes its pictures, a slice at a time. Frames are encoded on another thread.
// It plans `outputs`, which must outlive it, and whose owner commits them once it is done.
class Film {
 public:
  // The GL context must be current during every call. This and step() throw FileError.
  Film(const gl::Api& api, const Preset& preset, const Gesture& take, const FilmOptions& options,
       Outputs& outputs, const Path& output);

  // Runs one tick, or shoots one frame, or writes the result.
  void step();
  // Waits for at most this long. True if the next step will not have to.
  [[nodiscard]] bool wait_for_encoder(double seconds) const;
  [[nodiscard]] bool done() const { return bytes_.has_value(); }
  [[nodiscard]] double progress() const;

  // The newest frame, bottom row first.
  [[nodiscard]] const gl::Texture& picture() const { return target_.texture; }
  [[nodiscard]] Player& player() { return player_; }
  [[nodiscard]] int64_t frames() const { return frames_; }
  [[nodiscard]] double seconds() const;
  [[nodiscard]] size_t bytes() const { return bytes_.value_or(0); }

 private:
  [[nodiscard]] bool take_over() const;
  [[nodiscard]] bool frame_due() const;
  void shoot();

  const gl::Api& api_;
  FilmOptions options_;
  int64_t expected_ticks_;
  std::unique_ptr<FrameWriter> writer_;
  Player player_;
  gl::Target target_;
  int64_t frames_ = 0;
  bool shot_last_ = false;
  std::optional<size_t> bytes_;
  Job<> encoding_;
};

}  // namespace sandsweep::publish
